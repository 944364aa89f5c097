import type { Game } from '../game/game';
import { type FixedMatch, type Match, playerIdsOf } from '../match/match';
import { counts } from '../match/places';
import type { Halves } from '../match/points';
import {
  halvesOf,
  type MatchStatus,
  placesIn,
  type Recap,
  recapOf,
  statusOfMatch,
} from '../match/recap';

/** A match with its place in a league's schedule. */
export interface LeagueMatch extends Match {
  readonly leagueId: string;
  readonly week: number;
  /** In a bye that has begun: the team whose withdrawal made it one. */
  readonly withdrawnTeamId?: string;
}

/** All that a league needs of a match, so that standings and averages replay no game. Stored as JSON. */
export interface Fixture {
  readonly matchId: string;
  readonly week: number;
  readonly laneNumber: number;
  readonly status: MatchStatus;
  readonly teamIds: readonly string[];
  /** Whom its line-ups name; null while both follow their rosters. */
  readonly playerIds: readonly string[] | null;
  /** Null until it is complete. */
  readonly outcome: Outcome | null;
}

export interface Outcome {
  /** How many the series had. */
  readonly games: number;
  /** In the order of `teamIds`. */
  readonly sides: readonly SideOutcome[];
  /** Each player's games that count, the handicap of each, and any average that the line-up gave them. */
  readonly scores: readonly (readonly [
    playerId: string,
    scores: readonly number[],
    handicaps: readonly number[],
    typedAverage?: number,
  ])[];
}

export interface SideOutcome {
  readonly won: Halves;
  readonly lost: Halves;
  readonly unearned: Halves;
  readonly pins: number;
  readonly pinsWithHandicap: number;
  /** The team's best game, scratch and with handicap. */
  readonly high: readonly [number, number];
}

/** A match as it is stored. */
export interface MatchRecord {
  readonly match: LeagueMatch;
  readonly fixture: Fixture;
}

/** A match keeps the figures of `figured` once it is complete, if its games have not fixed them before. */
export function recordOf(
  match: LeagueMatch,
  figured: FixedMatch,
  games: readonly Game[],
): MatchRecord {
  const recap = recapOf(figured, games);
  const isComplete = statusOfMatch(match, recap) === 'COMPLETE';
  const kept = isComplete ? { ...match, ...figured, wasComplete: true } : match;
  return { match: kept, fixture: fixtureOf(kept, recap) };
}

/** A match that has not begun needs no recap. */
export function fixtureOf(match: LeagueMatch, recap: Recap = []): Fixture {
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
  const scores = new Map<string, Outcome['scores'][number]>();
  for (const { seat, pins, handicap } of placesIn(recap).filter(counts)) {
    const playerId = seat.playerId ?? '';
    const [, games = [], handicaps = []] = scores.get(playerId) ?? [];
    const own = [playerId, [...games, pins], [...handicaps, handicap]] as const;
    scores.set(playerId, seat.average == null ? own : [...own, seat.average]);
  }
  const sides = recap.map((side) => ({
    won: halvesOf(side, 'won'),
    lost: halvesOf(side, 'lost'),
    unearned: halvesOf(side, 'unearned'),
    pins: side.series.pins,
    pinsWithHandicap: side.series.pinsWithHandicap,
    high: [
      Math.max(...side.games.map(({ result }) => result.pins)),
      Math.max(...side.games.map(({ result }) => result.pinsWithHandicap)),
    ] as const,
  }));
  return { games: recap[0]?.games.length ?? 0, sides, scores: [...scores.values()] };
}
