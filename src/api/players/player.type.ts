import { ID, ObjectType } from 'type-graphql';
import { Field } from '../fields';

@ObjectType('Player', { description: 'A person, from game to game.' })
export class PlayerType {
  @Field(() => ID, 'Opaque, and the same for ever.')
  readonly id!: string;

  @Field(() => String, 'Two players may have the same one. "Erased" once they have been.')
  readonly name!: string;

  @Field(
    () => Boolean,
    'Whether anyone may find them, follow them and read their games and statistics. False at first.',
  )
  readonly isPublic!: boolean;
}
