import { randomUUID } from 'node:crypto';
import { checkLane } from '../../game/checks';
import { badInput, checkLength, checkText } from '../../refusal/checks';
import type { Caller, Grant, Token } from '../access/caller';
import { forbidden } from '../access/rights';
import type { UseCase } from '../commit/commit';
import { checkLaneExists } from '../commit/lane-rules';
import { describeToken } from '../history/of-people';
import { noSuch } from '../ids';
import { visitOn } from '../lanes/change';
import { lockPlayers } from '../players/change';

export const PASS_SECONDS = 365 * 86_400;
const MAX_LABEL_LENGTH = 60;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export interface IssueRequest extends Omit<Grant, 'visitId'> {
  readonly kind: 'issueToken';
  readonly validForSeconds: number;
  readonly endsWithVisit?: boolean | null;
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
): UseCase<unknown, Token> {
  if (signer === undefined)
    throw forbidden('This server has no staff token, so it issues no tokens.');
  checkOutranks(caller, request, 'issue');
  const grant = checkGrant(request);
  const { lane, gameId, playerId } = grant;
  const visited = request.endsWithVisit ? lane : null;
  return {
    request,
    target: visited ?? null,
    lock: (work) => work.locks.take({ lanes: [visited] }),
    async apply(work) {
      if (lane != null) checkLaneExists(work, lane);
      if (gameId != null && !(await work.locks.guessGame(gameId))) throw noSuch('game', gameId);
      await lockPlayers(work, [playerId]);
      const visitId = visited == null ? null : (await visitOn(work, visited)).id;
      const token = newToken({ ...grant, visitId }, request.validForSeconds);
      await work.transaction.saveToken(token, signer);
      work.history.touch();
      work.history.add(describeToken(token));
      return token;
    },
  };
}

export function newToken(grant: Grant, seconds: number): Token {
  return { id: randomUUID(), ...grant, expiresAt: (Math.ceil(Date.now() / 1000) + seconds) * 1000 };
}

export function revokeToken(
  caller: Caller,
  request: RevokeRequest,
): UseCase<unknown, { id: string; wasListed: boolean }> {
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
      await work.transaction.deleteTokens([id]);
      work.wakeUps.push({ kind: 'token', id });
      work.history.touch();
      work.history.add(describeToken(token));
      return { id, wasListed: token.expiresAt > Date.now() };
    },
  };
}

function checkOutranks(caller: Caller, { role }: Pick<Grant, 'role'>, verb: string): void {
  if (role === 'DESK' && caller.role === 'DESK')
    throw forbidden(`Only the staff token may ${verb} DESK tokens.`);
}

function checkGrant({
  role,
  label,
  lane,
  gameId,
  playerId,
  endsWithVisit,
  validForSeconds,
}: IssueRequest): Grant {
  if (validForSeconds < 1) throw badInput('validForSeconds must be at least 1.');
  const scopes = Number(lane != null) + Number(gameId != null);
  if (role === 'SCORER' && scopes !== 1) throw badInput('A scorer needs one of lane and gameId.');
  if (role === 'PINSETTER' && (gameId != null || endsWithVisit))
    throw badInput('A pinsetter may have a lane, but neither gameId nor endsWithVisit.');
  if (role !== 'SCORER' && role !== 'PINSETTER' && scopes !== 0)
    throw badInput(`A ${role.toLowerCase()} takes neither lane nor gameId.`);
  if ((role === 'PLAYER') !== (playerId != null))
    throw badInput("A player's pass needs a playerId, and no other token takes one.");
  if (endsWithVisit && lane == null) throw badInput("Only a lane's scorer can end with the visit.");
  if (lane != null) checkLane(lane);
  const what = "A token's label";
  return {
    role,
    label: checkLength(what, checkText(what, label.trim()), MAX_LABEL_LENGTH),
    lane,
    gameId,
    playerId,
  };
}
