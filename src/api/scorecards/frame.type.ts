import { Float, ID, Int, ObjectType } from 'type-graphql';
import type { Ball } from '../../scoring/ball';
import type { Frame } from '../../scoring/frame';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';

@ObjectType('Ball', {
  description:
    'One ball. `pins`, `standing` and `isFoul` as read here are always a valid `BallInput` for the same ball.',
})
export class BallType {
  @Field(() => ID, 'Names this place in the frame.')
  readonly id!: string;

  @Field(() => Int, 'How many fell; 0 for a foul.')
  readonly pins!: number;

  @Field(() => String, 'One of X, /, -, F and 1 to 9.')
  readonly mark!: string;

  @Optional(() => [Int], 'The pins that this ball left, ascending; null if not known.')
  readonly standing!: readonly number[] | null;

  @Field(
    () => Boolean,
    "Cleared a rack as the rack's first ball, or felled enough of it in no-tap.",
  )
  readonly isStrike!: boolean;

  @Field(() => Boolean, "Cleared a rack as the rack's second ball.")
  readonly isSpare!: boolean;

  @Field(() => Boolean, 'Left a split. False if only the count is known.')
  readonly isSplit!: boolean;

  @Field(() => Boolean, 'The bowler fouled, so the ball scores 0.')
  readonly isFoul!: boolean;

  @Optional(() => Float, 'As a sensor measured it.')
  readonly speedKmh!: number | null | undefined;

  @Field(
    () => Boolean,
    "The sensor's reading did not fit the ball before it. `correctFrame` ends the doubt, also with the same balls.",
  )
  readonly isInDoubt!: boolean;
}

@ObjectType('Frame', { description: 'One box of a scorecard.' })
export class FrameType {
  @Field(() => ID, 'Names this frame of this scorecard.')
  readonly id!: string;

  @Field(() => Int, '1 to 10.')
  readonly number!: number;

  @Field(() => [BallType], 'In the order bowled: up to two, or three in the tenth.')
  // Ten frames have at most 21.
  @Size(2.1)
  readonly balls!: readonly BallType[];

  @Optional(() => Int, 'Pins plus bonus; null until settled.')
  readonly score!: number | null;

  @Optional(() => Int, 'The total up to and including this frame; null until settled.')
  readonly runningTotal!: number | null;
}

export function toFrameType(scorecardId: string, frame: Frame): FrameType {
  const { number, score, runningTotal } = frame;
  const id = `${scorecardId}.${number}`;
  const balls = frame.balls.map((ball, index) => toBallType(`${id}.${index + 1}`, ball));
  return { id, number, balls, score, runningTotal };
}

/** Field by field, because a spread is slow and this runs for every ball of every update. */
function toBallType(id: string, ball: Ball): BallType {
  const {
    pins,
    mark,
    standing,
    isStrike,
    isSpare,
    isSplit,
    isFoul,
    speedKmh,
    isInDoubt = false,
  } = ball;
  return { id, pins, mark, standing, isStrike, isSpare, isSplit, isFoul, speedKmh, isInDoubt };
}
