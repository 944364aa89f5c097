import { Field, ID, InputType, ObjectType } from 'type-graphql';

@ObjectType('Thrower', { description: "One of those who take a Baker card's frames in turn." })
export class ThrowerType {
  @Field(() => ID, { description: 'Unique across games. `eraseBowler` takes it too.' })
  readonly id!: string;

  @Field(() => String, { description: 'Two throwers may have the same one.' })
  readonly name!: string;

  @Field(() => ID, { nullable: true, description: 'Their player, if they have one.' })
  readonly playerId!: string | null;
}

@InputType({ description: 'Someone who is to throw on a Baker card.' })
export class ThrowerInput {
  @Field(() => String, { nullable: true, description: "Without it, the player's name." })
  readonly name?: string | null;

  @Field(() => ID, { nullable: true, description: 'A player, who is in a game once.' })
  readonly playerId?: string | null;
}
