import { badInput } from '../../checks';
import { checkLane } from '../../game/checks';
import type { CreateGame, GameCommand } from '../../game/command';
import { decide, decideNewGame } from '../../game/decide';
import type { Game } from '../../game/game';
import { holdsGame, isInUse } from '../../game/lane';
import { Refusal } from '../../refusal';
import { newId, noSuch } from '../ids';
import type { UseCase } from './commit';
import type { Request } from './keys';
import type { Scope } from './rights';
import type { Work } from './work';

export type GameRequest = (CreateGame | GameCommand) &
  Request & {
    readonly gameId?: string | null;
    readonly expectedVersion?: number | null;
  };

interface Locked {
  /** Null for a new game, and for one that does not exist. */
  readonly game: Game | null;
  readonly scope: Scope;
}

/** Starts a game or changes one. */
export function changeGame(request: GameRequest): UseCase<Locked> {
  checkAddress(request);
  // Where a ball is rolled, or where a game starts or moves to.
  const lane = 'lane' in request && request.lane != null ? checkLane(request.lane) : null;
  return {
    request,
    target: request.gameId ?? lane,
    lock: (work) => lock(work, request, lane),
    apply(work, { game }) {
      if (request.kind === 'createGame') {
        const id = newId();
        return work.start(id, decideNewGame(id, request), lane);
      }
      if (!game) {
        if (request.gameId != null) throw noSuch('game', request.gameId);
        throw new Refusal('NOT_FOUND', `There is no game on lane ${lane}. Start one first.`);
      }
      checkVersion(game, request);
      return work.append(game, decide(game, request));
    },
  };
}

async function lock(
  work: Work,
  { kind, gameId }: GameRequest,
  lane: number | null,
): Promise<Locked> {
  const guess = gameId == null ? null : await work.guessGame(gameId);
  await work.lockLanes([guess?.event.laneNumber, lane]);

  const onLane = work.lanes.find(isInUse)?.gameId;
  const id = gameId == null && kind === 'rollBall' ? onLane : guess?.id;
  const game = id === undefined ? null : await work.lockGame(id);
  if (!game) return { game, scope: { lanes: lane === null ? [] : [lane] } };
  const lanes = work.lanes.filter((each) => holdsGame(each, game.id)).map(({ number }) => number);
  return { game, scope: { lanes, gameId: game.id } };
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
