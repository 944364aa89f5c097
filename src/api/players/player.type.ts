import { Field, ID, ObjectType } from 'type-graphql';

@ObjectType('Player', { description: 'A person, from game to game.' })
export class PlayerType {
  @Field(() => ID, { description: 'Opaque, and the same for ever.' })
  readonly id!: string;

  @Field(() => String, {
    description: 'Two players may have the same one. "Erased" once they have been.',
  })
  readonly name!: string;

  @Field(() => Boolean, {
    description:
      'Whether anyone may find them, follow them and read their games and statistics. False at first.',
  })
  readonly isPublic!: boolean;
}
