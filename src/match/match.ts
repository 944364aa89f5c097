import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import type { Format, HandicapRules } from './rules';

/** What has been said of a match. Stored as JSON: add optional fields, but alter none. */
export interface Match<Each = Lineup | null> {
  readonly id: string;
  /** The pair's odd lane. */
  readonly laneNumber: number;
  /** Null until it has begun. */
  readonly format: Format | null;
  /** The game of the series that was last started; 0 before any. */
  readonly gameNumber: number;
  /** Stays true if a correction takes it back to being in progress. */
  readonly wasComplete?: boolean;
  /** By lane. */
  readonly sides: readonly Side<Each>[];
}

export interface Side<Each = Lineup | null> {
  readonly teamId: string;
  /** 0 on the pair's odd lane, 1 on the other. */
  readonly lane: 0 | 1;
  readonly hasForfeited: boolean;
  readonly lastGameId: string | null;
  /** For each game of the series. One that is missing follows the roster. */
  readonly lineups: readonly Each[];
  /** 1 if it is missing. */
  readonly lineupVersion?: number;
}

export interface Lineup {
  readonly seats: readonly Seat[];
  /** Null until the game is started on the lanes. */
  readonly gameId: string | null;
  /** Null until the match fixes them. */
  readonly figures: Figures | null;
}

/** What has been said of one place. */
export interface Seat {
  /** Null for a vacancy. */
  readonly playerId: string | null;
  /** These two replace what the line-up's figures give. */
  readonly average?: number | null;
  readonly handicap?: number | null;
  readonly entered?: number | 'absent' | null;
  /** In milliseconds since 1970. */
  readonly enteredAt?: number;
}

/** What the match's organiser gave a line-up, with a value for each seat. */
export interface Figures {
  readonly rules: HandicapRules;
  readonly averages: readonly (number | null)[];
  readonly bases: readonly number[];
}

export type FixedLineup = Lineup & { readonly figures: Figures };

/** A match whose result needs nothing more from its organiser. */
export type FixedMatch = Match<FixedLineup> & { readonly format: Format };

export function isFixed<Whole extends Match>(match: Whole): match is FixedMatch & Whole {
  return match.format !== null && match.sides.every(isSideFixed);
}

export function isSideFixed({ lineups }: Side): boolean {
  return lineups.length > 0 && lineups.every((lineup) => lineup?.figures);
}

export function newSide(teamId: string, lane: 0 | 1): Side {
  return { teamId, lane, hasForfeited: false, lastGameId: null, lineups: [] };
}

/** The match as it was when it was scheduled, wherever it has moved since. */
export function asScheduled<Whole extends Match>(match: Whole): Whole {
  return {
    ...match,
    format: null,
    gameNumber: 0,
    wasComplete: false,
    sides: match.sides.map(({ teamId, lane }) => newSide(teamId, lane)),
  };
}

export function sideOf<Each>({ sides }: Match<Each>, teamId: string): Side<Each> {
  const side = sides.find((each) => each.teamId === teamId);
  if (!side) throw new Refusal('NOT_FOUND', `This match has no team with the id ${quote(teamId)}.`);
  return side;
}

export function withSide<Whole extends Match>(match: Whole, side: Whole['sides'][number]): Whole {
  return {
    ...match,
    sides: match.sides.map((each) => (each.teamId === side.teamId ? side : each)),
  };
}

export function gameIdsOf({ sides }: Match): string[] {
  return sides.flatMap(({ lineups }) => lineups.flatMap((lineup) => lineup?.gameId ?? []));
}

/** Whom the line-ups name; null while both follow their rosters. */
export function playerIdsOf({ sides }: Match): string[] | null {
  const seats = sides.flatMap(({ lineups }) => lineups.flatMap((lineup) => lineup?.seats ?? []));
  return seats.length > 0 ? [...new Set(seats.flatMap(({ playerId }) => playerId ?? []))] : null;
}
