import { Arg, Ctx, ID, Query, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { GameType } from './game.type';

@Resolver()
export class GameResolver {
  @Query(() => GameType, {
    nullable: true,
    description: 'One game, or null if there is none with this id.',
  })
  async game(
    @Arg('id', () => ID, { description: "The game's id." }) id: string,
    @Ctx() { center }: Context,
  ): Promise<GameType | null> {
    const game = await center.read.games.one(id);
    return game && new GameType(game);
  }
}
