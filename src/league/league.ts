import { checkRange } from '../refusal/checks';
import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import type { Rules } from './rules';

export const MAX_TEAMS = 64;
export const MAX_WEEKS = 60;
export const MAX_ROSTER = 20;
export const MAX_MEMBERS = 1500;

/** Stored as JSON: add optional fields, but alter none. Its matches are stored apart. */
export interface League {
  readonly id: string;
  readonly name: string;
  /** Whether anyone may find it and read it. */
  readonly isPublic?: boolean;
  readonly firstLane: number;
  readonly weeks: number;
  readonly rules: Rules;
  /** By number. */
  readonly teams: readonly Team[];
  /** By player. One who leaves a roster keeps theirs, as they may be named in a line-up. */
  readonly entries: Readonly<Record<string, Enrolment | undefined>>;
  /** Days, such as 2027-01-12, by week. */
  readonly weekDates?: Readonly<Record<number, string | undefined>>;
  /** By match, for those that are not on their week's day. Null is undated. */
  readonly matchDates?: Readonly<Record<string, string | null | undefined>>;
  readonly adjustments?: readonly Adjustment[];
  /** Oldest first. */
  readonly departures?: readonly Departure[];
}

/** A member's leaving a team, or with null the substitutes. */
export interface Departure {
  readonly playerId: string;
  readonly teamId: string | null;
  /** The last week that had been bowled by then; 0 if none had. */
  readonly afterWeek: number;
}

/** Points and pins that no match here gave. A team has at most one for each week. */
export interface Adjustment {
  readonly teamId: string;
  readonly week: number;
  readonly won: number;
  readonly lost: number;
  readonly pins: number;
  readonly pinsWithHandicap: number;
  readonly reason: string;
}

export interface Team {
  readonly id: string;
  readonly number: number;
  readonly name: string;
  /** Players' ids, in their usual order. */
  readonly roster: readonly string[];
  readonly withdrawnFromWeek?: number | null;
}

/** What a player entered the league with. */
export interface Enrolment {
  readonly enteringAverage: number | null;
  readonly handicapBasis: number | null;
  readonly isSubstitute: boolean;
  /** What they bowled this season before the league was kept here. */
  readonly priorGames?: number;
  readonly priorPins?: number;
  readonly priorHighGame?: number;
  readonly priorHighSeries?: number;
}

export function teamOf({ teams }: League, id: string): Team {
  const team = teams.find((each) => each.id === id);
  if (!team) throw new Refusal('NOT_FOUND', `This league has no team with the id ${quote(id)}.`);
  return team;
}

export function checkWeeks(weeks: number): number {
  return checkRange('The number of weeks', weeks, 1, MAX_WEEKS);
}
