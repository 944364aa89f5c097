import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { Signer } from '../../api/context';
import type { Caller, Grant, Token } from '../../center/caller';
import { Refusal } from '../../refusal';

const ALGORITHM = 'HS256';

/** The staff token, and the tokens signed with it. Changing it revokes them all. */
export class Tokens implements Signer {
  readonly id: string;
  readonly #staffDigest: Buffer;
  readonly #key: Buffer;

  constructor(staffToken: string) {
    this.#staffDigest = digest(staffToken);
    // Issued tokens outlive releases, so this derivation and the claims must stay as they are.
    this.#key = createHmac('sha256', staffToken).update('live-lanes token key').digest();
    this.id = createHmac('sha256', this.#key).update('id').digest('hex').slice(0, 8);
  }

  sign({ id, expiresAt, ...grant }: Token): Promise<string> {
    return new SignJWT(grant)
      .setProtectedHeader({ alg: ALGORITHM })
      .setJti(id)
      .setExpirationTime(expiresAt / 1000)
      .sign(this.#key);
  }

  /** Takes the value of an Authorization header. */
  async identify(authorization: unknown): Promise<Caller> {
    const token =
      typeof authorization === 'string' && /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) throw new Refusal('UNAUTHENTICATED', 'Send the token as "Bearer <token>".');
    if (timingSafeEqual(digest(token), this.#staffDigest)) {
      return { role: 'STAFF' };
    }
    try {
      const { payload } = await jwtVerify<Grant>(token, this.#key, { algorithms: [ALGORITHM] });
      const { role, label, lane, gameId, endsWithVisit, jti = '', exp = 0 } = payload;
      return { id: jti, role, label, lane, gameId, endsWithVisit, expiresAt: exp * 1000 };
    } catch (error) {
      const fault = error instanceof errors.JWTExpired ? 'has expired' : 'is not valid here';
      throw new Refusal('UNAUTHENTICATED', `The token ${fault}. Ask the staff for a new one.`);
    }
  }
}

/** Digests are all one length, which a comparison in constant time needs. */
function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
