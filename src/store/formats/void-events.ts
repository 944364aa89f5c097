import type { Change, GameEvent } from '../../game/event';
import { evolve } from '../../game/evolve';
import { findBowler, type Game } from '../../game/game';
import { Refusal } from '../../refusal/refusal';
import type { Sql } from '../engines/engine';
import { eventsFrom, rewriteEvents } from '../event-log';

// A format 1 server could append to a log that had lost its last events in a failover, so a stored
// event may build on others that are gone. Each that no longer fits is marked as void, once.

export async function markVoidEvents(db: Sql): Promise<void> {
  for (const { id } of await db.selectFrom('games').select('id').execute())
    await rewriteEvents(db, voidEventsIn(await eventsFrom(db, id, 1)));
}

/** The events of a log that do not fit, each with its mark. */
export function voidEventsIn([first, ...rest]: readonly GameEvent[]): GameEvent[] {
  if (first?.change.kind !== 'GAME_CREATED') return [];
  const voided: GameEvent[] = [];
  let game = evolve(null, first);
  for (const event of rest) {
    // An undo after a gap was meant for a lost change, and must not take back an earlier one.
    const before = event.version === game.version + 1 ? game : { ...game, inForce: null };
    const next = evolveIfFits(before, event);
    if (!next) voided.push({ ...event, change: { ...event.change, isVoid: true } });
    game = next ?? { ...before, version: event.version };
  }
  return voided;
}

function evolveIfFits(game: Game, event: GameEvent): Game | undefined {
  try {
    return fits(game, event.change) ? evolve(game, event) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function fits(game: Game, change: Change): boolean {
  if (change.kind === 'UNDONE') return game.inForce !== null;
  if (change.kind === 'BOWLER_ADDED' || change.kind === 'BOWLER_ERASED') return true;
  if (!('bowlerId' in change)) return true;
  const card = findBowler(game, change.bowlerId)?.scorecard;
  return change.kind === 'BALL_ROLLED' ? card?.nextBall?.frameNumber === change.frame : !!card;
}
