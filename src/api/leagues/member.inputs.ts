import { ID, InputType, Int } from 'type-graphql';
import { Field, Optional } from '../fields';

@InputType({ description: 'Give `playerId`, or else `name` to create a player.' })
export class MemberInput {
  @Optional(() => ID, 'A player who exists.')
  readonly playerId?: string | null;

  @Optional(() => String, "A new player's name.")
  readonly name?: string | null;

  @Optional(() => Int, '0 to 300.')
  readonly enteringAverage?: number | null;

  @Optional(() => Int, "In place of the league's, 0 to 300.")
  readonly handicapBasis?: number | null;

  @Optional(
    () => Int,
    'What they bowled this season before the league was kept here, 0 to 360. Left out, it stays.',
  )
  readonly priorGames?: number | null;

  @Optional(() => Int, 'The pins of those games.')
  readonly priorPins?: number | null;

  @Optional(() => Int, 'The best of those games. Left out, it stays, and 0 removes it.')
  readonly priorHighGame?: number | null;

  @Optional(() => Int, 'The best series among them. Left out, it stays, and 0 removes it.')
  readonly priorHighSeries?: number | null;
}

@InputType({ description: 'A team, whole.' })
export class TeamInput {
  @Field(() => String, '1 to 60 characters.')
  readonly name!: string;

  @Optional(() => Int, '1 to 999. Left out, it stays, or in a new team follows the highest.')
  readonly number?: number | null;

  @Field(
    () => [MemberInput],
    'Up to 20, in their usual order. A player is on one roster of a league.',
  )
  readonly roster!: readonly MemberInput[];
}
