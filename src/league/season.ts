import type { Player } from '../game/player';
import type { Organiser } from '../match/lineups';
import { averageOf, basisOf, type Bowled, bowledBefore } from './averages';
import type { Fixture } from './fixture';
import { type League, teamOf } from './league';

/** A league as it stands. */
export interface Season {
  readonly league: League;
  /** By week and lane. */
  readonly fixtures: readonly Fixture[];
  /** Everyone whom it has ever named, by id. */
  readonly players: ReadonlyMap<string, Player>;
}

/** What the league gives a match of this week: its rosters, and averages from the weeks before. */
export function organiserOf({ league, fixtures, players }: Season, week: number): Organiser {
  const { handicapPercent, handicapBasis, handicapMax, absentPenalty, vacancyScore } = league.rules;
  let bowled: ReadonlyMap<string, Bowled> | undefined;
  const averageFor = (playerId: string): number | null =>
    averageOf(league, playerId, (bowled ??= bowledBefore(fixtures, week)).get(playerId));
  return {
    format: league.rules,
    players,
    rosterOf: (teamId) => teamOf(league, teamId).roster,
    figuresFor: (seats) => ({
      terms: { handicapPercent, handicapBasis, handicapMax, absentPenalty, vacancyScore },
      averages: seats.map(({ playerId }) => (playerId === null ? null : averageFor(playerId))),
      bases: seats.map(({ playerId }) => basisOf(league, playerId)),
    }),
  };
}
