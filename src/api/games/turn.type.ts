import { Field, ID, Int, ObjectType } from 'type-graphql';
import { BowlerType } from './bowler.type';
import { ThrowerType } from './thrower.type';

@ObjectType('Turn', { description: 'The next ball of a game.' })
export class TurnType {
  @Field(() => ID, { description: "Names this game's turn, whoever has it." })
  readonly id!: string;

  @Field(() => BowlerType, { description: 'Who is up.' })
  readonly bowler!: BowlerType;

  @Field(() => ThrowerType, { nullable: true, description: 'Who throws, on a Baker card.' })
  readonly thrower?: ThrowerType;

  @Field(() => Int, { description: '1 to 10.' })
  readonly frameNumber!: number;

  @Field(() => Int, { description: '1 to 3.' })
  readonly ballNumber!: number;

  @Field(() => Int, { description: 'How many pins are on the deck.' })
  readonly pinsLeft!: number;

  @Field(() => [Int], {
    nullable: true,
    description: 'Which ones; null if only their count is known.',
  })
  readonly standing!: readonly number[] | null;
}
