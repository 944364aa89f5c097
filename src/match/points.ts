import { sum } from '../game/totals';
import { type Contest, CONTESTS } from './rules';
import { counts, isFinal, type Place } from './places';

/** One side's part in a contest. */
export interface Entrant {
  readonly places: readonly Place[];
  readonly hasForfeited: boolean;
}

export interface Result {
  readonly contest: Contest;
  readonly pins: number;
  readonly pinsWithHandicap: number;
  /** How the contest's two halves went; null until it is decided. */
  readonly halves: {
    readonly won: number;
    readonly lost: number;
    readonly unearned: number;
  } | null;
}

/** Halves of contests, counted for each kind in the order of `CONTESTS`. What they are worth can change later. */
export type Halves = readonly number[];

export function pointsOf(halves: Halves, worth: Readonly<Record<Contest, number>>): number {
  return sum(CONTESTS.map((contest, index) => (halves[index] ?? 0) * worth[contest])) / 2;
}

/** A bye has no rival. */
export function resultOf(contest: Contest, own: Entrant, rival: Entrant | undefined): Result {
  const isTeams = contest === 'teamGamePoints' || contest === 'teamSeriesPoints';
  const places = isTeams && own.hasForfeited ? [] : own.places;
  const isDecided = own.places.every(isFinal) && (rival?.places ?? []).every(isFinal);
  return {
    contest,
    pins: scratch(places),
    pinsWithHandicap: withHandicap(places),
    halves: isDecided ? halvesOf(own, rival) : null,
  };
}

function halvesOf({ places, hasForfeited }: Entrant, rival: Entrant | undefined): Result['halves'] {
  if (hasForfeited) return { won: 0, lost: 2, unearned: 0 };
  if (!rival || rival.hasForfeited) {
    const earns = places.some(counts) && scratch(places) >= sum(places.map(({ target }) => target));
    return earns ? { won: 2, lost: 0, unearned: 0 } : { won: 0, lost: 0, unearned: 2 };
  }
  const won = 1 + Math.sign(withHandicap(places) - withHandicap(rival.places));
  return { won, lost: 2 - won, unearned: 0 };
}

function scratch(places: readonly Place[]): number {
  return sum(places.map(({ pins }) => pins));
}

function withHandicap(places: readonly Place[]): number {
  return sum(places.map(({ kind, pins, handicap }) => (kind === 'PENDING' ? 0 : pins + handicap)));
}
