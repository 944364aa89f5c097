import { ID, InputType, ObjectType } from 'type-graphql';
import { Field, Optional } from '../fields';

@ObjectType('Thrower', { description: "One of those who take a Baker card's frames in turn." })
export class ThrowerType {
  @Field(() => ID, 'Unique across games. `eraseBowler` takes it too.')
  readonly id!: string;

  @Field(() => String, 'Two throwers may have the same one.')
  readonly name!: string;

  @Optional(() => ID, 'Their player, if they have one.')
  readonly playerId!: string | null;
}

@InputType({ description: 'Someone who is to throw on a Baker card.' })
export class ThrowerInput {
  @Optional(() => String, "Without it, the player's name.")
  readonly name?: string | null;

  @Optional(() => ID, 'A player, who is in a game once.')
  readonly playerId?: string | null;
}
