import { randomBytes } from 'node:crypto';
import { decide } from '../../game/decide/decide';
import { type Bowler, bowlerOf, type Game } from '../../game/game';
import { ERASED } from '../../game/player';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import type { Token } from '../access/caller';
import { appendTo } from '../commit/append';
import type { Result, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { ownsGame } from '../commit/ownership';
import { partyOf } from '../commit/party';
import { describeGame, mentionGame } from '../history/of-game';
import { digestOf, noSuch } from '../ids';
import { addPlayer, lockPlayers } from '../players/change';
import { newToken, PASS_SECONDS } from '../tokens/change';

const TICKET_MS = 10 * 60_000;

interface Card {
  readonly gameId: string;
  readonly bowlerId: string;
}

export interface OfferRequest extends Card {
  readonly kind: 'offerClaim';
}

export interface ClaimRequest extends Request, Card {
  readonly kind: 'claimBowler';
  readonly ticket?: string | null;
  /** The id of the pass that was shown, if any. */
  readonly passId?: string;
  /** The id of the caller's token. It is part of the request, so that nobody else gets the new pass by repeating it. */
  readonly callerId?: string;
}

export function offerClaim(request: OfferRequest): UseCase<Game[], Result & { ticket: string }> {
  const { gameId, bowlerId } = request;
  return {
    ...onCard(request),
    async apply({ transaction, history }, [game]) {
      if (!game) throw noSuch('game', gameId);
      checkClaimable(game, bowlerOf(game, bowlerId));
      const ticket = randomBytes(16).toString('base64url');
      await transaction.saveTicket(digestOf(ticket), bowlerId, Date.now() + TICKET_MS);
      history.touch();
      history.add(mentionGame(game));
      return { id: gameId, ticket };
    },
  };
}

/** What it makes is the new pass, if there is one, and else the player. */
export function claimBowler(request: ClaimRequest, signer: string | undefined): UseCase<Game[]> {
  const { gameId, bowlerId, passId, ticket } = request;
  return {
    ...onCard(request),
    isInvited: ticket != null,
    async apply(work, [game]) {
      if (ticket != null && !(await work.transaction.spendTicket(digestOf(ticket), bowlerId)))
        throw new Refusal(
          'NOT_FOUND',
          'That code has been used, is over ten minutes old, or is for another bowler. Tap “This is me” at the lane for a new one.',
        );
      if (!game) throw noSuch('game', gameId);
      const bowler = bowlerOf(game, bowlerId);
      const [shown] = passId ? await work.transaction.tokens([passId]) : [];
      if (passId && !shown?.playerId) throw badInput("That is not a player's pass.");
      if (bowler.playerId && bowler.playerId === shown?.playerId) return { id: bowler.playerId };
      checkClaimable(game, bowler);

      await lockPlayers(work, [shown?.playerId]);
      const playerId = shown?.playerId ?? (await addPlayer(work, bowler.name)).id;
      const claimed = await appendTo(
        work,
        game,
        decide(game, { kind: 'updateBowler', bowlerId, playerId }),
      );
      work.history.add(await describeGame(work.transaction, game, claimed));
      if (shown || signer === undefined) return { id: playerId };
      const pass = newToken({ role: 'PLAYER', label: bowler.name, playerId }, PASS_SECONDS);
      await work.transaction.saveToken({ ...pass, issuedById: request.callerId }, signer);
      return { id: pass.id };
    },
  };
}

/** A lane's tablet may claim in its party's earlier games too, although it no longer scores them. */
function onCard(request: Request & Card): Omit<UseCase<Game[]>, 'apply'> {
  const { gameId } = request;
  return {
    request,
    target: gameId,
    lock: (work) => work.locks.take({ gameIds: [gameId] }),
    isOwn: async (work, [game], token: Token) =>
      game !== undefined &&
      token.role === 'SCORER' &&
      ((await ownsGame(work, token, game)) ||
        (await partyOf(work))?.gameIds.includes(gameId) === true),
  };
}

function checkClaimable({ competition }: Game, { name, playerId, isVacant, baker }: Bowler): void {
  if (isVacant) throw badInput('A vacancy cannot be claimed.');
  if (baker) throw badInput(`${name} is a Baker card, which belongs to no one player.`);
  if (name === ERASED && !playerId)
    throw badInput('A bowler who has been erased cannot be claimed.');
  if (playerId || competition)
    throw badInput(
      `${name} is another player's already. If that is you, the staff can give you your pass.`,
    );
}
