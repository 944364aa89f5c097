import { randomUUID } from 'node:crypto';
import { type Caller, type Grant, type Token, tokenOf } from '../access/caller';
import { organises } from '../access/organiser';
import { forbidden } from '../access/rights';
import type { UseCase } from '../commit/commit';
import { checkLaneExists } from '../commit/lane-rules';
import { isFromCounter, isPassOf } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';
import { describeToken } from '../history/of-people';
import { isId, noSuch } from '../ids';
import { competitionOn, visitOn } from '../lanes/change';
import { lockPlayers } from '../players/change';
import { checkGrant, type IssueRequest } from './grant';
import { approve, checkApproval } from './pairing';

export const PASS_SECONDS = 365 * 86_400;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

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
  const approval = checkApproval(request);
  return {
    request,
    target: visited ?? null,
    lock: (work) => work.locks.take({ lanes: [visited] }),
    isOwn: (work, _locked, token) =>
      token.role === 'PLAYER'
        ? !!approval && isPassOf(work, token, playerId)
        : visited != null && mayGiveLink(work, token, visited),
    async apply(work) {
      if (lane != null) checkLaneExists(work, lane);
      if (gameId != null && !(await work.locks.guessGame(gameId))) throw noSuch('game', gameId);
      for (const kind of ['league', 'tournament'] as const) {
        const id = grant[`${kind}Id`];
        if (id != null && !(isId(id) && (await work.transaction.publicityOf(kind, [id]))[0]))
          throw noSuch(kind, id);
      }
      await lockPlayers(work, [playerId]);
      const visitId = visited == null ? null : (await visitOn(work, visited)).id;
      const issuer = tokenOf(caller);
      const token: Token = {
        ...newToken({ ...grant, visitId }, request.validForSeconds, request.renews),
        issuedById: issuer?.id,
        issuerRole: issuer?.role,
      };
      if (approval) await approve(work, approval, token.id);
      await work.transaction.saveToken(token, signer);
      work.history.touch();
      work.history.add(describeToken(token));
      return token;
    },
  };
}

/** Every pass renews. */
export function newToken(grant: Grant, seconds: number, renews?: boolean | null): Token {
  return {
    id: randomUUID(),
    ...grant,
    expiresAt: (Math.ceil(Date.now() / 1000) + seconds) * 1000,
    renewsMs: renews || grant.role === 'PLAYER' ? seconds * 1000 : null,
  };
}

/** A counter gives a link where no competition is, and an organiser only where its own is. */
async function mayGiveLink(work: UnitOfWork, token: Token, lane: number): Promise<boolean> {
  const competition = await competitionOn(work, lane);
  return token.role === 'COUNTER' ? !competition : organises(work.transaction, token, competition);
}

export function revokeToken(
  caller: Caller,
  request: RevokeRequest,
): UseCase<Token | undefined, { id: string; wasListed: boolean }> {
  const id = request.id.trim().toLowerCase();
  return {
    request,
    target: id,
    lock: async ({ transaction }) =>
      UUID.test(id) ? (await transaction.tokens([id]))[0] : undefined,
    isOwn(work, token, own) {
      if (!token) return true;
      if (own.role === 'PLAYER') return isPassOf(work, own, token.playerId);
      return (
        !!token.visitId &&
        (token.issuedById === own.id || (own.role === 'COUNTER' && isFromCounter(token)))
      );
    },
    async apply(work, token) {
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
