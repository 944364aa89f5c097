import { shiftOnto } from '../game/baker';
import type { Change } from '../game/event';
import { evolveBy } from '../game/evolve';
import { bowlerOf, findBowler, type Game, statusOf } from '../game/game';
import { scoreWithHandicap, teamScore, teamScoreWithHandicap } from '../game/totals';
import { type Turn, turnOf } from '../game/turn';
import { attempt } from '../refusal/refusal';
import type { Ball } from '../scoring/ball';
import type { LiveSheetFragment } from './operations.generated';
import { countsOf, type Pending } from './pending';

export type Sheet = LiveSheetFragment;

/** The game as the server's own rules will have it, once these entries are in. */
export function modelOf(sheet: Sheet, entries: readonly Pending[] = []): Game {
  const { gameNumber, crossLane } = sheet;
  // Only games that are bowled together are ever compared, so one id does for all.
  const match = gameNumber ? { id: '', gameNumber, crossLane } : undefined;
  const bowlers = sheet.bowlers.map(
    ({ id, name, handicap, playerId, status, strikeAt, rotation }) => ({
      id,
      name,
      handicap,
      playerId,
      status,
      strikeAt,
      rotation: rotation ?? undefined,
    }),
  );
  let game = evolveBy(null, sheet.id, {
    kind: 'GAME_CREATED',
    ruleset: sheet.ruleset,
    bowlers,
    match,
  });

  // Of two frames under way, the one with the latest ball goes on, so that one is entered last.
  const isUp = ({ id }: { id: string }): number => Number(id === sheet.turn?.bowler.id);
  for (const { id: bowlerId, scorecard } of [...sheet.bowlers].sort((a, b) => isUp(a) - isUp(b))) {
    for (const { number: frame, balls } of scorecard.frames) {
      for (const ball of balls)
        game = evolveBy(game, sheet.id, { kind: 'BALL_ROLLED', bowlerId, frame, ball });
    }
  }
  for (const { id: bowlerId, rotation, nextThrower } of sheet.bowlers) {
    const frame = findBowler(game, bowlerId)?.scorecard.nextBall?.frameNumber;
    if (!rotation || !frame) continue;
    const shift = shiftOnto(
      rotation.findIndex(({ id }) => id === nextThrower?.id),
      frame,
      rotation.length,
    );
    game = evolveBy(game, sheet.id, {
      kind: 'BOWLER_UPDATED',
      bowlerId,
      details: { rotation, shift },
    });
  }
  if (sheet.status === 'STOPPED') return evolveBy(game, sheet.id, { kind: 'GAME_STOPPED' });

  for (const pending of entries) {
    const change = changeFor(game, pending);
    const next = change && attempt(() => evolveBy(game, sheet.id, change));
    if (next && !(next instanceof Error)) game = next;
  }
  return game;
}

/** Undefined where the sheet has moved on, as the update with a change in it can come before its answer. */
function changeFor(game: Game, pending: Pending): Change | undefined {
  const ballsOf = (bowlerId: string, frame: number): readonly Ball[] =>
    findBowler(game, bowlerId)?.scorecard.frames[frame - 1]?.balls ?? [];
  if (pending.kind === 'ball') {
    const { bowlerId, turn, ball } = pending;
    const next = findBowler(game, bowlerId)?.scorecard.nextBall;
    const isDue =
      next?.frameNumber === turn.frameNumber &&
      next.ballNumber === turn.ballNumber &&
      next.pinsLeft === (turn.pinsLeft ?? next.pinsLeft);
    return isDue ? { kind: 'BALL_ROLLED', bowlerId, frame: turn.frameNumber, ball } : undefined;
  }
  if (pending.kind === 'correction') {
    const { bowlerId, frame, balls, was } = pending;
    return countsOf(ballsOf(bowlerId, frame)) === was
      ? { kind: 'FRAME_CORRECTED', bowlerId, frame, balls }
      : undefined;
  }
  if (!pending.ball) return undefined;
  const { bowlerId, frameNumber: frame, ballNumber } = pending.ball;
  const balls = ballsOf(bowlerId, frame);
  return balls.length === ballNumber
    ? { kind: 'FRAME_CORRECTED', bowlerId, frame, balls: balls.slice(0, -1) }
    : undefined;
}

/** The reverse: a game as the schema has it, with the cards and the turn of its model. */
export function sheetOf(sheet: Sheet, game: Game): Sheet {
  const bowlers = sheet.bowlers.map((told) => {
    const bowler = bowlerOf(game, told.id);
    const { score, maxPossible, isComplete, notation, frames } = bowler.scorecard;
    const { id } = told.scorecard;
    const drawn = frames.map(({ number, runningTotal, balls }) => ({
      id: `${id}.${number}`,
      number,
      runningTotal,
      balls: balls.map(({ pins, mark, standing, isSplit, isFoul, isInDoubt = false }, at) => ({
        id: `${id}.${number}.${at + 1}`,
        pins,
        mark,
        standing: standing && [...standing],
        isSplit,
        isFoul,
        isInDoubt,
      })),
    }));
    const scorecard = { id, maxPossible, isComplete, notation, frames: drawn };
    return { ...told, score, scoreWithHandicap: scoreWithHandicap(bowler), scorecard };
  });
  const totals = { score: teamScore(game), scoreWithHandicap: teamScoreWithHandicap(game) };
  return {
    ...sheet,
    ...totals,
    status: statusOf(game),
    turn: turnAsTold(sheet.id, turnOf(game)),
    bowlers,
  };
}

export function turnAsTold(gameId: string, turn: Turn | null): Sheet['turn'] {
  if (!turn) return null;
  const { bowler, thrower, frameNumber, ballNumber, pinsLeft, isFreshRack, standing } = turn;
  return {
    id: `${gameId}:turn`,
    bowler: { id: bowler.id, name: bowler.name },
    thrower: thrower ? { id: thrower.id, name: thrower.name } : null,
    frameNumber,
    ballNumber,
    pinsLeft,
    isFreshRack,
    standing: standing && [...standing],
  };
}
