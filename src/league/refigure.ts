import type { Lineup } from '../match/match';
import { nightOf } from './calendar';
import type { Fixture, LeagueMatch } from './fixture';
import { organiserOf, type Season } from './season';

// A week that is typed in late changes its players' averages in the matches after it.

/** The season with one match's fixture replaced, and with only the matches that name any of its players. */
export function seasonAround(season: Season, entered: Fixture): Season {
  const playerIds = new Set(entered.playerIds);
  const others = season.fixtures.filter(
    (each) => each.matchId !== entered.matchId && each.playerIds?.some((id) => playerIds.has(id)),
  );
  return { ...season, fixtures: [entered, ...others] };
}

export function begunAfter({ league, fixtures }: Season, entered: Fixture): Fixture[] {
  const night = nightOf(league, entered);
  return fixtures.filter((each) => each.status !== 'SCHEDULED' && nightOf(league, each) > night);
}

/**
 * A match with these players' averages as the season now gives them; undefined if it would not change.
 * No scratch score moves, so no other average does.
 */
export function refigured(
  season: Season,
  match: LeagueMatch,
  playerIds: readonly string[],
): LeagueMatch | undefined {
  const organiser = organiserOf(season, match);
  let isChanged = false;
  const refigure = (lineup: Lineup | null): Lineup | null => {
    if (!lineup?.figures) return lineup;
    const { seats, figures } = lineup;
    const averages = organiser.figuresFor(seats).averages.map((fresh, at) => {
      const [seat, fixed = null] = [seats[at], figures.averages[at]];
      const isTheirs = seat?.average == null && playerIds.includes(seat?.playerId ?? '');
      isChanged ||= isTheirs && fresh !== fixed;
      return isTheirs ? fresh : fixed;
    });
    return { ...lineup, figures: { ...figures, averages } };
  };
  const sides = match.sides.map((side) => ({ ...side, lineups: side.lineups.map(refigure) }));
  return isChanged ? { ...match, sides } : undefined;
}
