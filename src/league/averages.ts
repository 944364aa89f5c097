import { sum } from '../game/totals';
import type { Fixture } from './fixture';
import type { League } from './league';

/** A member's games that count. */
export interface Bowled {
  games: number;
  pins: number;
  highGame: number | null;
  highSeries: number | null;
}

export const NOTHING_BOWLED: Readonly<Bowled> = {
  games: 0,
  pins: 0,
  highGame: null,
  highSeries: null,
};

/** By player, from the complete matches before this week. */
export function bowledBefore(
  fixtures: readonly Fixture[],
  week = Infinity,
): ReadonlyMap<string, Bowled> {
  const byPlayer = new Map<string, Bowled>();
  for (const { week: played, outcome } of fixtures) {
    if (!outcome || played >= week) continue;
    for (const [playerId, scores] of outcome.scores) {
      const bowled = byPlayer.get(playerId) ?? { ...NOTHING_BOWLED };
      const series = sum(scores);
      bowled.games += scores.length;
      bowled.pins += series;
      bowled.highGame = Math.max(bowled.highGame ?? 0, ...scores);
      if (scores.length === outcome.games)
        bowled.highSeries = Math.max(bowled.highSeries ?? 0, series);
      byPlayer.set(playerId, bowled);
    }
  }
  return byPlayer;
}

/** Null for a new bowler, who has neither an entering average nor a game. */
export function averageOf(
  league: League,
  playerId: string,
  { games, pins }: Bowled = NOTHING_BOWLED,
): number | null {
  const entering = league.entries[playerId]?.enteringAverage ?? null;
  const isOwn = games >= (entering === null ? 1 : league.rules.gamesToEstablish);
  return isOwn ? Math.floor(pins / games) : entering;
}

export function basisOf(league: League, playerId: string | null): number {
  return league.entries[playerId ?? '']?.handicapBasis ?? league.rules.handicapBasis;
}
