import { badInput, checkRange } from '../refusal/checks';
import { type Game, isInProgress } from '../game/game';
import { checkPins } from './rules';
import { begin, type Organiser } from './lineups';
import { type Lineup, type Match, type Seat, sideOf, withSide } from './match';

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
  teamId: string,
  scores: readonly ScoreInput[],
): Match {
  const begun = begin(match, organiser);
  const side = sideOf(begun, teamId);
  const lineups = [...side.lineups];
  for (const [index, score] of scores.entries()) {
    const { game, position } = score;
    const lineup = lineups[checkRange('A game', game, 1, lineups.length) - 1];
    const seat = lineup?.seats[checkRange('A position', position, 1, lineup.seats.length) - 1];
    if (!lineup || !seat) continue;
    if (scores.findIndex((each) => each.game === game && each.position === position) < index) {
      throw badInput(`Position ${position} of game ${game} is given twice.`);
    }
    const entered = entryOf(score, lineup, seat);
    lineups[game - 1] = { ...lineup, seats: lineup.seats.with(position - 1, { ...seat, entered }) };
  }
  const entersAny = scores.some(({ pins, absent }) => pins != null || absent);
  return match.format || entersAny ? withSide(begun, { ...side, lineups }) : match;
}

function entryOf(
  { game, position, pins, absent }: ScoreInput,
  lineup: Lineup,
  seat: Seat,
): Seat['entered'] {
  const place = `Position ${position} of game ${game}`;
  if (absent && pins != null) throw badInput(`${place} can have pins or be absent, not both.`);
  if (absent && lineup.gameId)
    throw badInput(
      `Game ${game} was started on the lanes, so withdraw the bowler from it instead.`,
    );
  if (pins != null && seat.playerId === null)
    throw badInput(`${place} is vacant. Fill it in the line-up first.`);
  return absent ? 'absent' : checkPins('A score', pins);
}

export function withForfeit(
  match: Match,
  organiser: Organiser,
  games: readonly Game[],
  teamId: string,
  hasForfeited: boolean,
): Match {
  const begun = begin(match, organiser);
  const side = sideOf(begun, teamId);
  const isBowling = games.some(
    (game) => isInProgress(game) && side.lineups.some(({ gameId }) => gameId === game.id),
  );
  if (hasForfeited && isBowling)
    throw badInput('That side has a game in progress. Stop that game first.');
  return match.format || hasForfeited ? withSide(begun, { ...side, hasForfeited }) : match;
}
