import { Args, ArgsType, Ctx, Field, ID, Int, Query, Resolver } from 'type-graphql';
import { MAX_PAGE } from '../../app/paging';
import type { Context } from '../context';
import { SizeOfPage } from '../extensions';
import { Optional } from '../optional';
import { ChangeConnection } from './change.type';

@ArgsType()
class ChangesArgs {
  @Optional(() => ID, 'The id of a league, match, tournament, game, player, lane or token.')
  readonly about?: string | null;

  @Optional(() => Date, 'Only changes made at or after this time.')
  readonly since?: Date | null;

  @Optional(() => Date, 'Only changes made before this time.')
  readonly until?: Date | null;

  @Field(() => Int, { defaultValue: 50, description: 'How many, at most 100.' })
  readonly first!: number;

  @Optional(() => String, "The previous page's `endCursor`.")
  readonly after?: string | null;
}

@Resolver()
export class HistoryResolver {
  @Query(() => ChangeConnection, {
    description:
      'Who changed what, newest first. Balls are not here, but in `Game.history`. Staff only.',
  })
  @SizeOfPage(MAX_PAGE)
  async changes(
    @Args(() => ChangesArgs) args: ChangesArgs,
    @Ctx() { app }: Context,
  ): Promise<ChangeConnection> {
    const { edges, pageInfo } = await app.history(args);
    return {
      edges: edges.map(({ cursor, node }) => {
        const details = node.details.map((detail) => ({ isEffect: false, ...detail }));
        return {
          cursor,
          node: { ...node, id: `change-${node.number}`, at: new Date(node.at), details },
        };
      }),
      pageInfo,
    };
  }
}
