import { ID, ObjectType } from 'type-graphql';
import { Always } from '../fields';

@ObjectType('Player', { description: 'A person, from game to game.' })
export class PlayerType {
  @Always(() => ID, 'Opaque, and the same for ever.')
  readonly id!: string;

  @Always(() => String, 'Two players may have the same one. "Erased" once they have been.')
  readonly name!: string;
}
