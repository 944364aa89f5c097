import { sum } from '../game/totals';
import type { Fixture } from './fixture';
import type { League } from './league';

/** A member's games that count. */
export interface Bowled {
  /** Their own, or else the one that a line-up gave them for their first games, as for a walk-in. */
  enteringAverage: number | null;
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
    const entry = entries[playerId];
    const bowled = {
      enteringAverage: entry?.enteringAverage ?? null,
      games: entry?.priorGames ?? 0,
      pins: entry?.priorPins ?? 0,
      highGame: entry?.priorHighGame ?? null,
      highSeries: entry?.priorHighSeries ?? null,
    };
    byPlayer.set(playerId, bowled);
    return bowled;
  };
  for (const { outcome } of fixtures) {
    // Without iterators, which are slow until a server has warmed up.
    outcome?.scores.forEach(({ 0: playerId, 1: scores, 3: typed }) => {
      const bowled = bowledBy(playerId);
      const series = sum(scores);
      if (bowled.games === 0) bowled.enteringAverage ??= typed ?? null;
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
export function isEstablished({ rules }: League, { games, enteringAverage }: Bowled): boolean {
  return games >= (enteringAverage === null ? 1 : rules.gamesToEstablish);
}

/** Null for a new bowler, who has neither an entering average nor a game. */
export function averageOf(league: League, bowled: Bowled): number | null {
  return isEstablished(league, bowled)
    ? Math.floor(bowled.pins / bowled.games)
    : bowled.enteringAverage;
}

export function basisOf(league: League, playerId: string | null): number {
  return league.entries[playerId ?? '']?.handicapBasis ?? league.rules.handicapBasis;
}
