import type { Player } from '../game/player';
import { fixFigures, type Organiser } from '../match/figures';
import type { FixedMatch } from '../match/match';
import { averageOf, basisOf, type Bowled, bowledIn } from './averages';
import { nightOf, type Slot } from './calendar';
import type { Fixture, LeagueMatch } from './fixture';
import { type League, teamOf } from './league';

/** A league as it stands. */
export interface Season {
  readonly league: League;
  /** By week and lane, as they will be bowled. */
  readonly fixtures: readonly Fixture[];
  /** The same with the withdrawn teams still in them. */
  readonly storedFixtures: readonly Fixture[];
  /** Everyone whom it has ever named, by id. */
  readonly players: ReadonlyMap<string, Player>;
}

/** What the league gives one of its matches: its rosters, and averages from the matches before it. */
export function organiserOf(
  season: Season,
  { id: matchId, week }: Pick<LeagueMatch, 'id' | 'week'>,
): Organiser {
  const { league, players } = season;
  const {
    handicapMethod,
    handicapPercent,
    handicapBasis,
    handicapMax,
    absentPenalty,
    vacancyScore,
  } = league.rules;
  let bowledBy: ((playerId: string) => Bowled) | undefined;
  const averageFor = (playerId: string): number | null => {
    bowledBy ??= bowledIn(league, completeBefore(season, { matchId, week }));
    return averageOf(league, bowledBy(playerId));
  };
  return {
    format: league.rules,
    players,
    rosterOf: (teamId) => teamOf(league, teamId).roster,
    figuresFor: (seats) => ({
      rules: {
        handicapMethod,
        handicapPercent,
        handicapBasis,
        handicapMax,
        absentPenalty,
        vacancyScore,
      },
      averages: seats.map(({ playerId }) => (playerId === null ? null : averageFor(playerId))),
      bases: seats.map(({ playerId }) => basisOf(league, playerId)),
    }),
  };
}

/** A match with the figures that it has fixed, or else with those that it would fix now. */
export function figuredIn(season: Season, match: LeagueMatch): FixedMatch {
  return fixFigures(match, organiserOf(season, match));
}

function completeBefore({ league, fixtures }: Season, slot: Slot): Fixture[] {
  const night = nightOf(league, slot);
  return fixtures.filter((each) => each.outcome && nightOf(league, each) < night);
}
