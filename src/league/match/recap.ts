import type { Game } from '../../game/game';
import { sum } from '../averages';
import type { Fixture, Halves, MatchStatus, Outcome } from '../fixture';
import { type Contest, CONTESTS } from '../rules';
import { type FixedMatch, type Match, playerIdsOf, type Side } from './match';
import { counts, isFinal, type Place, placesOf } from './places';
import { type Entrant, type Result, resultOf } from './points';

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
      const entrantOf = ({ hasForfeited }: Side, index: number): Entrant => ({
        hasForfeited,
        places: pick(places[index] ?? [], game).flatMap((each) => pick(each, position)),
      });
      const rival = match.sides[1 - own];
      return resultOf(contest, entrantOf(side, own), rival && entrantOf(rival, 1 - own));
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

/** A match that has not begun needs no recap. */
export function fixtureOf(match: Match, recap: Recap = []): Fixture {
  const { id: matchId, week, laneNumber, sides } = match;
  const status = statusOfMatch(match, recap);
  return {
    matchId,
    week,
    laneNumber,
    status,
    teamIds: sides.map(({ teamId }) => teamId),
    playerIds: playerIdsOf(match),
    outcome: status === 'COMPLETE' ? outcomeOf(recap) : null,
  };
}

function outcomeOf(recap: Recap): Outcome {
  const scores = new Map<string, number[]>();
  for (const { seat, pins } of placesIn(recap).filter(counts)) {
    if (seat.playerId) scores.set(seat.playerId, [...(scores.get(seat.playerId) ?? []), pins]);
  }
  const sides = recap.map((side) => ({
    won: halvesOf(side, 'won'),
    lost: halvesOf(side, 'lost'),
    unearned: halvesOf(side, 'unearned'),
    pins: side.series.pins,
    pinsWithHandicap: side.series.pinsWithHandicap,
  }));
  return { games: recap[0]?.games.length ?? 0, sides, scores: [...scores] };
}

function placesIn(recap: Recap): Place[] {
  return recap.flatMap(({ games }) => games.flatMap(({ places }) => places));
}

function pick<T>(items: readonly T[], index: number | undefined): readonly T[] {
  return index === undefined ? items : items.slice(index, index + 1);
}
