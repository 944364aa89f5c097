import { sum } from '../game/totals';
import { counts, isFinal, type Place } from './places';
import { type Contest, CONTESTS, teamHandicapOf } from './rules';

/** One side's part in a contest. */
export interface Contestant {
  /** Its places, game by game. */
  readonly games: readonly (readonly Place[])[];
  readonly hasForfeited: boolean;
  /** Whether the side has too few in each of these games. It then loses as by a forfeit, but keeps its pins. */
  readonly isShort: boolean;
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
  return CONTESTS.reduce((total, contest, at) => total + (halves[at] ?? 0) * worth[contest], 0) / 2;
}

/** A bye has no rival. */
export function resultOf(contest: Contest, own: Contestant, rival: Contestant | undefined): Result {
  const isTeams = contest === 'teamGamePoints' || contest === 'teamSeriesPoints';
  const hasPins = !(isTeams && own.hasForfeited);
  const isDecided = [...own.games, ...(rival?.games ?? [])].every((game) => game.every(isFinal));
  return {
    contest,
    pins: hasPins ? totalOf(own, ({ pins }) => pins) : 0,
    pinsWithHandicap: hasPins ? withHandicap(own, rival) : 0,
    halves: isDecided ? halvesOf(own, rival) : null,
  };
}

function halvesOf(own: Contestant, rival: Contestant | undefined): Result['halves'] {
  if (own.hasForfeited || own.isShort) return { won: 0, lost: 2, unearned: 0 };
  if (!rival || rival.hasForfeited || rival.isShort) {
    const hasBowled = own.games.some((game) => game.some(counts));
    const earns = hasBowled && totalOf(own, ({ pins, target }) => pins - target) >= 0;
    return earns ? { won: 2, lost: 0, unearned: 0 } : { won: 0, lost: 0, unearned: 2 };
  }
  const won = 1 + Math.sign(withHandicap(own, rival) - withHandicap(rival, own));
  return { won, lost: 2 - won, unearned: 0 };
}

function withHandicap(own: Contestant, rival: Contestant | undefined): number {
  return (
    totalOf(own, ({ kind, pins, handicap }) => (kind === 'PENDING' ? 0 : pins + handicap)) +
    sum(own.games.map((places, game) => teamHandicapIn(places, rival?.games[game])))
  );
}

/** It counts from the moment that a bowler's own would. */
function teamHandicapIn(places: readonly Place[], rivals: readonly Place[] | undefined): number {
  const filled = places.filter(({ kind }) => kind !== 'VACANT');
  const isWaiting = filled.length > 0 && filled.every(({ kind }) => kind === 'PENDING');
  const rules = places[0]?.rules;
  if (!rules || !rivals || isWaiting) return 0;
  return teamHandicapOf(averagesOf(rivals) - averagesOf(places), places.length, rules);
}

/** Until a new bowler has a game, the vacancy score stands in for their average. */
function averagesOf(places: readonly Place[]): number {
  return sum(places.map(({ average, rules }) => average ?? rules.vacancyScore));
}

function totalOf({ games }: Contestant, figureOf: (place: Place) => number): number {
  let total = 0;
  for (const places of games) for (const place of places) total += figureOf(place);
  return total;
}
