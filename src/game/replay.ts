import { Refusal } from '../refusal';
import type { Change, GameEvent } from './event';
import { evolve } from './evolve';
import { findBowler, type Game } from './game';

/**
 * Like `evolve`, for an event that was read back. A format 1 server could append to a log that had
 * gone back, so an event may build on others that are lost. One that no longer fits stays in the
 * history, but changes nothing.
 */
export function replay(game: Game | null, event: GameEvent): Game {
  if (!game) return evolve(game, event);
  // An undo after a gap was meant for a lost change, and must not take back an earlier one.
  const before = event.version === game.version + 1 ? game : { ...game, inForce: null };
  try {
    if (fits(before, event.change)) return evolve(before, event);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return { ...before, version: event.version, event, isVoid: true, previous: game };
}

function fits(game: Game, change: Change): boolean {
  if (change.kind === 'UNDONE') return game.inForce !== null;
  if (change.kind === 'BOWLER_ADDED' || change.kind === 'BOWLER_ERASED') return true;
  if (!('bowlerId' in change)) return true;
  const card = findBowler(game, change.bowlerId)?.scorecard;
  return change.kind === 'BALL_ROLLED' ? card?.nextBall?.frameNumber === change.frame : !!card;
}

/** A whole log's game; null for an empty log. */
export function replayAll(events: readonly GameEvent[]): Game | null {
  return events.reduce<Game | null>(replay, null);
}
