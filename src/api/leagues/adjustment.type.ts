import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';

@ObjectType('Adjustment', {
  description: 'Points and pins that no match here gave: carried over, awarded or taken away.',
})
export class AdjustmentType {
  @Field(() => ID, { description: 'Names this team and week.' })
  readonly id!: string;

  @Field(() => ID, { description: 'Whose it is.' })
  readonly teamId!: string;

  @Field(() => Int, { description: 'It counts in the standings of any span that holds this week.' })
  readonly week!: number;

  @Field(() => Float, { description: 'Points won, in halves. These four may be negative.' })
  readonly won!: number;

  @Field(() => Float, { description: 'Points lost, in halves.' })
  readonly lost!: number;

  @Field(() => Int, { description: 'Scratch pins.' })
  readonly pins!: number;

  @Field(() => Int, { description: 'Pins with handicap, which break ties.' })
  readonly pinsWithHandicap!: number;

  @Field(() => String, { description: 'Why, in 1 to 100 characters.' })
  readonly reason!: string;
}

@InputType({ description: "A team's adjustment for one week, whole." })
export class AdjustmentInput {
  @Field(() => ID, { description: 'Whose it is.' })
  readonly teamId!: string;

  @Field(() => Int, { description: 'It counts in the standings of any span that holds this week.' })
  readonly week!: number;

  @Field(() => Float, {
    defaultValue: 0,
    description: 'Points won, in halves. These four may be negative.',
  })
  readonly won!: number;

  @Field(() => Float, { defaultValue: 0, description: 'Points lost, in halves.' })
  readonly lost!: number;

  @Field(() => Int, { defaultValue: 0, description: 'Scratch pins.' })
  readonly pins!: number;

  @Field(() => Int, { defaultValue: 0, description: 'Pins with handicap, which break ties.' })
  readonly pinsWithHandicap!: number;

  @Field(() => String, { description: 'Why, in 1 to 100 characters.' })
  readonly reason!: string;
}
