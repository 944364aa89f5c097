import { Refusal } from '../refusal/refusal';
import { PINS_IN_RACK } from '../scoring/pins';
import type { NextBall } from '../scoring/scorecard';
import { type Thrower, throwerOf } from './baker';
import type { ExpectedTurn } from './decide/command';
import { type Bowler, findBowler, type Game, hasBallLeft } from './game';

export interface Turn extends NextBall {
  readonly bowler: Bowler;
  /** Only on a Baker card. */
  readonly thrower?: Thrower;
}

/** Who is up and what they face; null unless the game is in progress. */
export function turnOf(game: Game): Turn | null {
  return turnAmong([game]);
}

/** Who is up among the bowlers of games that share lanes, counting only the turns that `isHere`. */
export function turnAmong(
  games: readonly Game[],
  isHere: (turn: Turn, game: Game) => boolean = () => true,
): Turn | null {
  const turns = games.flatMap((game) => waitingIn(game).filter((turn) => isHere(turn, game)));
  const underWay = turns.filter((turn) => turn.ballNumber > 1);
  if (underWay.length > 1) {
    const latestFirst = games
      .flatMap((game) => latestBallInForce(game) ?? [])
      .sort((a, b) => b.at - a.at);
    const [continuing] = latestFirst.flatMap(({ bowlerId, frame }) =>
      underWay.filter((turn) => turn.bowler.id === bowlerId && turn.frameNumber === frame),
    );
    if (continuing) return continuing;
  }
  const earliestFrame = Math.min(...turns.map((turn) => turn.frameNumber));
  return underWay[0] ?? turns.find((turn) => turn.frameNumber === earliestFrame) ?? null;
}

/** A skipped bowler waits only once no active one has a ball left. */
function waitingIn(game: Game): Turn[] {
  if (game.isStopped) return [];
  const waiting = game.bowlers.filter(hasBallLeft).flatMap((bowler) => turnFor(bowler) ?? []);
  const active = waiting.filter((turn) => turn.bowler.status === 'ACTIVE');
  return active.length > 0 ? active : waiting;
}

/** One bowler's next ball, whether or not they are up. */
export function turnFor(bowler: Bowler): Turn | null {
  const { nextBall } = bowler.scorecard;
  if (!nextBall || !bowler.baker) return nextBall && { bowler, ...nextBall };
  return { bowler, thrower: throwerOf(bowler.baker, nextBall.frameNumber), ...nextBall };
}

/** Whether ten pins have just been set: for a rack's first ball, or again after a foul. */
export function facesTenFresh({ bowler, isFreshRack, pinsLeft, frameNumber }: Turn): boolean {
  if (isFreshRack || pinsLeft < PINS_IN_RACK) return isFreshRack;
  return bowler.scorecard.frames[frameNumber - 1]?.balls.at(-1)?.isFoul === true;
}

/** Refuses a ball that its sender meant for another turn. */
export function checkTurn(turn: Turn, expected: ExpectedTurn, isUp: boolean): void {
  const { bowler, frameNumber, ballNumber, isFreshRack, pinsLeft } = turn;
  const actual = { bowlerId: bowler.id, frameNumber, ballNumber, isFreshRack, pinsLeft };
  const facts = Object.keys(actual) as (keyof ExpectedTurn)[];
  // After a foul the pins are fresh but the ball is a second one, so either answer fits.
  const fits = (fact: keyof ExpectedTurn): boolean =>
    (expected[fact] ?? actual[fact]) === actual[fact] ||
    (fact === 'isFreshRack' && expected[fact] === facesTenFresh(turn));
  if (facts.every(fits)) return;
  const pins = isFreshRack ? 'a full rack' : `${pinsLeft} ${pinsLeft === 1 ? 'pin' : 'pins'} left`;
  const whose = isUp ? `The next ball is ${bowler.name}'s` : `${bowler.name}'s next is`;
  throw new Refusal(
    'TURN_CONFLICT',
    `${whose} ball ${ballNumber} of frame ${frameNumber}, with ${pins}. Check the sheet.`,
    { turn: actual },
  );
}

/** Passes over balls that went with a removed bowler, or from a frame that was emptied. */
function latestBallInForce(
  game: Game,
): { bowlerId: string; frame: number; at: number } | undefined {
  for (let each = game.inForce; each; each = each.before.inForce) {
    const { change, at } = each.event;
    if (change.kind !== 'BALL_ROLLED') continue;
    const frame = findBowler(game, change.bowlerId)?.scorecard.frames[change.frame - 1];
    if (frame?.balls.length) return { bowlerId: change.bowlerId, frame: change.frame, at };
  }
  return undefined;
}
