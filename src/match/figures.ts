import type { Player } from '../game/player';
import {
  type Figures,
  type FixedMatch,
  isFixed,
  type Lineup,
  type Match,
  type Seat,
  type Side,
} from './match';
import type { Format } from './rules';

/** What a match needs from whoever runs it, such as a league. */
export interface Organiser {
  /** For a match that has not begun. */
  readonly format: Format;
  /** By id: at least everyone whom the match names. */
  readonly players: ReadonlyMap<string, Player>;
  /** Players' ids, in their usual order. */
  rosterOf(teamId: string): readonly string[];
  figuresFor(seats: readonly Seat[]): Figures;
}

export type BegunMatch = Match<Lineup> & { readonly format: Format };

/** Writes the format and the line-ups into a match, so that the organiser's changes leave them alone. */
export function begin(match: Match, organiser: Organiser): BegunMatch {
  const { teamSize, games, ruleset, crossLane, strikeAt, legalLineup } =
    match.format ?? organiser.format;
  const given = (side: Side, index: number): Lineup | undefined =>
    side.lineups[index]?.seats.length === teamSize ? side.lineups[index] : undefined;

  const fromRoster = ({ teamId }: Side, index: number): Lineup => {
    // The other side may have borrowed someone who has since joined this roster.
    const taken = match.sides
      .flatMap((side) => given(side, index)?.seats ?? [])
      .map(({ playerId }) => playerId);
    const roster = organiser.rosterOf(teamId).filter((playerId) => !taken.includes(playerId));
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
  const format = match.format ?? { teamSize, games, ruleset, crossLane, strikeAt, legalLineup };
  return { ...match, format, sides };
}

/** Begins a match, and gives the organiser's figures to each line-up that has none. */
export function fixFigures(match: Match, organiser: Organiser): FixedMatch {
  if (isFixed(match)) return match;
  const begun = begin(match, organiser);
  const sides = begun.sides.map((side) => ({
    ...side,
    lineups: side.lineups.map((lineup) => ({
      ...lineup,
      figures: lineup.figures ?? organiser.figuresFor(lineup.seats),
    })),
  }));
  return { ...begun, sides };
}
