import type { BallInput } from '../../../schema/documents';
import { type Ball, type Game, PIN_ROWS, type Turn } from '../shared/sheet';

// Only enough of the rules to label and disable buttons. The server judges every ball.

export interface Deck {
  readonly pinsLeft: number;
  /** Unset if only their count is known. */
  readonly standing?: readonly number[] | null;
  readonly isFreshRack: boolean;
}

const FRESH: Deck = { pinsLeft: 10, standing: PIN_ROWS.flat(), isFreshRack: true };

export function deckOfTurn(game: Game, turn: Turn): Deck {
  const bowler = game.bowlers.find(({ id }) => id === turn.bowler.id);
  const last = bowler?.scorecard.frames[turn.frameNumber - 1]?.balls[turn.ballNumber - 2];
  return { ...turn, isFreshRack: !last || clearsRack(last.mark) };
}

export interface Draft {
  readonly marks: readonly Pick<Ball, 'mark' | 'isSplit'>[];
  /** Null once the frame can take no more balls. */
  readonly deck: Deck | null;
}

/** How a frame that is being entered again looks so far. */
export function draftOf(frameNumber: number, balls: readonly BallInput[]): Draft {
  let deck = FRESH;
  const marks = balls.map(({ pins, standing, foul }) => {
    const fell = foul ? 0 : (pins ?? deck.pinsLeft - (standing?.length ?? 0));
    const mark = foul ? 'F' : markOf(deck, fell);
    const isRackOver = clearsRack(mark) || !deck.isFreshRack;
    deck = isRackOver ? FRESH : { pinsLeft: 10 - fell, standing, isFreshRack: false };
    return { mark, isSplit: false };
  });
  const mayFill = frameNumber === 10 && marks.some(({ mark }) => clearsRack(mark));
  const isOver = mayFill ? marks.length === 3 : marks.length > 0 && deck.isFreshRack;
  return { marks, deck: isOver ? null : deck };
}

function markOf({ pinsLeft, isFreshRack }: Deck, fell: number): string {
  if (fell === pinsLeft) return isFreshRack ? 'X' : '/';
  return fell === 0 ? '-' : String(fell);
}

function clearsRack(mark: string): boolean {
  return mark === 'X' || mark === '/';
}
