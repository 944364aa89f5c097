import { badInput, checkRange } from '../refusal/checks';
import { checkHandicap } from '../game/checks';
import type { Player } from '../game/player';
import { checkPins, type Format } from './rules';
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
  const { teamSize, games, ruleset, crossLane } = match.format ?? organiser.format;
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
  return { ...match, format: { teamSize, games, ruleset, crossLane }, sides };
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

export interface LineupInput {
  readonly teamId: string;
  readonly places: readonly Partial<Omit<Seat, 'entered'>>[];
  readonly fromGame: number;
}

/** Entered scores stay with their places. Figures that were fixed are worked out afresh. */
export function withLineup(
  match: Match,
  organiser: Organiser,
  { teamId, places, fromGame }: LineupInput,
): Match {
  const { teamSize, games } = match.format ?? organiser.format;
  const side = sideOf(match, teamId);
  checkRange('fromGame', fromGame, 1, games);
  if (places.length !== teamSize)
    throw badInput(`A line-up has ${teamSize} places in this match, not ${places.length}.`);

  const rivals = begin(match, organiser).sides.find((each) => each.teamId !== teamId);
  const lineups = Array.from({ length: games }, (_, index) => {
    const before = side.lineups[index] ?? null;
    if (index + 1 < fromGame) return before;
    const seats = places.map(({ playerId = null, average, handicap }, position) => ({
      playerId,
      average: checkPins('An average', average),
      // Some leagues take pins from bowlers who are above the basis.
      handicap: handicap == null ? null : checkHandicap(handicap),
      entered: before?.seats[position]?.entered,
    }));
    checkEachOnce([...seats, ...(rivals?.lineups[index]?.seats ?? [])], index + 1, organiser);
    return { seats, gameId: before?.gameId ?? null, figures: null };
  });
  const changed = withSide(match, { ...side, lineups });
  return isFixed(match) ? fixFigures(changed, organiser) : changed;
}

/** The first place with an entered score that a new line-up would give to someone else, or figure anew. */
export function enteredPlaceChanged(
  before: Match,
  { teamId, places, fromGame }: LineupInput,
): { game: number; position: number } | undefined {
  for (const [index, lineup] of sideOf(before, teamId).lineups.entries()) {
    const changed = (index + 1 < fromGame ? [] : (lineup?.seats ?? [])).findIndex(
      (seat, position) =>
        seat.entered != null &&
        (['playerId', 'average', 'handicap'] as const).some(
          (fact) => (seat[fact] ?? null) !== (places[position]?.[fact] ?? null),
        ),
    );
    if (changed !== -1) return { game: index + 1, position: changed + 1 };
  }
  return undefined;
}

function checkEachOnce(seats: readonly Seat[], game: number, { players }: Organiser): void {
  const ids = seats.flatMap(({ playerId }) => playerId ?? []);
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice) throw badInput(`${players.get(twice)?.name} would fill two places in game ${game}.`);
}
