import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import { bowlerIdOf, type EntryGame, inOrderOfPlay } from './entry-game';
import type { Rules } from './rules';

export const MAX_ENTRIES = 512;
export const MAX_STAGES = 8;
/** In the place of a duel's number, for a stage that has no duels. */
export const NO_DUEL = 0;

/** What has been said of a tournament. Stored as JSON: add optional fields, but alter none. */
export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly isPublic: boolean;
  readonly rules: Rules;
  /** In the order entered. */
  readonly entries: readonly Entry[];
  readonly stages: readonly Stage[];
  /** Of its name, rules and stages. Both versions are 1 if they are missing. */
  readonly settingsVersion?: number;
}

export interface Entry {
  readonly id: string;
  readonly version?: number;
  /** Null for one that goes by its members' names. */
  readonly name: string | null;
  /** Its members now, in order. */
  readonly playerIds: readonly string[];
  /** By player. One who has been replaced keeps theirs, for the games that they bowled. */
  readonly averages: Readonly<Record<string, number | null>>;
  readonly withdrawnFrom: Step | null;
  /** Members who have been replaced. The entry may still be named after them, so an erasure must find it. */
  readonly formerPlayerIds?: readonly string[];
}

/** A block, or one duel of a stage. Both are numbered from 1. */
export interface Step {
  readonly stage: number;
  readonly duel: number;
}

export type StageKind = 'BLOCK' | 'BRACKET' | 'STEPLADDER';

export interface StageFormat {
  readonly kind: StageKind;
  readonly games: number;
  readonly entrants: number | null;
  readonly carriesPins: boolean;
  readonly isBestOf: boolean;
  readonly isBaker: boolean;
}

export interface Stage extends StageFormat {
  readonly name: string;
  /** In the order assigned. A bracket or a stepladder has at most one, for its pairs. */
  readonly squads: readonly Squad[];
  /** The stage has begun while there is any. */
  readonly entryGames: readonly EntryGame[];
  /** Entries' ids, best first in each, and oldest roll-off first. */
  readonly rollOffs: readonly (readonly string[])[];
  /** Entries' ids by seed, as they were when the stage began. */
  readonly field: readonly string[] | null;
  /** By duel: its entries' ids, as they were when it began. */
  readonly duelSides: Readonly<Record<number, readonly string[] | undefined>>;
  /** By duel: the odd lane of the pair that it has taken. */
  readonly duelLanes: Readonly<Record<number, number | undefined>>;
}

/** Entries that move among the same pairs. */
export interface Squad {
  /** Null for a later stage's whole field, which may not be known yet. */
  readonly entryIds: readonly string[] | null;
  /** Odd lanes, in the order of moving. */
  readonly pairs: readonly number[];
  readonly movePairs: number;
}

export function entryOf({ entries }: Tournament, id: string): Entry {
  const entry = entries.find((each) => each.id === id);
  if (entry) return entry;
  throw new Refusal('NOT_FOUND', `This tournament has no entry with the id ${quote(id)}.`);
}

/** Of a tournament's stages, or of their results. */
export function stageOf<Each>({ stages }: { stages: readonly Each[] }, number: number): Each {
  const stage = stages[number - 1];
  if (stage) return stage;
  throw new Refusal('NOT_FOUND', `This tournament has no stage ${number}.`);
}

export function withStage(
  tournament: Tournament,
  number: number,
  changes: Partial<Stage>,
): Tournament {
  const stage = { ...stageOf(tournament, number), ...changes };
  return { ...tournament, stages: tournament.stages.with(number - 1, stage) };
}

export function hasBegun({ entryGames }: Stage): boolean {
  return entryGames.length > 0;
}

/** How many cards an entry has in each game. */
export function cardsOf({ teamSize }: Rules, { isBaker }: StageFormat): number {
  return isBaker ? 1 : teamSize;
}

export function hasWithdrawnBy({ withdrawnFrom: from }: Entry, { stage, duel }: Step): boolean {
  return from !== null && (from.stage === stage ? from.duel <= duel : from.stage < stage);
}

/** Everyone who is or was a member. */
export function everyoneIn({ averages, formerPlayerIds = [] }: Entry): string[] {
  return [...new Set([...Object.keys(averages), ...formerPlayerIds])];
}

/** By player, for everyone who is a member or has a game: the id of their entry. */
export function entryIdsByPlayer({ entries, stages }: Tournament): Map<string, string> {
  const found = new Map<string, string>();
  for (const { entryId, playerIds } of stages.flatMap(({ entryGames }) => entryGames))
    for (const playerId of playerIds) found.set(playerId, entryId);
  for (const { id, playerIds } of entries)
    for (const playerId of playerIds) found.set(playerId, id);
  return found;
}

/** The games on the lanes that count for it. One that several entries share is there for each. */
export function gameIdsOf({ stages }: Tournament): string[] {
  return stages.flatMap(({ entryGames }) =>
    entryGames.flatMap(({ onLane }) => onLane?.gameId ?? []),
  );
}

/** Whether the entry that has this card has started a later game on the lanes. */
export function hasMovedOnFrom({ stages }: Tournament, bowlerId: string): boolean {
  const started = stages.flatMap(({ entryGames }) =>
    entryGames.filter(({ onLane }) => onLane).sort(inOrderOfPlay),
  );
  const own = started.find((game) =>
    game.entered.some((_, card) => bowlerIdOf(game, card) === bowlerId),
  );
  return own !== started.findLast(({ entryId }) => entryId === own?.entryId);
}

/** An entry's last Baker game on the lanes, unless its members have changed since. */
export function lastBakerGameOf(
  { stages }: Tournament,
  { id, playerIds }: Entry,
): EntryGame | undefined {
  const last = stages
    .flatMap(({ isBaker, entryGames }) =>
      isBaker
        ? entryGames.filter((each) => each.entryId === id && each.onLane).sort(inOrderOfPlay)
        : [],
    )
    .at(-1);
  return last?.playerIds.join() === playerIds.join() ? last : undefined;
}
