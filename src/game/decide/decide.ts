import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import type { Ball, BallInput } from '../../scoring/ball';
import type { Change } from '../event';
import { bowlerOf, checkInProgress, type Game } from '../game';
import { seriesBefore } from '../series';
import { checkTurn, turnFor, turnOf } from '../turn';
import { addBowler, firstBowlers, removeBowler, updateBowler } from './bowlers';
import type { CommandOf, CreateGame, GameCommand } from './command';

/** `last` is the game that its lane has until now. */
export function decideNewGame(
  gameId: string,
  command: CreateGame,
  last?: Game | null,
  now = 0,
): Change {
  const bowlers = firstBowlers(gameId, command.bowlers);
  const earlierIds = last ? seriesBefore(last, bowlers, now) : [];
  return {
    kind: 'GAME_CREATED',
    ruleset: command.ruleset,
    bowlers,
    ...(earlierIds.length > 0 && { earlierIds }),
  };
}

/** The change that a command makes to a game, or a refusal. */
export function decide(game: Game, command: GameCommand): Change {
  switch (command.kind) {
    case 'rollBall':
      return rollBall(game, command);
    case 'correctFrame':
      return correctFrame(game, command);
    case 'undo':
      if (!game.inForce) throw new Refusal('NOTHING_TO_UNDO', 'There is nothing left to undo.');
      return { kind: 'UNDONE' };
    case 'addBowler':
      return addBowler(game, command);
    case 'updateBowler':
      return updateBowler(game, command);
    case 'removeBowler':
      return removeBowler(game, command);
    case 'moveGame':
      checkInProgress(game);
      if (command.lane === game.event.laneNumber) {
        throw badInput(`The game is already on lane ${command.lane}.`);
      }
      return { kind: 'GAME_MOVED', lane: command.lane };
    case 'stopGame':
      checkInProgress(game);
      return { kind: 'GAME_STOPPED' };
  }
}

function rollBall(game: Game, command: CommandOf<'rollBall'>): Change {
  checkInProgress(game);
  const named = command.bowlerId == null ? null : bowlerOf(game, command.bowlerId);
  if (named?.isSettled)
    throw new Refusal('GAME_OVER', `${named.name}'s score has been settled by the staff.`);
  if (named?.status === 'WITHDRAWN') throw new Refusal('GAME_OVER', `${named.name} has withdrawn.`);
  const turn = named ? turnFor(named) : turnOf(game);
  if (!turn) throw new Refusal('GAME_OVER', `${named?.name ?? 'Everyone'} has finished the game.`);
  checkTurn(turn, command.expectedTurn ?? {}, !named);

  const ball = reportedBall(command);
  turn.bowler.scorecard.roll(ball);
  return { kind: 'BALL_ROLLED', bowlerId: turn.bowler.id, frame: turn.frameNumber, ball };
}

function correctFrame(game: Game, command: CommandOf<'correctFrame'>): Change {
  const { bowlerId, frame } = command;
  const { scorecard } = bowlerOf(game, bowlerId);
  const [was, now] = [scorecard, scorecard.correctFrame(frame, command.balls)].map(
    ({ frames }) => frames[frame - 1]?.balls,
  );
  const balls = command.balls.map((ball, index) => {
    const speedKmh = isSameBall(was?.[index], now?.[index]) && was?.[index]?.speedKmh;
    return { ...reportedBall(ball), ...(speedKmh && { speedKmh }) };
  });
  return { kind: 'FRAME_CORRECTED', bowlerId, frame, balls };
}

function isSameBall(a: Ball | undefined, b: Ball | undefined): boolean {
  if (!a || !b || a.isFoul !== b.isFoul || a.pins !== b.pins) return false;
  return !a.standing || !b.standing || a.standing.join() === b.standing.join();
}

/** Only what was said of the ball goes into the log. */
function reportedBall({ pins, standing, foul }: BallInput): BallInput {
  return { ...(pins != null && { pins }), ...(standing && { standing }), ...(foul && { foul }) };
}
