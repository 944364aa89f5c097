import { type Thrower, throwersOf } from '../baker';
import type { BowlerDetails, Change, GameEvent } from '../event';
import { bowlerOf, type Game, peopleIn, versionsOf } from '../game';
import { holdsName } from '../names';
import { ERASED } from '../player';

/** Which of the names and links of one bowler, or one thrower, to forget. */
export interface Erasure {
  readonly bowlerId: string;
  /** Their player's names, which the game may not have. */
  readonly aliases?: readonly string[];
  /** Whether to forget what this version's event said of them. */
  covers(version: Game): boolean;
}

/** All that was ever said of a bowler or a thrower, who may since have been removed. */
export function erasureOfBowler(game: Game, bowlerId: string): Erasure {
  if (!versionsOf(game).some((version) => findPerson(version, bowlerId))) bowlerOf(game, bowlerId);
  return { bowlerId, covers: () => true };
}

function findPerson(game: Game, id: string): Thrower | undefined {
  return peopleIn(game).find((person) => person.id === id);
}

/** One for each bowler and thrower that a player has been. One since taken over keeps the other player's names. */
export function erasuresOfPlayer(
  game: Game,
  playerId: string,
  aliases?: readonly string[],
): Erasure[] {
  const versions = versionsOf(game);
  const bowlerIds = versions
    .flatMap((version) => peopleIn(version).filter((each) => each.playerId === playerId))
    .map(({ id }) => id);
  return [...new Set(bowlerIds)].map((bowlerId) => {
    const holderIn = (version: Game): string | null | undefined =>
      findPerson(version, bowlerId)?.playerId;
    const lastHeld = versions.findLast((version) => holderIn(version) === playerId)?.version ?? 0;
    const lastSeen = versions.findLast((version) => holderIn(version) !== undefined)?.version;
    return {
      bowlerId,
      aliases,
      covers: (version) =>
        lastHeld === lastSeen ||
        (version.version <= lastHeld && (holderIn(version) ?? playerId) === playerId),
    };
  });
}

/**
 * The game's whole log, with `name` for each name that is forgotten. A Baker card takes its throwers
 * with it, and a thrower any name of their card's that holds one of theirs.
 */
export function logWithout(game: Game, erasure: Erasure, name = ERASED): GameEvent[] {
  const { bowlerId, aliases = [] } = erasure;
  const card = versionsOf(game)
    .flatMap(({ bowlers }) => bowlers)
    .find(({ baker }) => throwersOf(baker).some(({ id }) => id === bowlerId));
  const own = game.pastNames.flatMap((each) => (each.id === bowlerId ? each.name : []));
  return rewrittenLog(game, (said, ids, version) => {
    if (ids[0] === card?.id) return untitled(said, own.concat(aliases));
    return ids.includes(bowlerId) && erasure.covers(version)
      ? { ...(said.name !== undefined && { name }), ...(said.playerId && { playerId: null }) }
      : {};
  });
}

/** The game's whole log, in which a Baker card goes by its throwers' names where its own held `name`. */
export function logWithoutTitle(game: Game, cardId: string, name: string): GameEvent[] {
  return rewrittenLog(game, (said, [id]) => (id === cardId ? untitled(said, [name]) : {}));
}

function untitled({ name: title }: BowlerDetails, names: readonly string[]): BowlerDetails {
  return title && names.some((name) => holdsName(title, name)) ? { name: '' } : {};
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
  const lastId = versionsOf(game).flatMap(peopleIn).findLast(isEither)?.id ?? '';
  const hadBoth = game.pastPlayerIds.includes(intoPlayerId);
  const log = rewrittenLog(game, (said, [id]) =>
    isEither(said) ? { playerId: hadBoth && id !== lastId ? null : intoPlayerId } : {},
  );
  return { log, bowlerId: lastId };
}

/** Given what one event said of one bowler, what to say instead. A thrower's `ids` are their own and their card's. */
type Correction = (said: BowlerDetails, ids: string[], version: Game) => BowlerDetails;

/** An event that needs no change is the same object. */
function rewrittenLog(game: Game, correct: Correction): GameEvent[] {
  return versionsOf(game).map((version) => {
    const { event } = version;
    const { change } = event;
    const amend = <Said extends BowlerDetails>(said: Said, ...ids: string[]): Said => ({
      ...said,
      ...correct(said, ids, version),
      ...(said.rotation && { rotation: said.rotation.map((each) => amend(each, each.id, ...ids)) }),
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
