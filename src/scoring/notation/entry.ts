import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import type { BallInput } from '../ball';
import { FRAMES_IN_GAME } from '../frame';
import type { Scorecard } from '../scorecard';

/** The frame that a sheet's next ball falls in; the last, once the card is complete. */
export function frameReached(card: Scorecard): number {
  return card.nextBall?.frameNumber ?? FRAMES_IN_GAME;
}

export function invalidSheet(frame: number, text: string, cause: string): Refusal {
  return new Refusal('INVALID_SHEET', `Frame ${frame}, ${quote(text)}: ${cause}`, { frame });
}

/** Enters one ball of a sheet. A refusal names the frame and `text`, where the ball was read. */
export function enterBall(card: Scorecard, ball: BallInput, text: string): Scorecard {
  try {
    return card.roll(ball);
  } catch (error) {
    throw error instanceof Refusal ? invalidSheet(frameReached(card), text, error.message) : error;
  }
}
