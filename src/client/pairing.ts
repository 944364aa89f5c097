import { asRefusal } from '../refusal/refusal';
import { pause } from './link';
import { CollectPairingDocument, RequestPairingDocument } from './operations.generated';
import { post } from './post';

const ASK_EVERY_MS = 1500;

export interface Paired {
  readonly token: string;
  /** A path on the server, for the device to open. */
  readonly page: string | null;
}

/**
 * Gets a token without anyone typing one. `onCode` is given a code to show, and another whenever that
 * expires. It goes on through any outage until someone approves one, and gives undefined if `signal` aborts.
 */
export async function pair(
  url: string,
  onCode: (code: string) => void,
  signal?: { readonly aborted: boolean },
): Promise<Paired | undefined> {
  for (let secret: string | undefined; !signal?.aborted;) {
    try {
      if (secret === undefined) {
        const { requestPairing } = await post(url, RequestPairingDocument, {});
        secret = requestPairing.secret;
        onCode(requestPairing.code);
      }
      const { collectPairing: paired } = await post(url, CollectPairingDocument, { secret });
      if (paired) return { token: paired.token.token, page: paired.page ?? null };
    } catch (error) {
      const { code } = asRefusal(error);
      if (code === 'FORBIDDEN') throw error;
      if (code === 'NOT_FOUND') secret = undefined;
    }
    await pause(ASK_EVERY_MS);
  }
  return undefined;
}
