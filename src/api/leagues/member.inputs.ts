import { Field, ID, InputType, Int } from 'type-graphql';

@InputType({ description: 'Give `playerId`, or else `name` to create a player.' })
export class MemberInput {
  @Field(() => ID, { nullable: true, description: 'A player who exists.' })
  readonly playerId?: string | null;

  @Field(() => String, { nullable: true, description: "A new player's name." })
  readonly name?: string | null;

  @Field(() => Int, { nullable: true, description: '0 to 300.' })
  readonly enteringAverage?: number | null;

  @Field(() => Int, { nullable: true, description: "In place of the league's, 0 to 300." })
  readonly handicapBasis?: number | null;

  @Field(() => Int, {
    nullable: true,
    description:
      'What they bowled this season before the league was kept here, 0 to 360. Left out, it stays.',
  })
  readonly priorGames?: number | null;

  @Field(() => Int, { nullable: true, description: 'The pins of those games.' })
  readonly priorPins?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The best of those games. Left out, it stays, and 0 removes it.',
  })
  readonly priorHighGame?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The best series among them. Left out, it stays, and 0 removes it.',
  })
  readonly priorHighSeries?: number | null;
}

@InputType({ description: 'A team, whole.' })
export class TeamInput {
  @Field(() => String, { description: '1 to 60 characters.' })
  readonly name!: string;

  @Field(() => Int, {
    nullable: true,
    description: '1 to 999. Left out, it stays, or in a new team follows the highest.',
  })
  readonly number?: number | null;

  @Field(() => [MemberInput], {
    description: 'Up to 20, in their usual order. A player is on one roster of a league.',
  })
  readonly roster!: readonly MemberInput[];
}
