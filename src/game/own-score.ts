import { badInput, checkLength, checkRange, checkShortText } from '../refusal/checks';
import { Refusal } from '../refusal/refusal';
import type { BallInput } from '../scoring/ball';
import { Scorecard } from '../scoring/scorecard';
import { scoreSheet } from '../scoring/sheet';

const DAY_MS = 24 * 3_600_000;
const EARLIEST = Date.UTC(1900, 0);
const PERFECT_GAME = 300;
export const MAX_SHEET_LENGTH = 1000;
export const MAX_PLACE_LENGTH = 100;
export const MAX_SCORES_AT_ONCE = 500;
export const MAX_OWN_SCORES = 20_000;

/** What a player says of a game that they bowled elsewhere. */
export interface OwnScoreInput {
  readonly at: Date;
  readonly notation?: string | null;
  readonly balls?: readonly BallInput[] | null;
  readonly pins?: number | null;
  readonly place?: string | null;
}

export interface CheckedScore {
  readonly at: number;
  readonly pins: number;
  /** Null where only the total is known. */
  readonly card: Scorecard | null;
  readonly place: string | null;
}

export function checkOwnScore(
  { at, notation, balls, pins, place }: OwnScoreInput,
  now: number,
): CheckedScore {
  if (+at > now + DAY_MS) throw badInput('Its time is more than a day ahead.');
  if (!(+at >= EARLIEST)) throw badInput('Its time is before 1900.');
  if (notation != null && balls) throw badInput('Give notation or balls, not both.');
  const card =
    notation != null
      ? scoreSheet(checkLength('A sheet', notation, MAX_SHEET_LENGTH))
      : balls
        ? cardOf(balls)
        : null;
  if (card?.nextBall)
    throw badInput(`The game is unfinished, in frame ${card.nextBall.frameNumber}.`);
  const total = card?.score ?? pins;
  if (total == null) throw badInput('It needs a sheet or a total.');
  if (total !== (pins ?? total)) throw badInput(`Its sheet makes ${total}, not ${pins}.`);
  return {
    at: +at,
    pins: checkRange('Its total', total, 0, PERFECT_GAME),
    card,
    place: place?.trim() ? checkShortText('Its place', place, MAX_PLACE_LENGTH) : null,
  };
}

export function cardOf(balls: readonly BallInput[]): Scorecard {
  return balls.reduce((card, ball) => {
    if (card.isComplete) throw new Refusal('INVALID_BALL', 'It has balls after its last frame.');
    return card.roll(ball);
  }, Scorecard.start());
}

/** The least that `cardOf` needs to make this card again. */
export function ballsOf({ frames }: Scorecard): BallInput[] {
  return frames
    .flatMap(({ balls }) => balls)
    .map(({ pins, standing, isFoul, isSplit }) =>
      isFoul ? { foul: true } : standing ? { standing } : { pins, ...(isSplit && { split: true }) },
    );
}
