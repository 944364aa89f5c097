import type { BallInput } from '../scoring/ball';
import { RULESET_NAMES, type RulesetName } from '../scoring/rulesets';

export type BowlerStatus = 'ACTIVE' | 'SKIPPED' | 'WITHDRAWN';

export interface NewThrower {
  /** Stays the same from one of a card's rotations to the next. */
  readonly id: string;
  readonly name: string;
  readonly playerId?: string | null;
}

export interface NewBowler {
  readonly id: string;
  /** Empty for a Baker card that goes by its throwers' names, so that an erasure reaches it. */
  readonly name: string;
  readonly handicap: number;
  readonly playerId?: string | null;
  /** Only in no-tap. */
  readonly strikeAt?: number;
  /** Only on a Baker card, which has no player of its own. */
  readonly rotation?: readonly NewThrower[];
  /** The rest only in a match or a tournament. */
  readonly status?: BowlerStatus;
  readonly isVacant?: boolean;
  /** Paper or a forfeit has decided their place, so they are not up, whatever their status. */
  readonly isSettled?: boolean;
  /** They missed this game, but came after it, and so start the next. */
  readonly joinsNextGame?: boolean;
}

/** A game's competition, as its log has it. In a tournament, `id` is the same for the games that start together on a pair. */
export interface MatchLink {
  readonly id: string;
  readonly gameNumber: number;
  readonly crossLane: boolean;
  /** `duel` is 0 in a block. */
  readonly tournament?: { readonly id: string; readonly stage: number; readonly duel: number };
}

export interface BowlerDetails {
  readonly name?: string;
  readonly handicap?: number;
  readonly status?: BowlerStatus;
  readonly playerId?: string | null;
  readonly strikeAt?: number;
  readonly rotation?: readonly NewThrower[];
  /** With a rotation: as in `Baker`. */
  readonly shift?: number;
  /** With a rotation: it only gives new names to those of its throwers whom the card has. */
  readonly isRenaming?: true;
  /** From 1. */
  readonly position?: number;
  readonly isVacant?: boolean;
  readonly isSettled?: boolean;
  readonly joinsNextGame?: boolean;
}

/** Stored as JSON and replayed for ever: add kinds and optional fields, but alter none. */
export type Change = Readonly<
  {
    /** It built on a change that the database lost, so it is only part of the history. */
    isVoid?: true;
    /** After the clock has gone back: orders this game after the others of the players whom it links. */
    linkedAt?: number;
  } & ChangeDetails
>;

type ChangeDetails =
  | {
      kind: 'GAME_CREATED';
      ruleset: RulesetName;
      bowlers: readonly NewBowler[];
      match?: MatchLink;
      earlierIds?: readonly string[];
    }
  // Only a sensor's ball has `thrownAt`.
  | { kind: 'BALL_ROLLED'; bowlerId: string; frame: number; ball: BallInput; thrownAt?: number }
  | { kind: 'FRAME_CORRECTED'; bowlerId: string; frame: number; balls: readonly BallInput[] }
  | { kind: 'UNDONE' }
  | ({ kind: 'BOWLER_ADDED'; bowlerId: string } & Omit<NewBowler, 'id'>)
  // With `byLineup`, a change comes from the game's match, and an undo passes over it.
  | { kind: 'BOWLER_UPDATED'; bowlerId: string; details: BowlerDetails; byLineup?: true }
  // Says only that earlier events have been rewritten with another player's id.
  | { kind: 'BOWLER_UPDATED'; bowlerId: string; details: BowlerDetails; byMerge: true }
  | { kind: 'BOWLER_REMOVED'; bowlerId: string }
  | { kind: 'GAME_MOVED'; lane: number }
  // A reset match or stage lets go of all its games, and stops only those that are in progress.
  // A stop that `isFinal` is from format 2 or before, and gave its match's bowlers absent scores.
  | { kind: 'GAME_STOPPED'; leavesMatch?: true; byLineup?: true; isFinal?: true }
  // Only a match or a stage takes a stopped game up again.
  | { kind: 'GAME_RESUMED'; lane: number }
  | { kind: 'LANE_CLEARED' }
  // Says only that earlier events have been rewritten without the bowler's names.
  | { kind: 'BOWLER_ERASED'; bowlerId: string };

const KINDS: Record<Change['kind'], true> = {
  GAME_CREATED: true,
  BALL_ROLLED: true,
  FRAME_CORRECTED: true,
  UNDONE: true,
  BOWLER_ADDED: true,
  BOWLER_UPDATED: true,
  BOWLER_REMOVED: true,
  GAME_MOVED: true,
  GAME_STOPPED: true,
  GAME_RESUMED: true,
  LANE_CLEARED: true,
  BOWLER_ERASED: true,
};

/** False for a change that only a later release could have stored. */
export function isKnown(change: Change): boolean {
  if (change.kind === 'GAME_CREATED') return RULESET_NAMES.includes(change.ruleset);
  return Object.hasOwn(KINDS, change.kind);
}

/** What a change says of each bowler and each thrower. */
export function saidBy(change: Change): (BowlerDetails & { readonly id: string })[] {
  const withThrowers = (id: string, said: BowlerDetails): ReturnType<typeof saidBy> => [
    { ...said, id },
    ...(said.rotation ?? []),
  ];
  if (change.kind === 'GAME_CREATED')
    return change.bowlers.flatMap((bowler) => withThrowers(bowler.id, bowler));
  if (change.kind === 'BOWLER_ADDED') return withThrowers(change.bowlerId, change);
  return change.kind === 'BOWLER_UPDATED' ? withThrowers(change.bowlerId, change.details) : [];
}

export function playersLinkedBy(change: Change): string[] {
  return saidBy(change).flatMap(({ playerId }) => playerId ?? []);
}

const PLAY: readonly Change['kind'][] = [
  'GAME_CREATED',
  'BALL_ROLLED',
  'GAME_MOVED',
  'GAME_STOPPED',
  'GAME_RESUMED',
  'LANE_CLEARED',
];

/** Whether a change shows that the lane is in use. Corrections and the like may be made at the desk next morning. */
export function isPlay({ kind }: Change): boolean {
  return PLAY.includes(kind);
}

/** Whether the events before this change were rewritten with it, so that a game must be read afresh. */
export function rewritesLog(change: Change): boolean {
  return change.kind === 'BOWLER_ERASED' || 'byMerge' in change;
}

/** A place in one lane's updates, which are numbered on from game to game. */
export interface LanePosition {
  readonly lane: number;
  readonly version: number;
}

/** Where a change left its game, and which lanes heard of it. */
export interface Placement {
  readonly laneNumber: number | null;
  /** Null unless the game is its lane's game. */
  readonly shownOn: LanePosition | null;
  /** The lane that a move or a clearing left empty. */
  readonly vacated: LanePosition | null;
}

export const NOWHERE: Placement = { laneNumber: null, shownOn: null, vacated: null };

export interface GameEvent extends Placement {
  readonly gameId: string;
  readonly version: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly actor: string | null;
  readonly change: Change;
}
