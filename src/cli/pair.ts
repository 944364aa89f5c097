import { post } from '../client/post';
import { asRefusal } from '../refusal/refusal';
import { counted } from '../text/counted';
import { GetDesksDocument, PairDeskDocument, RevokeDeskDocument } from './operations.generated';

export interface PairFlags {
  readonly host: string;
  readonly port: number;
  readonly label: string;
  readonly only?: boolean;
}

/** Approves a desk, which only the staff token may. It asks the running server, which has the database to itself. */
export async function pairDesk(
  code: string,
  { host, port, label, only }: PairFlags,
): Promise<void> {
  const staffToken = process.env.LIVE_LANES_STAFF_TOKEN?.trim();
  if (!staffToken) throw new Error('Give --config FILE, or set LIVE_LANES_STAFF_TOKEN.');
  const here = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  const url = `http://${here.includes(':') ? `[${here}]` : here}:${port}/graphql`;
  const headers = { authorization: `Bearer ${staffToken}` };
  const { issueToken } = await post(url, PairDeskDocument, { code, label }, headers).catch(
    (error: unknown) => {
      if (asRefusal(error).code !== 'UNAVAILABLE') throw error;
      throw new Error(`No server answers at ${url}. See why with: systemctl status live-lanes`);
    },
  );
  console.log('That device is now a desk.');
  if (!only) return;
  const { tokens } = await post(url, GetDesksDocument, {}, headers);
  const others = tokens.filter(({ id, role }) => role === 'DESK' && id !== issueToken.id);
  for (const { id } of others) await post(url, RevokeDeskDocument, { id }, headers);
  console.log(
    `Revoked ${counted(others.length, 'other desk')}. Look through the desk's list for devices that they let in.`,
  );
}
