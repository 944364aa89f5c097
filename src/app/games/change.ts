import { checkLane } from '../../game/checks';
import type { CreateGame, GameCommand } from '../../game/decide/command';
import { decide, decideNewGame } from '../../game/decide/decide';
import { checkFitsCompetition } from '../../game/decide/in-competition';
import { findBowler, type Game, isInProgress } from '../../game/game';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { appendTo, isOnALane, startGame } from '../commit/append';
import type { UseCase } from '../commit/commit';
import { checkVersion, type Request } from '../commit/keys';
import { checkMayAddCard, checkMayBegin, checkMayUndo } from '../commit/lane-rules';
import { isPassOf, ownsGame, ownsLane, sensesLane } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';
import { describeGame, mentionGame } from '../history/of-game';
import { newId, noSuch } from '../ids';
import { checkTakesBalls, endPractice, lockBallOn, type Target } from './at-the-lane';
import { withPlayers, withPlayersNames } from './people';
import { keepResultInStep } from './result';

export type GameRequest = (CreateGame | GameCommand) &
  Request & {
    readonly gameId?: string | null;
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
        : work.locks
            .take({ lanes: [lane], gameIds: [request.gameId] })
            .then(([game]) => ({ game })),
    isOwn(work, { game }, token) {
      if (token.role === 'PINSETTER') return ballLane !== null && sensesLane(token, ballLane);
      if (token.role === 'PLAYER') return isPassOf(work, token, playerLeaving(game, request));
      if (token.role !== 'SCORER')
        return game ? ownsGame(work, token, game) : token.role === 'COUNTER';
      if (lane === null) return game !== undefined && ownsGame(work, token, game);
      // A lane's scorer hears why a ball does not count, even where the lane's old game is no longer theirs.
      if (game && isInProgress(game)) return ownsGame(work, token, game);
      return ownsLane(work, token, lane) || token.gameId === (game?.id ?? '');
    },
    async apply(work, { game, up }) {
      if (ballLane !== null) checkTakesBalls(work, ballLane);
      if (request.kind === 'createGame') return create(work, request, lane);
      if (!game) {
        if (request.gameId != null) throw noSuch('game', request.gameId);
        throw new Refusal('NOT_FOUND', `There is no game on lane ${lane}. Start one first.`);
      }
      checkVersion('The game', game.version, request);
      checkFitsCompetition(game, request);
      if (up instanceof Refusal) throw up;
      const command = up === undefined ? request : { ...request, bowlerId: up };
      const competition = work.competitionOf(game);
      const asUsual = (): Promise<Game> => make(work, game, command);
      const next = await (competition?.change(work, game, command, asUsual) ?? asUsual());
      if (work.history.isKept) work.history.add(await describeGame(work.transaction, game, next));
      if (request.kind === 'rollBall' && ballLane === null) await endPractice(work, next);
      await keepResultInStep(work, game, next);
      return next;
    },
  };
}

async function create(work: UnitOfWork, request: CreateGame, lane: number | null): Promise<Game> {
  if (lane !== null) checkMayBegin(work, lane);
  const id = newId();
  const bowlers = request.bowlers && (await withPlayersNames(work, request.bowlers));
  const last = lane === null ? null : await work.locks.gameOn(lane);
  const game = await startGame(
    work,
    id,
    decideNewGame(id, { ...request, bowlers }, last, Date.now()),
    lane,
  );
  work.history.add(mentionGame(game));
  return game;
}

async function make(work: UnitOfWork, game: Game, command: GameCommand): Promise<Game> {
  if (command.kind === 'addBowler') checkMayAddCard(work, game);
  if (command.kind === 'undo') checkMayUndo(work, game);
  if (
    command.kind === 'moveGame' &&
    isBetweenGames(work, game) &&
    command.lane !== game.event.laneNumber
  )
    return appendTo(work, game, { kind: 'GAME_MOVED', lane: command.lane });
  return appendTo(work, game, decide(game, await withPlayers(work, game, command)));
}

/** The player whom a request takes off a game of open play, if that is all that it does. */
function playerLeaving(game: Game | undefined, request: GameRequest): string | null | undefined {
  if (request.kind !== 'updateBowler' || !request.unlink || game?.competition) return undefined;
  const { name, handicap, status, playerId, position, strikeAt, rotation } = request;
  const isAll =
    (name ?? handicap ?? status ?? playerId ?? position ?? strikeAt ?? rotation) == null;
  return isAll ? findBowler(game ?? null, request.bowlerId)?.playerId : undefined;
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
