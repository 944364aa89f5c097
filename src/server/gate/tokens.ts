import { createHash, createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { SignedToken } from '../../api/context';
import type { Caller, Grant } from '../../center/caller';
import { Refusal } from '../../refusal';

const ALGORITHM = 'HS256';

/** The staff token, and the tokens signed with it. Changing it revokes them all. */
export class Tokens {
  readonly #staffDigest: Buffer;
  readonly #key: Buffer;

  constructor(staffToken: string) {
    this.#staffDigest = digest(staffToken);
    // Issued tokens outlive releases, so this derivation and the claims must stay as they are.
    this.#key = createHmac('sha256', staffToken).update('live-lanes token key').digest();
  }

  async sign(grant: Grant, validForSeconds: number): Promise<SignedToken> {
    const expiry = Math.ceil(Date.now() / 1000) + validForSeconds;
    const token = await new SignJWT({ ...grant })
      .setProtectedHeader({ alg: ALGORITHM })
      .setJti(randomUUID())
      .setExpirationTime(expiry)
      .sign(this.#key);
    return { token, expiresAt: new Date(expiry * 1000) };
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
      const { role, label, lane, gameId, jti = '', exp = 0 } = payload;
      return { id: jti, role, label, lane, gameId, expiresAt: exp * 1000 };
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
