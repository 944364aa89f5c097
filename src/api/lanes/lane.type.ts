import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { LaneView } from '../../center/games/update';
import { GameType } from '../games/game.type';

@ObjectType('Lane', {
  description: 'Where games are bowled, one at a time.',
})
export class LaneType {
  @Field(() => ID, { description: 'The same from game to game.' })
  readonly id!: string;

  @Field(() => Int, { description: '1 to 999.' })
  readonly number!: number;

  @Field(() => GameType, {
    nullable: true,
    description:
      'The game last started or moved here. It stays when it is over, until the next one. Null once it moves away, or the lane is cleared.',
  })
  readonly game!: GameType | null;
}

export function toLaneType({ number, game }: LaneView): LaneType {
  return { id: `lane-${number}`, number, game: game && new GameType(game) };
}
