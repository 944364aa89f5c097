import { badInput } from '../../refusal/checks';
import { checkBowlerCount, checkLane } from '../../game/checks';
import type { BowlerInput, CreateGame, GameCommand } from '../../game/decide/command';
import { decide, decideNewGame } from '../../game/decide/decide';
import { erasureOfBowler } from '../../game/decide/erase';
import { checkFitsMatch } from '../../game/decide/in-match';
import type { Game } from '../../game/game';
import { Refusal } from '../../refusal/refusal';
import { newId, noSuch } from '../ids';
import { appendTo, startGame } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import type { UnitOfWork } from '../commit/unit-of-work';
import { erase } from '../erasure/erase';
import { lockPlayers } from '../players/change';
import { keepResultInStep } from '../matches/results';
import { lockBallOn, lockGame, type Target } from './target';

export type GameRequest = (
  CreateGame | GameCommand | { readonly kind: 'eraseBowler'; readonly bowlerId: string }
) &
  Request & {
    readonly gameId?: string | null;
    readonly expectedVersion?: number | null;
  };

/** Starts a game or changes one. */
export function changeGame(request: GameRequest): UseCase<Target, Game> {
  checkAddress(request);
  // Where a ball is rolled, or where a game starts or moves to.
  const lane = 'lane' in request && request.lane != null ? checkLane(request.lane) : null;
  return {
    request,
    target: request.gameId ?? lane,
    lock: (work) =>
      request.kind === 'rollBall' && lane !== null
        ? lockBallOn(work, lane, request.bowlerId)
        : lockGame(work, request.gameId, lane),
    async apply(work, { game, up }) {
      if (request.kind === 'createGame') {
        const id = newId();
        const bowlers = request.bowlers && (await withPlayersNames(work, request.bowlers));
        return startGame(work, id, decideNewGame(id, { ...request, bowlers }), lane);
      }
      if (!game) {
        if (request.gameId != null) throw noSuch('game', request.gameId);
        throw new Refusal('NOT_FOUND', `There is no game on lane ${lane}. Start one first.`);
      }
      checkVersion(game, request);
      checkFitsMatch(game, request);
      if (up instanceof Refusal) throw up;
      if (request.kind === 'eraseBowler')
        return erase(work, game, erasureOfBowler(game, request.bowlerId));

      const command =
        up === undefined ? await withPlayers(work, request) : { ...request, bowlerId: up };
      const next = await appendTo(work, game, decide(game, command));
      await keepResultInStep(work, next);
      return next;
    },
  };
}

/** Checks the players that a command names, and keeps them from being erased meanwhile. */
async function withPlayers(work: UnitOfWork, command: GameCommand): Promise<GameCommand> {
  if (command.kind === 'updateBowler') await lockPlayers(work, [command.playerId]);
  if (command.kind !== 'addBowler') return command;
  const [bowler = command.bowler] = await withPlayersNames(work, [command.bowler]);
  return { ...command, bowler };
}

async function withPlayersNames(
  work: UnitOfWork,
  bowlers: readonly BowlerInput[],
): Promise<BowlerInput[]> {
  checkBowlerCount(bowlers.length);
  const players = await lockPlayers(
    work,
    bowlers.map(({ playerId }) => playerId),
  );
  return bowlers.map((bowler) => ({
    ...bowler,
    name: bowler.name ?? players.get(bowler.playerId ?? '')?.name,
  }));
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
