import { compactVerify, decodeJwt, SignJWT } from 'jose';
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Signer } from '../../api/context';
import type { Caller, Token } from '../../app/access/caller';
import { nounFor } from '../../app/access/rights';
import type { ListedTokens } from '../../app/tokens/listed';
import { Refusal } from '../../refusal/refusal';

const ALGORITHM = 'HS256';

/** The staff token, and the tokens signed with it. Changing it revokes them all. */
export class TokenKey implements Signer {
  readonly id: string;
  readonly #staffDigest: Buffer;
  readonly #key: Buffer;

  constructor(
    staffToken: string,
    private readonly listed: ListedTokens,
  ) {
    this.#staffDigest = digest(staffToken);
    // Issued tokens outlive releases, so this derivation and the claims must stay as they are.
    this.#key = createHmac('sha256', staffToken).update('live-lanes token key').digest();
    this.id = createHmac('sha256', this.#key).update('id').digest('hex').slice(0, 8);
  }

  sign({ id, expiresAt, renewsMs, ...token }: Token): Promise<string> {
    const { role, label, lane, gameId, visitId, playerId } = token;
    const grant = { role, label, lane, gameId, visitId, playerId, renews: renewsMs ? true : null };
    // A shorter token makes a QR code that is easier to scan.
    return new SignJWT(
      Object.fromEntries(Object.entries(grant).filter(([, value]) => value != null)),
    )
      .setProtectedHeader({ alg: ALGORITHM })
      .setJti(id)
      .setExpirationTime(Math.ceil(expiresAt / 1000))
      .sign(this.#key);
  }

  /** Takes the value of an Authorization header. */
  async identify(authorization: unknown): Promise<Caller> {
    const token =
      typeof authorization === 'string' && /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) throw new Refusal('UNAUTHENTICATED', 'Send the token as "Bearer <token>".');
    if (timingSafeEqual(digest(token), this.#staffDigest)) return { role: 'STAFF' };

    await compactVerify(token, this.#key, { algorithms: [ALGORITHM] }).catch(() => {
      throw unauthenticated('The token is not valid here');
    });
    // The signature only proves which token this is. The database says whether it works, and what it allows.
    const claims = decodeJwt<Token>(token);
    const listed = await this.listed.find(claims.jti ?? '');
    if (listed && listed.expiresAt > Date.now()) {
      this.listed.noteUse([listed]);
      return listed;
    }
    const fault = listed ? 'has expired' : 'has been revoked, or its visit is over';
    throw unauthenticated(`The ${nounFor({ ...claims, id: '' })} ${fault}`);
  }
}

function unauthenticated(why: string): Refusal {
  return new Refusal('UNAUTHENTICATED', `${why}. Ask the staff for a new one.`);
}

/** Digests are all one length, which a comparison in constant time needs. */
function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
