import { randomUUID } from 'node:crypto';
import { badInput, checkLength, checkText } from '../../refusal/checks';
import { checkLane } from '../../game/checks';
import type { Caller, Grant, Token } from '../access/caller';
import { noSuch } from '../ids';
import type { Scoped, UseCase } from '../commit/commit';
import { forbidden } from '../access/rights';
import type { UnitOfWork } from '../commit/unit-of-work';

const MAX_LABEL_LENGTH = 60;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export interface IssueRequest extends Grant {
  readonly kind: 'issueToken';
  readonly validForSeconds: number;
}

export interface RevokeRequest {
  readonly kind: 'revokeToken';
  readonly id: string;
}

/** `signer` names the key that will sign the token; a server without tokens has none. */
export function issueToken(
  caller: Caller,
  request: IssueRequest,
  signer: string | undefined,
): UseCase<Scoped, Token> {
  if (signer === undefined)
    throw forbidden('This server has no staff token, so it issues no tokens.');
  checkOutranks(caller, request, 'issue');
  const expiresAt = (Math.ceil(Date.now() / 1000) + request.validForSeconds) * 1000;
  const token = { id: randomUUID(), ...checkGrant(request), expiresAt };
  return {
    request,
    target: null,
    lock: () => Promise.resolve({}),
    async apply(work) {
      const { gameId } = token;
      if (gameId != null && !(await work.locks.guessGame(gameId))) throw noSuch('game', gameId);
      await work.transaction.saveToken(token, signer);
      return token;
    },
  };
}

export function revokeToken(
  caller: Caller,
  request: RevokeRequest,
): UseCase<Scoped, { id: string; wasListed: boolean }> {
  const id = request.id.trim().toLowerCase();
  return {
    request,
    target: id,
    lock: () => Promise.resolve({}),
    async apply(work) {
      const [token] = UUID.test(id) ? await work.transaction.tokens([id]) : [];
      if (!token) return { id, wasListed: false };
      checkOutranks(caller, token, 'revoke');
      // Even if it has expired, as the clock may be ahead.
      await revoke(work, [id]);
      return { id, wasListed: token.expiresAt > Date.now() };
    },
  };
}

export async function revoke(work: UnitOfWork, ids: readonly string[]): Promise<void> {
  await work.transaction.deleteTokens(ids);
  for (const id of ids) work.wakeUps.push({ kind: 'token', id });
}

function checkOutranks(caller: Caller, { role }: Grant, verb: string): void {
  if (role === 'DESK' && caller.role === 'DESK')
    throw forbidden(`Only the staff token may ${verb} DESK tokens.`);
}

function checkGrant({
  role,
  label,
  lane,
  gameId,
  endsWithVisit,
  validForSeconds,
}: IssueRequest): Grant {
  if (validForSeconds < 1) throw badInput('validForSeconds must be at least 1.');
  const scopes = Number(lane != null) + Number(gameId != null);
  if (role === 'SCORER' && scopes !== 1) throw badInput('A scorer needs one of lane and gameId.');
  if (role !== 'SCORER' && scopes !== 0)
    throw badInput(`A ${role.toLowerCase()} takes neither lane nor gameId.`);
  if (endsWithVisit && lane == null) throw badInput("Only a lane's scorer can end with the visit.");
  if (lane != null) checkLane(lane);
  const what = "A token's label";
  return {
    role,
    label: checkLength(what, checkText(what, label.trim()), MAX_LABEL_LENGTH),
    lane,
    gameId,
    ...(endsWithVisit && { endsWithVisit }),
  };
}
