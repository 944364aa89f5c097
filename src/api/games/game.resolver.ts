import weakMemoize from '@emotion/weak-memoize';
import { Arg, Ctx, ID, Query, Resolver } from 'type-graphql';
import type { Game } from '../../game/game';
import type { Context } from '../context';
import { Kept } from '../extensions';
import { GameType } from './game.type';

const typeOf = weakMemoize((game: Game) => new GameType(game));

@Resolver()
export class GameResolver {
  @Query(() => GameType, {
    nullable: true,
    description: 'One game, or null if there is none with this id.',
  })
  @Kept()
  async game(
    @Arg('id', () => ID, { description: "The game's id." }) id: string,
    @Ctx() { app }: Context,
  ): Promise<GameType | null> {
    const game = await app.games.one(id);
    return game && typeOf(game);
  }
}
