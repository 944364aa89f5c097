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

/** The game's whole log, with `name` for each of the bowler's names that is forgotten. */
export function logWithout(game: Game, erasure: Erasure, name = ERASED): GameEvent[] {
  return rewrittenLog(game, (said, bowlerId, version) =>
    bowlerId === erasure.bowlerId && erasure.covers(version)
      ? { ...(said.name !== undefined && { name }), ...(said.playerId && { playerId: null }) }
      : {},
  );
}

/**
 * The game's whole log, with one player in the place of another. If both have had a card, only the
 * card that last had either stays theirs, so that no undo gives one player two.
 */
export function logWithMerge(
  game: Game,
  playerId: string,
  intoPlayerId: string,
): { log: GameEvent[]; bowlerId: string } {
  const isEither = (said: BowlerDetails): boolean =>
    said.playerId === playerId || said.playerId === intoPlayerId;
  const lastId =
    versionsOf(game)
      .flatMap(({ bowlers }) => bowlers)
      .findLast(isEither)?.id ?? '';
  const hadBoth = game.pastPlayerIds.includes(intoPlayerId);
  const log = rewrittenLog(game, (said, bowlerId) =>
    isEither(said) ? { playerId: hadBoth && bowlerId !== lastId ? null : intoPlayerId } : {},
  );
  return { log, bowlerId: lastId };
}

/** Given what one event said of one bowler, what to say instead. */
type Correction = (said: BowlerDetails, bowlerId: string, version: Game) => BowlerDetails;

/** An event that needs no change is the same object. */
function rewrittenLog(game: Game, correct: Correction): GameEvent[] {
  return versionsOf(game).map((version) => {
    const { event } = version;
    const { change } = event;
    const amend = <Said extends BowlerDetails>(said: Said, bowlerId: string): Said => ({
      ...said,
      ...correct(said, bowlerId, version),
    });
    let next: Change = change;
    if (change.kind === 'GAME_CREATED')
      next = { ...change, bowlers: change.bowlers.map((each) => amend(each, each.id)) };
    else if (change.kind === 'BOWLER_ADDED') next = amend(change, change.bowlerId);
    else if (change.kind === 'BOWLER_UPDATED')
      next = { ...change, details: amend(change.details, change.bowlerId) };
    return JSON.stringify(next) === JSON.stringify(change) ? event : { ...event, change: next };
  });
}
