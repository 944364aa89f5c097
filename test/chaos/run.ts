import { parseArgs } from 'node:util';
import { cleanUp } from '../support/cleanup';
import { runChaos } from './chaos';

async function main() {
  const { values } = parseArgs({
    options: { seed: { type: 'string', default: '1' }, faults: { type: 'string', default: '50' } },
  });
  const [seed, faults] = [Number(values.seed), Number(values.faults)];
  if (![seed, faults].every(Number.isSafeInteger))
    throw new Error('--seed and --faults take whole numbers.');
  const { changes, updates } = await runChaos(seed, faults, console.log);
  console.log(
    `Passed ${faults} faults with seed ${seed}: ${changes} changes stored once each, and ${updates} updates in order.`,
  );
}

const leave = (code: number) => void cleanUp().finally(() => process.exit(code));
process.on('SIGINT', () => leave(130));
main().then(
  () => leave(0),
  (error) => (console.error(error), leave(1)),
);
