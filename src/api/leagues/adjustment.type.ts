import { Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Field } from '../fields';

/** Only an input's fields take their defaults. It is no type of the schema, as nothing names it. */
@ObjectType()
@InputType('AdjustmentFieldsInput')
class AdjustmentFields {
  @Field(() => ID, 'Whose it is.')
  readonly teamId!: string;

  @Field(() => Int, 'It counts in the standings of any span that holds this week.')
  readonly week!: number;

  @Field(() => Float, 'Points won, in halves. These four may be negative.', { defaultValue: 0 })
  readonly won!: number;

  @Field(() => Float, 'Points lost, in halves.', { defaultValue: 0 })
  readonly lost!: number;

  @Field(() => Int, 'Scratch pins.', { defaultValue: 0 })
  readonly pins!: number;

  @Field(() => Int, 'Pins with handicap, which break ties.', { defaultValue: 0 })
  readonly pinsWithHandicap!: number;

  @Field(() => String, 'Why, in 1 to 100 characters.')
  readonly reason!: string;
}

@ObjectType('Adjustment', {
  description: 'Points and pins that no match here gave: carried over, awarded or taken away.',
})
export class AdjustmentType extends AdjustmentFields {
  @Field(() => ID, 'Names this team and week.')
  readonly id!: string;
}

@InputType({ description: "A team's adjustment for one week, whole." })
export class AdjustmentInput extends AdjustmentFields {}
