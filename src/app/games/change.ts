import { checkLane } from '../../game/checks';
import type { CreateGame, GameCommand } from '../../game/decide/command';
import { decide, decideNewGame } from '../../game/decide/decide';
import { checkFitsMatch } from '../../game/decide/in-match';
import { type Game, isInProgress, matchIdOf } from '../../game/game';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { appendTo, isOnALane, startGame } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { ownsGame, ownsLane } from '../commit/ownership';
import { keepResultInStep } from '../commit/results';
import type { UnitOfWork } from '../commit/unit-of-work';
import { newId, noSuch } from '../ids';
import { setStatusInMatch } from '../matches/arrival';
import { moveTournamentGame } from '../tournaments/move';
import { checkNoneHasMovedOn, checkNotEntered, checkTakesBalls, endPractice } from './at-the-lane';
import { withPlayers, withPlayersNames } from './people';
import { lockBallOn, lockGame, type Target } from './target';

export type GameRequest = (CreateGame | GameCommand) &
  Request & {
    readonly gameId?: string | null;
    readonly expectedVersion?: number | null;
  };

/** Starts a game or changes one. */
export function changeGame(request: GameRequest): UseCase<Target, Game> {
  checkAddress(request);
  // Where a ball is rolled, or where a game starts or moves to.
  const lane = 'lane' in request && request.lane != null ? checkLane(request.lane) : null;
  const ballLane = request.kind === 'rollBall' ? lane : null;
  return {
    request,
    target: request.gameId ?? lane,
    lock: (work) =>
      request.kind === 'rollBall' && lane !== null
        ? lockBallOn(work, lane, request.bowlerId)
        : lockGame(work, request.gameId, lane),
    isOwn(work, { game }, token) {
      if (token.role === 'PINSETTER') return ballLane !== null;
      if (lane === null) return game !== undefined && ownsGame(work, token, game);
      // A lane's scorer hears why a ball does not count, even where the lane's old game is no longer theirs.
      if (game && isInProgress(game)) return ownsGame(work, token, game);
      return ownsLane(work, token, lane) || token.gameId === (game?.id ?? '');
    },
    async apply(work, { game, up }) {
      if (ballLane !== null) checkTakesBalls(work, ballLane);
      if (request.kind === 'createGame') {
        const id = newId();
        const bowlers = request.bowlers && (await withPlayersNames(work, request.bowlers));
        const last = lane === null ? null : await work.locks.gameOn(lane);
        return startGame(
          work,
          id,
          decideNewGame(id, { ...request, bowlers }, last, Date.now()),
          lane,
        );
      }
      if (!game) {
        if (request.gameId != null) throw noSuch('game', request.gameId);
        throw new Refusal('NOT_FOUND', `There is no game on lane ${lane}. Start one first.`);
      }
      checkVersion(game, request);
      checkFitsMatch(game, request);
      if (up instanceof Refusal) throw up;

      if (request.kind === 'correctFrame') await checkNotEntered(work, game, request.bowlerId);
      if (request.kind === 'moveGame' && game.match?.tournament)
        return moveTournamentGame(work, game, request.lane);
      if (
        request.kind === 'moveGame' &&
        isBetweenGames(work, game) &&
        request.lane !== game.event.laneNumber
      )
        return appendTo(work, game, { kind: 'GAME_MOVED', lane: request.lane });

      const command =
        up === undefined ? await withPlayers(work, game, request) : { ...request, bowlerId: up };
      const next =
        matchIdOf(game) && command.kind === 'updateBowler' && command.status
          ? await setStatusInMatch(work, game, command.bowlerId, command.status)
          : await appendTo(work, game, decide(game, command));
      await checkNoneHasMovedOn(work, game, next);
      if (request.kind === 'rollBall' && ballLane === null) await endPractice(work, next);
      await keepResultInStep(work, next);
      return next;
    },
  };
}

/** Whether a game is over, and its party is still on its lane. */
function isBetweenGames(work: UnitOfWork, game: Game): boolean {
  const { visit } = work.locks.occupancy(game.event.laneNumber ?? 0);
  return visit !== null && !isInProgress(game) && isOnALane(work, game);
}

function checkAddress(request: GameRequest): void {
  if (request.kind !== 'rollBall') return;
  if ((request.gameId == null) === (request.lane == null)) {
    throw badInput('Give one of gameId and lane.');
  }
  if (request.expectedVersion != null && request.gameId == null) {
    throw badInput("expectedVersion needs gameId, because a lane's game can change.");
  }
}

function checkVersion({ version }: Game, { expectedVersion }: GameRequest): void {
  if (expectedVersion == null || expectedVersion === version) return;
  throw new Refusal(
    'VERSION_CONFLICT',
    `The game is at version ${version}, not ${expectedVersion}. Check the sheet and try again.`,
    { version },
  );
}
