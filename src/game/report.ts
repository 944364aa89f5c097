import type { Ball } from '../scoring/ball';
import { formatFrame } from '../scoring/notation/format';
import { PINS_IN_RACK } from '../scoring/pins';
import { namesOf, throwerOf } from './baker';
import type { BowlerDetails, BowlerStatus, Change } from './event';
import { evolve } from './evolve';
import { type Bowler, findBowler, type Game, idOf } from './game';

/** What the event that made a version did, in the names and marks of that moment. */
export interface Report {
  readonly bowlerId: string | null;
  readonly frameNumber: number | null;
  readonly before: string | null;
  readonly after: string | null;
  readonly summary: string;
}

export function reportOn(game: Game): Report {
  const { change } = undoneBy(game)?.event ?? game.event;
  const bowlerId = 'bowlerId' in change ? change.bowlerId : null;
  const frameNumber = 'frame' in change ? change.frame : null;
  const frameIn = (version: Game | null): string | null =>
    frameNumber === null ? null : formatFrame(ballsOf(version, bowlerId, frameNumber));
  const facts = { bowlerId, frameNumber, before: frameIn(game.previous), after: frameIn(game) };
  return { ...facts, summary: summarise(game, facts) };
}

/** Where a later version has the ball that this one rolled; undefined if it rolled none, or it is gone. */
export function whereBallIs(
  rolled: Game,
  later: Game,
): { frameIndex: number; ballIndex: number } | undefined {
  const { change } = rolled.event;
  if (change.kind !== 'BALL_ROLLED') return undefined;
  // Versions share their balls, so a ball that was replaced by its like is told apart.
  const ball = ballRolledBy(rolled);
  const ballIndex = ballsOf(later, change.bowlerId, change.frame).findIndex(
    (each) => each === ball,
  );
  return ballIndex === -1 ? undefined : { frameIndex: change.frame - 1, ballIndex };
}

function ballRolledBy(game: Game): Ball | undefined {
  const { change } = game.event;
  if (change.kind !== 'BALL_ROLLED' || change.isVoid) return undefined;
  return ballsOf(game, change.bowlerId, change.frame).at(-1);
}

/** The version whose change this one took back. */
function undoneBy({ event: { change }, previous }: Game): Game | undefined {
  return change.isVoid || change.kind !== 'UNDONE' || !previous ? undefined : nextToUndo(previous);
}

/** The version whose change an undo would take back. */
export function nextToUndo(game: Game): Game | undefined {
  const { inForce } = game;
  if (inForce?.event === game.event) return game;
  // Making it again is quicker than walking back to it, which may be thousands of versions.
  return inForce ? evolve(inForce.before, inForce.event) : undefined;
}

function ballsOf(game: Game | null, bowlerId: string | null, frame: number): readonly Ball[] {
  return findBowler(game, bowlerId)?.scorecard.frames[frame - 1]?.balls ?? [];
}

function summarise(game: Game, { bowlerId, before, after }: Omit<Report, 'summary'>): string {
  const { change, laneNumber } = game.event;
  const bowler = findBowler(game.previous, bowlerId) ?? findBowler(game, bowlerId);
  const name = bowler ? nameFor(bowler, change) : 'Somebody';
  if (change.isVoid) return describeVoid(change, name);
  switch (change.kind) {
    case 'GAME_CREATED': {
      const names = game.bowlers.map((each) => each.name).join(', ');
      return `Game started${laneNumber === null ? '' : ` on lane ${laneNumber}`} for ${names}.`;
    }
    case 'BALL_ROLLED':
      return `${name} ${describeBall(ballRolledBy(game))} in frame ${change.frame}.`;
    case 'FRAME_CORRECTED':
      return `${name}'s frame ${change.frame} corrected from ${before || 'empty'} to ${after || 'empty'}.`;
    case 'UNDONE': {
      const undone = undoneBy(game);
      return undone ? `Undone: ${reportOn(undone).summary}` : 'Undone.';
    }
    case 'BOWLER_ADDED':
      return `${name} joined the game.`;
    case 'BOWLER_UPDATED':
      if ('byMerge' in change) return `${name}'s player was merged with another.`;
      return `${name} ${describeDetails(change.details)}.`;
    case 'BOWLER_REMOVED':
      return `${name} was removed from the game.`;
    case 'GAME_MOVED':
      return `Game moved to lane ${change.lane}.`;
    case 'GAME_STOPPED':
      if (!change.leavesMatch) return 'Game stopped.';
      return idOf('tournament', game.previous)
        ? 'This game no longer counts for its tournament.'
        : 'The match was reset, and this game no longer counts.';
    case 'GAME_RESUMED':
      return `Game taken up again on lane ${change.lane}.`;
    case 'LANE_CLEARED':
      return `Lane ${laneNumber} cleared.`;
    case 'BOWLER_ERASED':
      return "A bowler's name was erased.";
  }
}

/** On a Baker card, a ball or a frame is its thrower's. */
function nameFor({ name, baker }: Bowler, change: Change): string {
  if (!baker || !('frame' in change)) return name;
  const first = change.kind === 'FRAME_CORRECTED' ? baker.thrownBy[change.frame - 1] : undefined;
  return (first ?? throwerOf(baker, change.frame))?.name ?? name;
}

/** Says enough of a ball for it to be entered again. */
function describeVoid(change: Change, name: string): string {
  const why = 'does not count, because an earlier change was lost.';
  if (change.kind !== 'BALL_ROLLED') return `This change ${why}`;
  const { pins, standing, foul } = change.ball;
  const ball = foul ? 'foul' : (pins ?? `ball leaving ${standing?.join('-') || 'no pin'}`);
  return `${name}'s ${ball} in frame ${change.frame} ${why}`;
}

function describeBall(ball: Ball | undefined): string {
  if (ball?.isFoul) return 'fouled';
  if (ball?.isStrike) return 'bowled a strike';
  if (ball?.isSpare) return 'made a spare';
  return ball?.pins ? `knocked down ${ball.pins}` : 'missed';
}

const STATUS_WORDS: Record<BowlerStatus, string> = {
  ACTIVE: 'is bowling',
  SKIPPED: 'is being skipped',
  WITHDRAWN: 'has withdrawn',
};

function describeDetails(details: BowlerDetails): string {
  const { name, handicap, status, playerId, position, strikeAt, isSettled, joinsNextGame } =
    details;
  const parts = [
    name && `is now called ${name}`,
    handicap !== undefined && `has a handicap of ${handicap}`,
    status !== undefined && STATUS_WORDS[status],
    name === undefined && playerId && 'is linked to a player',
    name === undefined && playerId === null && 'is not linked to a player',
    details.rotation && `now throws in the order ${namesOf(details.rotation)}`,
    position !== undefined && `is number ${position} in the order`,
    strikeAt !== undefined &&
      `has their balls marked again ${strikeAt < PINS_IN_RACK ? `at no-tap ${strikeAt}` : 'without no-tap'}`,
    isSettled !== undefined &&
      `has their score ${isSettled ? '' : 'no longer '}settled by the staff`,
    joinsNextGame !== undefined && `will ${joinsNextGame ? 'join' : 'miss'} the next game`,
  ];
  // An erasure can leave nothing to tell.
  return parts.filter(Boolean).join(' and ') || 'was changed';
}
