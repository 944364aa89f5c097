import type { Game } from '../game/game';
import { sum } from '../game/totals';
import type { FixedMatch, Match, Side } from './match';
import { isFinal, type Place, placesOf } from './places';
import { type Contestant, type Halves, type Result, resultOf } from './points';
import { type Contest, CONTESTS, type Format } from './rules';

export type MatchStatus = 'SCHEDULED' | 'IN_PROGRESS' | 'COMPLETE';

/** One side's part of the sheet that a secretary would add up. */
export interface SideRecap {
  readonly side: Side;
  readonly games: readonly GameRecap[];
  readonly series: Result;
  readonly placeSeries: readonly Result[];
}

export interface GameRecap {
  readonly gameId: string | null;
  readonly places: readonly (Place & { readonly result: Result })[];
  readonly result: Result;
}

export type Recap = readonly SideRecap[];

export function recapOf(match: FixedMatch, games: readonly Game[]): Recap {
  const places = placesOf(match, games);
  return match.sides.map((side, own) => {
    /** The contest over one game or all, and one position or all. */
    const result = (contest: Contest, game?: number, position?: number): Result => {
      const contestantOf = ({ hasForfeited }: Side, index: number): Contestant => {
        const lineups = pick(places[index] ?? [], game);
        return {
          hasForfeited,
          isShort: lineups.every((each) => isShort(each, match.format)),
          games: lineups.map((each) => pick(each, position)),
        };
      };
      const rival = match.sides[1 - own];
      return resultOf(contest, contestantOf(side, own), rival && contestantOf(rival, 1 - own));
    };
    return {
      side,
      games: side.lineups.map(({ gameId }, game) => ({
        gameId,
        places: (places[own]?.[game] ?? []).map((place, position) => ({
          ...place,
          result: result('placeGamePoints', game, position),
        })),
        result: result('teamGamePoints', game),
      })),
      series: result('teamSeriesPoints'),
      placeSeries: Array.from({ length: match.format.teamSize }, (_, position) =>
        result('placeSeriesPoints', undefined, position),
      ),
    };
  });
}

export function statusOfMatch(match: Match, recap: Recap): MatchStatus {
  if (!match.format) return 'SCHEDULED';
  return placesIn(recap).every(isFinal) ? 'COMPLETE' : 'IN_PROGRESS';
}

/** Of the contests decided so far. */
export function halvesOf(
  { games, series, placeSeries }: SideRecap,
  went: 'won' | 'lost' | 'unearned',
): Halves {
  const results = [
    series,
    ...placeSeries,
    ...games.flatMap(({ result, places }) => [result, ...places.map((place) => place.result)]),
  ];
  return CONTESTS.map((contest) =>
    sum(results.map((each) => (each.contest === contest ? (each.halves?.[went] ?? 0) : 0))),
  );
}

export function placesIn(recap: Recap): Place[] {
  return recap.flatMap(({ games }) => games.flatMap(({ places }) => places));
}

/** A place that is not final may yet be bowled. */
function isShort(places: readonly Place[], { legalLineup = 0, emptySideCanWin }: Format): boolean {
  const present = places.filter(({ kind }) => kind !== 'VACANT' && kind !== 'ABSENT');
  return (
    present.length < legalLineup ||
    (!emptySideCanWin && places.every(({ kind }) => kind === 'VACANT'))
  );
}

function pick<T>(items: readonly T[], index: number | undefined): readonly T[] {
  return index === undefined ? items : items.slice(index, index + 1);
}
