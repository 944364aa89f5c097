import { ID, Int, ObjectType } from 'type-graphql';
import type { LaneView } from '../../center/update';
import { Always, Maybe } from '../fields';
import { GameType } from '../game/game.type';

@ObjectType('Lane', {
  description: 'Where games are bowled, one at a time.',
})
export class LaneType {
  @Always(() => ID, 'The same from game to game.')
  readonly id!: string;

  @Always(() => Int, '1 to 999.')
  readonly number!: number;

  @Maybe(
    () => GameType,
    'The game last started or moved here. It stays when it is over, until the next one. Null once it moves away, or the lane is cleared.',
  )
  readonly game!: GameType | null;
}

export function toLaneType({ number, game }: LaneView): LaneType {
  return { id: `lane-${number}`, number, game: game && new GameType(game) };
}
