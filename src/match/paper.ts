import { badInput, checkRange } from '../refusal/checks';
import { begin, type Organiser } from './figures';
import { type Lineup, type Match, type Seat, type Side, sideOf, withSide } from './match';
import { checkPins } from './rules';

// What the secretary enters by hand. Taking back what was never entered does not begin a match.

export interface ScoreInput {
  readonly game: number;
  readonly position: number;
  readonly pins?: number | null;
  readonly absent?: boolean | null;
}

export function withScores(
  match: Match,
  organiser: Organiser,
  { teamId, scores }: { readonly teamId: string; readonly scores: readonly ScoreInput[] },
  enteredAt: number,
): Match {
  const side = sideOf(begin(match, organiser), teamId);
  const lineups = [...side.lineups];
  for (const [index, score] of scores.entries()) {
    const { game, position } = score;
    const lineup = lineups[checkRange('A game', game, 1, lineups.length) - 1];
    const seat = lineup?.seats[checkRange('A position', position, 1, lineup.seats.length) - 1];
    if (!lineup || !seat) continue;
    if (scores.findIndex((each) => each.game === game && each.position === position) < index) {
      throw badInput(`Position ${position} of game ${game} is given twice.`);
    }
    const entered = entryOf(score, seat);
    if (entered === (seat.entered ?? null)) continue;
    const next = { ...seat, entered, enteredAt };
    lineups[game - 1] = { ...lineup, seats: lineup.seats.with(position - 1, next) };
  }
  const isChanged = lineups.some((lineup, index) => lineup !== side.lineups[index]);
  return isChanged ? withBegunSide(match, organiser, { ...side, lineups }) : match;
}

function entryOf({ game, position, pins, absent }: ScoreInput, seat: Seat): Seat['entered'] {
  const place = `Position ${position} of game ${game}`;
  if (absent && pins != null) throw badInput(`${place} can have pins or be absent, not both.`);
  if (pins != null && seat.playerId === null)
    throw badInput(`${place} is vacant. Fill it in the line-up first.`);
  return absent ? 'absent' : checkPins('A score', pins);
}

export function withForfeit(
  match: Match,
  organiser: Organiser,
  teamId: string,
  hasForfeited: boolean,
): Match {
  const side = sideOf(begin(match, organiser), teamId);
  if (side.hasForfeited === hasForfeited) return match;
  return withBegunSide(match, organiser, { ...side, hasForfeited });
}

/** For a player who has turned up after all: takes back the absences entered for them in some line-ups. */
export function withoutAbsences<Whole extends Match>(
  match: Whole,
  playerId: string | null,
  isAhead: (lineup: Lineup, game: number) => boolean,
): Whole {
  const present = (seat: Seat): Seat =>
    seat.playerId === playerId && seat.entered === 'absent' ? { ...seat, entered: null } : seat;
  const sides = match.sides.map((side) => ({
    ...side,
    lineups: side.lineups.map((lineup, index) =>
      lineup && isAhead(lineup, index + 1)
        ? { ...lineup, seats: lineup.seats.map(present) }
        : lineup,
    ),
  }));
  return { ...match, sides };
}

/** The other side goes on following its roster. */
function withBegunSide(match: Match, organiser: Organiser, side: Side<Lineup>): Match {
  return withSide({ ...match, format: begin(match, organiser).format }, side);
}
