import { ID, ObjectType } from 'type-graphql';
import { MAX_DETAILS } from '../../app/history/draft';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';

@ObjectType({ description: 'Such as `Hook, game 2` from `187` to `178`.' })
class ChangeDetail {
  @Field(() => String, 'What was altered.')
  readonly what!: string;

  @Optional(() => String, 'What it was. Null is nothing.')
  readonly before!: string | null;

  @Optional(() => String, 'What it became. Null is nothing.')
  readonly after!: string | null;

  @Field(() => Boolean, 'True for what followed, such as points won or a place in the next stage.')
  readonly isEffect!: boolean;
}

@ObjectType('Change', { description: 'One mutation that changed something.' })
export class ChangeType {
  @Field(() => ID, 'Opaque, and the same for ever.')
  readonly id!: string;

  @Field(() => Date, 'When it was made.')
  readonly at!: Date;

  @Optional(
    () => String,
    'The label that its token had then: "staff" for the staff token, "player" for a pass, and null without a token.',
  )
  readonly actor!: string | null;

  @Optional(() => ID, 'The issued token that made it.')
  readonly tokenId!: string | null;

  @Field(() => String, 'Its name in this schema, such as `enterScores`.')
  readonly mutation!: string;

  @Field(() => String, 'In one sentence.')
  readonly summary!: string;

  @Field(
    () => [ChangeDetail],
    'What it would take to put it back, and then what followed. A creation has none. Past 1,000, the summary counts the rest.',
  )
  @Size(MAX_DETAILS)
  readonly details!: readonly ChangeDetail[];
}
