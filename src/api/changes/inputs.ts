import { ID, Field, InputType, Int } from 'type-graphql';
import { Always, Maybe } from '../fields';

@InputType({ description: 'Someone who is to bowl.' })
export class BowlerInput {
  @Maybe(
    () => String,
    "1 to 60 characters in any script, trimmed, without control characters. Without it, the player's name.",
  )
  readonly name?: string | null;

  @Maybe(() => ID, 'The player whose game this is. A player is in a game once.')
  readonly playerId?: string | null;

  @Maybe(() => Int, 'For no-tap: 7, 8 or 9 pins count as a strike on a fresh rack.')
  readonly strikeAt?: number | null;

  @Always(() => Int, 'Pins added to the score, -300 to 300.', 0)
  readonly handicap!: number;
}

export const BALL_FIELDS = {
  pins: { nullable: true, description: 'How many pins fell.' },
  standing: { nullable: true, description: 'Which pins, 1 to 10, are left, in any order.' },
  foul: {
    defaultValue: false,
    description: 'A foul counts as a ball and scores 0, whatever fell.',
  },
};

@InputType({ description: 'A ball, given as to `rollBall`.' })
export class BallInput {
  @Field(() => Int, BALL_FIELDS.pins)
  readonly pins?: number | null;

  @Field(() => [Int], BALL_FIELDS.standing)
  readonly standing?: number[] | null;

  @Field(() => Boolean, BALL_FIELDS.foul)
  readonly foul!: boolean;
}

@InputType({
  description:
    'What the sender believes about the next ball. Whatever is given must hold, or the ball is TURN_CONFLICT.',
})
export class TurnInput {
  @Maybe(() => Int, 'Its frame, 1 to 10.')
  readonly frameNumber?: number | null;

  @Maybe(() => Int, 'Its place in the frame, 1 to 3.')
  readonly ballNumber?: number | null;

  @Maybe(() => Boolean, "True for a rack's first ball, which is all that a pinsetter knows.")
  readonly isFreshRack?: boolean | null;
}
