import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { printable } from '../../refusal/quote';
import { MAIN } from './files';
import type { User } from './user';

export function nextSteps({
  config,
  unit,
  port,
  user,
}: {
  config: string;
  unit: string;
  port: number;
  user: User;
}): string {
  const own = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal);
  const address = `http://${own?.address ?? 'localhost'}:${port}/pair`;
  const cannotRun = user.isOther && !user.can(process.execPath, MAIN, '--version');
  // The unit is copied, as one that its user could edit would let them become root.
  return `Live Lanes is set up.${cannotRun ? ` But ${user.name} cannot run ${MAIN}. Install Node and Live Lanes where they can.` : ''}

1. Start it, now and at every boot:

     sudo cp ${forShell(unit)} /etc/systemd/system/ && sudo systemctl enable --now live-lanes

   Without systemd: live-lanes serve --config ${forShell(config)}

2. On the desk's computer, open ${address}
${process.stdout.isTTY ? `\n${renderUnicodeCompact(address, { border: 2 })}\n` : ''}
3. Let it in, with the code that it shows:

     ${user.isOther ? 'sudo ' : ''}live-lanes pair CODE --config ${forShell(config)}`;
}

function forShell(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${printable(path).replaceAll("'", `'\\''`)}'`;
}
