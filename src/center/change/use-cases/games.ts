import { badInput } from '../../../checks';
import { checkBowlerCount, checkLane } from '../../../game/checks';
import type { BowlerInput, CreateGame, GameCommand } from '../../../game/command';
import { decide, decideNewGame } from '../../../game/decide';
import { erasureOfBowler } from '../../../game/erase';
import type { Game } from '../../../game/game';
import { holdsGame, isInUse } from '../../../game/lane';
import { Refusal } from '../../../refusal';
import { newId, noSuch } from '../../ids';
import type { UseCase } from '../commit';
import type { Request } from '../keys';
import type { Scope } from '../rights';
import type { Work } from '../work';
import { erase } from './erasure';
import { lockPlayers } from './players';

export type GameRequest = (
  CreateGame | GameCommand | { readonly kind: 'eraseBowler'; readonly bowlerId: string }
) &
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
export function changeGame(request: GameRequest): UseCase<Locked, Game> {
  checkAddress(request);
  // Where a ball is rolled, or where a game starts or moves to.
  const lane = 'lane' in request && request.lane != null ? checkLane(request.lane) : null;
  return {
    request,
    target: request.gameId ?? lane,
    lock: (work) => lock(work, request, lane),
    async apply(work, { game }) {
      if (request.kind === 'createGame') {
        const id = newId();
        const bowlers = request.bowlers && (await withPlayersNames(work, request.bowlers));
        return work.start(id, decideNewGame(id, { ...request, bowlers }), lane);
      }
      if (!game) {
        if (request.gameId != null) throw noSuch('game', request.gameId);
        throw new Refusal('NOT_FOUND', `There is no game on lane ${lane}. Start one first.`);
      }
      checkVersion(game, request);
      if (request.kind === 'eraseBowler')
        return erase(work, game, erasureOfBowler(game, request.bowlerId));
      return work.append(game, decide(game, await withPlayers(work, request)));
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

  const rolledOn = kind === 'rollBall' && lane !== null ? work.lane(lane) : undefined;
  const id = rolledOn && isInUse(rolledOn) ? rolledOn.gameId : guess?.id;
  const [game] = await work.lockGames(id === undefined ? [] : [id]);
  if (!game) return { game: null, scope: { lanes: lane === null ? [] : [lane] } };
  const lanes = work.lanes.filter((each) => holdsGame(each, game.id)).map(({ number }) => number);
  return { game, scope: { lanes, gameId: game.id } };
}

/** Checks the players that a command names, and keeps them from being erased meanwhile. */
async function withPlayers(work: Work, command: GameCommand): Promise<GameCommand> {
  if (command.kind === 'updateBowler') await lockPlayers(work, [command.playerId]);
  if (command.kind !== 'addBowler') return command;
  const [bowler = command.bowler] = await withPlayersNames(work, [command.bowler]);
  return { ...command, bowler };
}

async function withPlayersNames(
  work: Work,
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
