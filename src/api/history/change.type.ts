import { Field, ID, ObjectType } from 'type-graphql';
import { MAX_DETAILS } from '../../app/history/draft';
import { Size } from '../extensions';
import { PageInfo } from '../games/listings.type';
import { Optional } from '../optional';

@ObjectType({ description: 'Such as `Hook, game 2` from `187` to `178`.' })
class ChangeDetail {
  @Field(() => String, { description: 'What was altered.' })
  readonly what!: string;

  @Optional(() => String, 'What it was. Null is nothing.')
  readonly before!: string | null;

  @Optional(() => String, 'What it became. Null is nothing.')
  readonly after!: string | null;

  @Field(() => Boolean, {
    description: 'True for what followed, such as points won or a place in the next stage.',
  })
  readonly isEffect!: boolean;
}

@ObjectType('Change', { description: 'One mutation that changed something.' })
class ChangeType {
  @Field(() => ID, { description: 'Opaque, and the same for ever.' })
  readonly id!: string;

  @Field(() => Date, { description: 'When it was made.' })
  readonly at!: Date;

  @Optional(
    () => String,
    'The label that its token had then: "staff" for the staff token, "player" for a pass, and null without a token.',
  )
  readonly actor!: string | null;

  @Optional(() => ID, 'The issued token that made it.')
  readonly tokenId!: string | null;

  @Field(() => String, { description: 'Its name in this schema, such as `enterScores`.' })
  readonly mutation!: string;

  @Field(() => String, { description: 'In one sentence.' })
  readonly summary!: string;

  @Field(() => [ChangeDetail], {
    description:
      'What it would take to put it back, and then what followed. A creation has none. Past 1,000, the summary counts the rest.',
  })
  @Size(MAX_DETAILS)
  readonly details!: readonly ChangeDetail[];
}

@ObjectType({ description: 'A change and its place in a list.' })
class ChangeEdge {
  @Field(() => String, { description: 'Pass it as `after` for the changes before this one.' })
  readonly cursor!: string;

  @Field(() => ChangeType, { description: 'The change.' })
  readonly node!: ChangeType;
}

@ObjectType({ description: 'One page of the history.' })
export class ChangeConnection {
  @Field(() => [ChangeEdge], { description: 'Newest first.' })
  // `changes` has already counted the page.
  @Size(1)
  readonly edges!: ChangeEdge[];

  @Field(() => PageInfo, { description: 'How to go on.' })
  readonly pageInfo!: PageInfo;
}
