import { ID, Int, ObjectType } from 'type-graphql';
import { Field, Optional } from '../fields';
import { BowlerType } from './bowler.type';
import { ThrowerType } from './thrower.type';

/** What a game's turn and a lane's share. It is no type of the schema, as no field returns it. */
@ObjectType()
export class TurnFields {
  @Field(() => BowlerType, 'Who is up.')
  readonly bowler!: BowlerType;

  @Optional(() => ThrowerType, 'Who throws, on a Baker card.')
  readonly thrower?: ThrowerType;

  @Field(() => Int, '1 to 10.')
  readonly frameNumber!: number;

  @Field(() => Int, '1 to 3.')
  readonly ballNumber!: number;

  @Field(() => Int, 'How many pins are on the deck.')
  readonly pinsLeft!: number;

  @Optional(() => [Int], 'Which ones; null if only their count is known.')
  readonly standing!: readonly number[] | null;

  @Field(
    () => Boolean,
    "Whether ten pins have just been set: for a rack's first ball, or after a foul.",
  )
  readonly isFreshRack!: boolean;
}

@ObjectType('Turn', { description: 'The next ball of a game.' })
export class TurnType extends TurnFields {
  @Field(() => ID, "Names this game's turn, whoever has it.")
  readonly id!: string;
}
