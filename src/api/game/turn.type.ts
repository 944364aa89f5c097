import { ID, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../fields';
import { BowlerType } from './bowler.type';

@ObjectType('Turn', { description: 'The next ball of a game.' })
export class TurnType {
  @Always(() => ID, "Names this game's turn, whoever has it.")
  readonly id!: string;

  @Always(() => BowlerType, 'Who is up.')
  readonly bowler!: BowlerType;

  @Always(() => Int, '1 to 10.')
  readonly frameNumber!: number;

  @Always(() => Int, '1 to 3.')
  readonly ballNumber!: number;

  @Always(() => Int, 'How many pins are on the deck.')
  readonly pinsLeft!: number;

  @Maybe(() => [Int], 'Which ones; null if only their count is known.')
  readonly standing!: readonly number[] | null;
}
