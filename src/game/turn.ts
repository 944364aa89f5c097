import { Refusal } from '../refusal';
import type { NextBall } from '../scoring/scorecard';
import type { ExpectedTurn } from './command';
import { type Bowler, findBowler, type Game, hasBallLeft } from './game';

export interface Turn extends NextBall {
  readonly bowler: Bowler;
}

/** Who is up and what they face; null unless the game is in progress. */
export function turnOf(game: Game): Turn | null {
  if (game.isStopped) return null;
  const waiting = game.bowlers.filter(hasBallLeft).flatMap((bowler) => turnFor(bowler) ?? []);
  const active = waiting.filter((turn) => turn.bowler.status === 'ACTIVE');
  const turns = active.length > 0 ? active : waiting;

  const underWay = turns.filter((turn) => turn.ballNumber > 1);
  if (underWay.length > 0) {
    const latest = latestBallInForce(game);
    const continuing = underWay.find(
      (turn) => turn.bowler.id === latest?.bowlerId && turn.frameNumber === latest.frame,
    );
    return continuing ?? underWay[0] ?? null;
  }
  const earliestFrame = Math.min(...turns.map((turn) => turn.frameNumber));
  return turns.find((turn) => turn.frameNumber === earliestFrame) ?? null;
}

/** One bowler's next ball, whether or not they are up. */
export function turnFor(bowler: Bowler): Turn | null {
  const { nextBall } = bowler.scorecard;
  return nextBall && { bowler, ...nextBall };
}

/** Refuses a ball that its sender meant for another turn. */
export function checkTurn(turn: Turn, expected: ExpectedTurn): void {
  const { bowler, frameNumber, ballNumber, isFreshRack } = turn;
  const facts = ['frameNumber', 'ballNumber', 'isFreshRack'] as const;
  if (facts.every((fact) => (expected[fact] ?? turn[fact]) === turn[fact])) return;
  throw new Refusal(
    'TURN_CONFLICT',
    `The next ball is ${bowler.name}'s ball ${ballNumber} of frame ${frameNumber}, a rack's ${isFreshRack ? 'first' : 'second'}. Check the sheet.`,
    { turn: { bowlerId: bowler.id, frameNumber, ballNumber, isFreshRack } },
  );
}

/** Passes over balls that went with a removed bowler, or from a frame that was emptied. */
function latestBallInForce(game: Game): { bowlerId: string; frame: number } | undefined {
  for (let each = game.inForce; each; each = each.before.inForce) {
    const { change } = each.event;
    if (change.kind !== 'BALL_ROLLED') continue;
    const frame = findBowler(game, change.bowlerId)?.scorecard.frames[change.frame - 1];
    if (frame?.balls.length) return change;
  }
  return undefined;
}
