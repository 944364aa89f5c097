import { Refusal } from '../refusal';
import type { BallInput } from '../scoring/ball';
import { badInput, checkRange } from '../checks';
import { checkHandicap, checkName, MAX_BOWLERS } from './checks';
import type { BowlerInput, CommandOf, CreateGame, GameCommand } from './command';
import type { Change } from './event';
import { bowlerOf, type Game, statusOf } from './game';
import { turnFor, turnOf } from './turn';

const MAX_CHANGES = 5000;
const DEFAULT_BOWLERS: readonly BowlerInput[] = [{ name: 'Bowler 1', handicap: 0 }];

export function decideNewGame(gameId: string, command: CreateGame): Change {
  const bowlers = command.bowlers ?? DEFAULT_BOWLERS;
  checkRange('The number of bowlers', bowlers.length, 1, MAX_BOWLERS);
  return {
    kind: 'GAME_CREATED',
    ruleset: command.ruleset,
    bowlers: bowlers.map((bowler, index) => ({
      id: `${gameId}-${index + 1}`,
      ...checkBowler(bowler),
    })),
  };
}

/** The change that a command makes to a game, or a refusal. */
export function decide(game: Game, command: GameCommand): Change {
  if (game.version >= MAX_CHANGES && command.kind !== 'stopGame') {
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `This game has had ${MAX_CHANGES} changes, so it can only be stopped.`,
    );
  }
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
  if (named?.status === 'WITHDRAWN') throw new Refusal('GAME_OVER', `${named.name} has withdrawn.`);
  const turn = named ? turnFor(named) : turnOf(game);
  if (!turn) throw new Refusal('GAME_OVER', `${named?.name ?? 'Everyone'} has finished the game.`);

  const ball = reportedBall(command);
  turn.bowler.scorecard.roll(ball);
  return { kind: 'BALL_ROLLED', bowlerId: turn.bowler.id, frame: turn.frameNumber, ball };
}

function correctFrame(game: Game, command: CommandOf<'correctFrame'>): Change {
  const { bowlerId, frame } = command;
  const balls = command.balls.map(reportedBall);
  bowlerOf(game, bowlerId).scorecard.correctFrame(frame, balls);
  return { kind: 'FRAME_CORRECTED', bowlerId, frame, balls };
}

function addBowler(game: Game, { bowler }: CommandOf<'addBowler'>): Change {
  checkInProgress(game);
  if (game.bowlers.length >= MAX_BOWLERS) {
    throw badInput(`A game has room for ${MAX_BOWLERS} bowlers, and this one is full.`);
  }
  // Made from the version, so that no id comes back after a removal or an undo.
  const bowlerId = `${game.id}-v${game.version + 1}`;
  return { kind: 'BOWLER_ADDED', bowlerId, ...checkBowler(bowler) };
}

function updateBowler(game: Game, command: CommandOf<'updateBowler'>): Change {
  const { name, handicap, status } = command;
  const bowlerId = bowlerOf(game, command.bowlerId).id;
  const details = {
    ...(name != null && { name: checkName(name) }),
    ...(handicap != null && { handicap: checkHandicap(handicap) }),
    ...(status != null && { status }),
  };
  if (Object.keys(details).length === 0) throw badInput('Give a name, a handicap or a status.');
  return { kind: 'BOWLER_UPDATED', bowlerId, details };
}

function removeBowler(game: Game, { bowlerId }: CommandOf<'removeBowler'>): Change {
  checkInProgress(game);
  const { name } = bowlerOf(game, bowlerId);
  if (game.bowlers.length === 1)
    throw badInput(`${name} is the only bowler. Stop the game instead.`);
  return { kind: 'BOWLER_REMOVED', bowlerId };
}

function checkInProgress(game: Game): void {
  const status = statusOf(game);
  if (status === 'COMPLETE') throw new Refusal('GAME_OVER', 'The game is over.');
  if (status === 'STOPPED') throw new Refusal('GAME_OVER', 'The game has been stopped.');
}

function checkBowler({ name, handicap }: BowlerInput): BowlerInput {
  return { name: checkName(name), handicap: checkHandicap(handicap) };
}

/** Only what was said of the ball goes into the log. */
function reportedBall({ pins, standing, foul }: BallInput): BallInput {
  return { ...(pins != null && { pins }), ...(standing && { standing }), ...(foul && { foul }) };
}
