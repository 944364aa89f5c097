// Pressing Start decides nothing: until its first ball, a match counts as one from paper.
import type { Game } from '../game/game';
import type { Organiser } from './figures';
import type { Lineup, Match, Seat } from './match';

export function hasBall({ bowlers }: Game): boolean {
  return bowlers.some(({ scorecard }) => scorecard.notation !== '');
}

/** Whether a match has fixed its figures only by being started. */
export function isOnlyStarted({ wasComplete }: Match, games: readonly Game[]): boolean {
  return games.length > 0 && !wasComplete && !games.some(hasBall);
}

/** With the figures that it would fix now in the place of those that it has. */
export function withFreshFigures<Whole extends Match>(match: Whole, organiser: Organiser): Whole {
  const fresh = (lineup: Lineup | null): Lineup | null =>
    lineup?.figures ? { ...lineup, figures: organiser.figuresFor(lineup.seats) } : lineup;
  return {
    ...match,
    sides: match.sides.map((side) => ({ ...side, lineups: side.lineups.map(fresh) })),
  };
}

/** As if it had never been started. What was typed into it stays. */
export function withoutStart<Whole extends Match>(match: Whole, organiser: Organiser): Whole {
  const sides = match.sides.map((side) => {
    const roster = organiser.rosterOf(side.teamId);
    const lineups = side.lineups.map(
      (each) => each && { seats: each.seats, gameId: null, figures: null },
    );
    const isUsual = ({ playerId, average, handicap, entered }: Seat, at: number): boolean =>
      playerId === (roster[at] ?? null) && (average ?? handicap ?? entered) == null;
    const followsRoster = lineups.every((each) => each?.seats.every(isUsual) ?? true);
    return { ...side, lastGameId: null, lineups: followsRoster ? [] : lineups };
  });
  const hasPaper = sides.some(
    ({ hasForfeited, lineups }) =>
      hasForfeited || lineups.some((each) => each?.seats.some(({ entered }) => entered != null)),
  );
  return { ...match, format: hasPaper ? match.format : null, gameNumber: 0, sides };
}
