import { checkHandicap } from '../game/checks';
import { type Game, isInProgress } from '../game/game';
import { badInput, checkRange, needsArgument } from '../refusal/checks';
import { begin, type Organiser } from './figures';
import { isSideFixed, type Lineup, type Match, type Seat, sideOf, withSide } from './match';
import { isPaused } from './places';
import { checkPins } from './rules';

export interface PlaceInput extends Partial<Pick<Seat, 'playerId' | 'average' | 'handicap'>> {
  readonly refigure?: boolean | null;
}

export interface LineupInput {
  readonly teamId: string;
  readonly places: readonly PlaceInput[];
  /** Figures for players who stand only in games before `fromGame`. */
  readonly others?: readonly PlaceInput[] | null;
  readonly fromGame?: number | null;
  readonly refigure?: boolean | null;
}

/** Entered scores stay with their places. Figures stay with their players, and change wherever those stand. */
export function withLineup(
  match: Match,
  organiser: Organiser,
  games: readonly Game[],
  input: LineupInput,
): Match {
  const { teamId, refigure } = input;
  const begun = begin(match, organiser);
  const [stored, { lineups: before }] = [sideOf(match, teamId), sideOf(begun, teamId)];
  const places = checkPlaces(input.places, begun.format.teamSize).map((place) => ({
    ...place,
    refigure: refigure || place.refigure,
  }));
  const fromGame = checkRange(
    'fromGame',
    input.fromGame ?? firstOpenGame(before, games, places),
    1,
    before.length,
  );

  const retyped = [...input.places, ...checkFigures(input.others ?? [])].filter(
    (each) =>
      each.playerId &&
      (each.average != null || each.refigure || (each.handicap != null && input.fromGame == null)),
  );
  const rivals = begun.sides.find((each) => each.teamId !== teamId);
  const isFixed = isSideFixed(stored);
  const lineups = before.map((lineup, index) => {
    if (index + 1 < fromGame) {
      const standing = lineup.seats.map(
        ({ playerId }) => retyped.find((each) => each.playerId === playerId) ?? { playerId },
      );
      const isRetyped = standing.some((each) => retyped.includes(each));
      const kept = isRetyped
        ? refill(lineup, before, standing, organiser)
        : (stored.lineups[index] ?? null);
      if (!kept || !isFixed) return kept && { ...kept, figures: null };
      return refigure && input.fromGame == null
        ? { ...kept, figures: organiser.figuresFor(kept.seats) }
        : kept;
    }
    const next = refill(lineup, before, places, organiser);
    checkEachOnce([...next.seats, ...(rivals?.lineups[index]?.seats ?? [])], index + 1, organiser);
    if (!isFixed) return { ...next, figures: null };
    return refigure ? { ...next, figures: organiser.figuresFor(next.seats) } : next;
  });
  return withSide(match, { ...stored, lineups });
}

function checkPlaces(places: readonly PlaceInput[], teamSize: number): readonly PlaceInput[] {
  if (places.length !== teamSize)
    throw badInput(`A line-up has ${teamSize} places in this match, not ${places.length}.`);
  return checkFigures(places);
}

function checkFigures(places: readonly PlaceInput[]): readonly PlaceInput[] {
  for (const { average, handicap } of places) {
    checkPins('An average', average);
    // Some leagues take pins from bowlers who are above the basis.
    if (handicap != null) checkHandicap(handicap);
  }
  return places;
}

/** The first game from which these places give nobody another player's balls or score. */
function firstOpenGame(
  lineups: readonly Lineup[],
  games: readonly Game[],
  places: readonly PlaceInput[],
): number {
  const lastClosed = lineups.findLastIndex(({ seats, gameId }) => {
    const game = games.find(({ id }) => id === gameId);
    const hasEnded = game && !isInProgress(game) && !isPaused(game);
    return seats.some(
      ({ playerId, entered }, position) =>
        playerId !== (places[position]?.playerId ?? null) &&
        (hasEnded || entered != null || game?.bowlers[position]?.scorecard.notation),
    );
  });
  if (lastClosed + 1 < lineups.length) return lastClosed + 2;
  throw needsArgument(
    'fromGame',
    `Game ${lineups.length}, the last, has a result or a ball in a place that would change hands. To credit it to the new line-up, give fromGame.`,
  );
}

/** One game's line-up with these places. A player keeps the figures that they have in this game, or else in another. */
function refill(
  lineup: Lineup,
  all: readonly Lineup[],
  places: readonly PlaceInput[],
  organiser: Organiser,
): Lineup {
  const known = [lineup, ...all].flatMap(({ seats, figures }) =>
    seats.map((seat, at) => ({ seat, average: figures?.averages[at], basis: figures?.bases[at] })),
  );
  const filled = places.map(({ playerId = null, average, handicap, refigure }, position) => {
    const isSame = ({ seat }: (typeof known)[number], at: number): boolean =>
      seat.playerId === playerId && (playerId !== null || at === position);
    const kept = refigure ? undefined : known.find(isSame);
    const seat: Seat = {
      ...lineup.seats[position],
      playerId,
      average: average ?? kept?.seat.average ?? null,
      handicap: handicap ?? (average == null ? kept?.seat.handicap : null) ?? null,
    };
    return { seat, kept };
  });
  const seats = filled.map(({ seat }) => seat);
  const fresh = organiser.figuresFor(seats);
  const rules = lineup.figures?.rules ?? fresh.rules;
  if (rules.handicapMethod === 'TEAM_DIFFERENCE' && places.some(({ handicap }) => handicap))
    throw badInput('This league gives its handicap to the team, so give an average instead.');
  const figures = {
    rules,
    averages: filled.map(({ kept }, at) => (kept ? kept.average : fresh.averages[at]) ?? null),
    bases: filled.map(({ kept }, at) => kept?.basis ?? fresh.bases[at] ?? rules.handicapBasis),
  };
  return { ...lineup, seats, figures };
}

function checkEachOnce(seats: readonly Seat[], game: number, { players }: Organiser): void {
  const ids = seats.flatMap(({ playerId }) => playerId ?? []);
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice) throw badInput(`${players.get(twice)?.name} would fill two places in game ${game}.`);
}

/** `after`, with a new version for each side whose players or typed figures are not as they were. */
export function withLineupVersions<Whole extends Match>(
  before: Match,
  after: Whole,
  organiser: Organiser,
): Whole {
  const lineupsIn = (match: Match, teamId: string): string | undefined =>
    begin(match, organiser)
      .sides.find((side) => side.teamId === teamId)
      ?.lineups.flatMap(({ seats }) =>
        seats.flatMap(({ playerId, average, handicap }) => [playerId, average, handicap]),
      )
      .join();
  const sides = after.sides.map((side) => {
    const version = before.sides.find(({ teamId }) => teamId === side.teamId)?.lineupVersion ?? 1;
    const next = version + Number(lineupsIn(before, side.teamId) !== lineupsIn(after, side.teamId));
    return next > 1 ? { ...side, lineupVersion: next } : side;
  });
  return { ...after, sides };
}
