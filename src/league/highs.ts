import type { Fixture, Outcome } from './fixture';
import type { League } from './league';

const HIGHS_KEPT = 3;

export interface High {
  /** A team's or a player's. */
  readonly holderId: string;
  readonly pins: number;
}

/** The best of one kind of score. Each holder is in it once. */
export interface HighList {
  readonly isTeams: boolean;
  readonly isSeries: boolean;
  readonly hasHandicap: boolean;
  /** For a season that was taken over: the first week that this list knows of, if it lacks those before. */
  readonly sinceWeek: number | null;
  readonly highs: readonly High[];
}

/** A holder's best game, series, game with handicap and series with handicap. */
type Bests = Map<string, number[]>;

/** What a season brought from before it was kept here. */
interface Past {
  readonly entries: League['entries'];
  readonly firstWeek: number;
}

/** Teams' lists and then bowlers', from those of these matches that are complete. */
export function highsIn(
  fixtures: readonly Fixture[],
  { entries, firstWeek }: Past = { entries: {}, firstWeek: 1 },
): HighList[] {
  const teams: Bests = new Map();
  const players: Bests = new Map();
  const carried = Object.entries(entries).flatMap(([id, entry]) =>
    entry?.priorGames || entry?.priorHighGame || entry?.priorHighSeries ? { id, ...entry } : [],
  );
  for (const { id, priorHighGame = 0, priorHighSeries = 0 } of carried)
    raise(players, id, [priorHighGame, priorHighSeries, 0, 0]);
  // Someone who has bowled only a game or two has no series.
  const isCarried = [
    carried.length > 0 && carried.every(({ priorHighGame }) => priorHighGame),
    carried.some(({ priorHighSeries }) => priorHighSeries) &&
      carried.every(({ priorHighGame, priorHighSeries }) => priorHighSeries ?? priorHighGame),
  ];
  for (const { teamIds, outcome } of fixtures) {
    if (!outcome) continue;
    outcome.sides.forEach(({ high, pins, pinsWithHandicap }, index) =>
      raise(teams, teamIds[index] ?? '', [high[0], pins, high[1], pinsWithHandicap]),
    );
    outcome.scores.forEach((bowled) => raise(players, bowled[0], bestsOf(bowled, outcome.games)));
  }
  return [teams, players].flatMap((bests) =>
    [0, 1, 2, 3].map((kind) => ({
      isTeams: bests === teams,
      isSeries: kind % 2 === 1,
      hasHandicap: kind >= 2,
      sinceWeek: firstWeek > 1 && !(bests === players && isCarried[kind]) ? firstWeek : null,
      highs: [...bests]
        .map(([holderId, figures]) => ({ holderId, pins: figures[kind] ?? 0 }))
        .filter(({ pins }) => pins > 0)
        .sort((a, b) => b.pins - a.pins)
        .slice(0, HIGHS_KEPT),
    })),
  );
}

/** Only all of a match's games make a series. */
function bestsOf({ 1: scores, 2: handicaps }: Outcome['scores'][number], games: number): number[] {
  let game = 0,
    series = 0,
    handicapGame = 0,
    handicapSeries = 0;
  for (let index = 0; index < scores.length; index++) {
    const pins = scores[index] ?? 0;
    const handicapped = pins + (handicaps[index] ?? 0);
    game = Math.max(game, pins);
    handicapGame = Math.max(handicapGame, handicapped);
    series += pins;
    handicapSeries += handicapped;
  }
  return scores.length === games
    ? [game, series, handicapGame, handicapSeries]
    : [game, 0, handicapGame, 0];
}

function raise(bests: Bests, holderId: string, figures: number[]): void {
  const best = bests.get(holderId);
  if (!best) bests.set(holderId, figures);
  else
    for (let kind = 0; kind < best.length; kind++)
      best[kind] = Math.max(best[kind] ?? 0, figures[kind] ?? 0);
}
