import { Field, InputType, Int } from 'type-graphql';

@InputType({ description: 'Someone who is to bowl.' })
export class BowlerInput {
  @Field(() => String, {
    description: '1 to 60 characters in any script, trimmed, without control characters.',
  })
  readonly name!: string;

  @Field(() => Int, { defaultValue: 0, description: 'Pins added to the score, -300 to 300.' })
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
