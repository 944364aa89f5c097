import type { BowlerDetails, Change, GameEvent } from '../event';
import { bowlerOf, findBowler, type Game, versionsOf } from '../game';
import { ERASED } from '../player';

/** Which of one bowler's names and links to forget. */
export interface Erasure {
  readonly bowlerId: string;
  /** Whether to forget what this version's event said of the bowler. */
  covers(version: Game): boolean;
}

/** All that was ever said of a bowler, who may since have been removed. */
export function erasureOfBowler(game: Game, bowlerId: string): Erasure {
  bowlerOf(versionsOf(game).find((version) => findBowler(version, bowlerId)) ?? game, bowlerId);
  return { bowlerId, covers: () => true };
}

/** One for each bowler that a player has been. One since taken over keeps the other player's names. */
export function erasuresOfPlayer(game: Game, playerId: string): Erasure[] {
  const versions = versionsOf(game);
  const bowlerIds = versions
    .flatMap(({ bowlers }) => bowlers.filter((each) => each.playerId === playerId))
    .map(({ id }) => id);
  return [...new Set(bowlerIds)].map((bowlerId) => {
    const holderIn = (version: Game): string | null | undefined =>
      findBowler(version, bowlerId)?.playerId;
    const lastHeld = versions.findLast((version) => holderIn(version) === playerId)?.version ?? 0;
    const lastSeen = versions.findLast((version) => holderIn(version) !== undefined)?.version;
    return {
      bowlerId,
      covers: (version) =>
        lastHeld === lastSeen ||
        (version.version <= lastHeld && (holderIn(version) ?? playerId) === playerId),
    };
  });
}

/** The game's whole log, rewritten. An event that needs no change is the same object. */
export function logWithout(game: Game, erasure: Erasure): GameEvent[] {
  return versionsOf(game).map((version) => {
    const { event } = version;
    const change = erasure.covers(version) ? without(event.change, erasure.bowlerId) : event.change;
    return change === event.change ? event : { ...event, change };
  });
}

function without(change: Change, bowlerId: string): Change {
  if (change.kind === 'GAME_CREATED') {
    return {
      ...change,
      bowlers: change.bowlers.map((each) => (each.id === bowlerId ? forget(each) : each)),
    };
  }
  if (!('bowlerId' in change) || change.bowlerId !== bowlerId) return change;
  if (change.kind === 'BOWLER_ADDED') return forget(change);
  return change.kind === 'BOWLER_UPDATED' ? { ...change, details: forget(change.details) } : change;
}

function forget<Said extends BowlerDetails>(said: Said): Said {
  return {
    ...said,
    ...(said.name !== undefined && { name: ERASED }),
    ...(said.playerId && { playerId: null }),
  };
}
