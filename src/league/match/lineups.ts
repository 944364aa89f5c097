import { badInput, checkRange } from '../../checks';
import { checkHandicap } from '../../game/checks';
import type { Player } from '../../game/player';
import { averageOf, basisOf, bowledBefore } from '../averages';
import type { Fixture } from '../fixture';
import { type League, teamOf } from '../league';
import { checkFigure, type Format } from '../rules';
import {
  type Figures,
  type FixedMatch,
  isFixed,
  type Lineup,
  type Match,
  type Seat,
  type Side,
  sideOf,
  withSide,
} from './match';

/** A league as it stands. */
export interface Season {
  readonly league: League;
  /** By week and lane. */
  readonly fixtures: readonly Fixture[];
  /** Everyone whom it has ever named, by id. */
  readonly players: ReadonlyMap<string, Player>;
}

export type BegunMatch = Match<Lineup> & { readonly format: Format };

/** Writes the format and the line-ups into a match, so that the league's changes leave them alone. */
export function begin(match: Match, league: League): BegunMatch {
  const { teamSize, games, ruleset, crossLane } = match.format ?? league.rules;
  const given = (side: Side, index: number): Lineup | undefined =>
    side.lineups[index]?.seats.length === teamSize ? side.lineups[index] : undefined;

  const fromRoster = ({ teamId }: Side, index: number): Lineup => {
    // The other side may have borrowed someone who has since joined this roster.
    const taken = match.sides
      .flatMap((side) => given(side, index)?.seats ?? [])
      .map(({ playerId }) => playerId);
    const roster = teamOf(league, teamId).roster.filter((playerId) => !taken.includes(playerId));
    const seats = Array.from({ length: teamSize }, (_, position) => ({
      playerId: roster[position] ?? null,
    }));
    return { seats, gameId: null, figures: null };
  };
  const sides = match.sides.map((side) => ({
    ...side,
    lineups: Array.from(
      { length: games },
      (_, index) => given(side, index) ?? fromRoster(side, index),
    ),
  }));
  return { ...match, format: { teamSize, games, ruleset, crossLane }, sides };
}

/** Begins a match, and gives each line-up that has none the figures from earlier weeks. */
export function fix(match: Match, { league, fixtures }: Season): FixedMatch {
  if (isFixed(match)) return match;
  const bowled = bowledBefore(fixtures, match.week);
  const { handicapPercent, handicapBasis, handicapMax, absentPenalty, vacancyScore } = league.rules;
  const figuresOf = ({ seats }: Lineup): Figures => ({
    terms: { handicapPercent, handicapBasis, handicapMax, absentPenalty, vacancyScore },
    averages: seats.map(({ playerId }) =>
      playerId === null ? null : averageOf(league, playerId, bowled.get(playerId)),
    ),
    bases: seats.map(({ playerId }) => basisOf(league, playerId)),
  });
  const begun = begin(match, league);
  const sides = begun.sides.map((side) => ({
    ...side,
    lineups: side.lineups.map((lineup) => ({
      ...lineup,
      figures: lineup.figures ?? figuresOf(lineup),
    })),
  }));
  return { ...begun, sides };
}

export interface LineupInput {
  readonly teamId: string;
  readonly places: readonly Partial<Omit<Seat, 'entered'>>[];
  readonly fromGame: number;
}

/** Entered scores stay with their places. Figures that were fixed are worked out afresh. */
export function withLineup(
  match: Match,
  season: Season,
  { teamId, places, fromGame }: LineupInput,
): Match {
  const { teamSize, games } = match.format ?? season.league.rules;
  const side = sideOf(match, teamId);
  checkRange('fromGame', fromGame, 1, games);
  if (places.length !== teamSize)
    throw badInput(`A line-up has ${teamSize} places in this match, not ${places.length}.`);

  const rivals = begin(match, season.league).sides.find((each) => each.teamId !== teamId);
  const lineups = Array.from({ length: games }, (_, index) => {
    const before = side.lineups[index] ?? null;
    if (index + 1 < fromGame) return before;
    const seats = places.map(({ playerId = null, average, handicap }, position) => ({
      playerId,
      average: checkFigure('An average', average),
      // Some leagues take pins from bowlers who are above the basis.
      handicap: handicap == null ? null : checkHandicap(handicap),
      entered: before?.seats[position]?.entered,
    }));
    checkEachOnce([...seats, ...(rivals?.lineups[index]?.seats ?? [])], index + 1, season);
    return { seats, gameId: before?.gameId ?? null, figures: null };
  });
  const changed = withSide(match, { ...side, lineups });
  return isFixed(match) ? fix(changed, season) : changed;
}

function checkEachOnce(seats: readonly Seat[], game: number, { players }: Season): void {
  const ids = seats.flatMap(({ playerId }) => playerId ?? []);
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice) throw badInput(`${players.get(twice)?.name} would fill two places in game ${game}.`);
}
