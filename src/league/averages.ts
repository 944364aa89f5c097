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

/** By player: what they brought from earlier in the season, and their games in those of these matches that are complete. */
export function bowledIn(
  { entries }: League,
  fixtures: readonly Fixture[],
): (playerId: string) => Bowled {
  const byPlayer = new Map<string, Bowled>();
  const bowledBy = (playerId: string): Bowled => {
    const known = byPlayer.get(playerId);
    if (known) return known;
    const { priorGames: games = 0, priorPins: pins = 0 } = entries[playerId] ?? {};
    const bowled = { games, pins, highGame: null, highSeries: null };
    byPlayer.set(playerId, bowled);
    return bowled;
  };
  for (const { outcome } of fixtures) {
    // Without iterators, which are slow until a server has warmed up.
    outcome?.scores.forEach(({ 0: playerId, 1: scores }) => {
      const bowled = bowledBy(playerId);
      const series = sum(scores);
      bowled.games += scores.length;
      bowled.pins += series;
      bowled.highGame = Math.max(bowled.highGame ?? 0, ...scores);
      if (scores.length === outcome.games)
        bowled.highSeries = Math.max(bowled.highSeries ?? 0, series);
    });
  }
  return bowledBy;
}

/** Whether their own games have taken over from their entering average, if they had one. */
export function isEstablished(league: League, playerId: string, { games }: Bowled): boolean {
  const hasEntering = league.entries[playerId]?.enteringAverage != null;
  return games >= (hasEntering ? league.rules.gamesToEstablish : 1);
}

/** Null for a new bowler, who has neither an entering average nor a game. */
export function averageOf(league: League, playerId: string, bowled: Bowled): number | null {
  if (isEstablished(league, playerId, bowled)) return Math.floor(bowled.pins / bowled.games);
  return league.entries[playerId]?.enteringAverage ?? null;
}

export function basisOf(league: League, playerId: string | null): number {
  return league.entries[playerId ?? '']?.handicapBasis ?? league.rules.handicapBasis;
}
