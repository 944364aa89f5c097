import { Args, ArgsType, Ctx, ID, Int, Query, Resolver } from 'type-graphql';
import { MAX_PAGE, type Page } from '../../app/paging';
import type { Context } from '../context';
import { SizeOfPage } from '../extensions';
import { Field, Optional } from '../fields';
import { connectionOf, CursorArgs, withNodes } from '../paging';
import { ChangeType } from './change.type';

const ChangeConnection = connectionOf('Change', ChangeType);

@ArgsType()
class ChangesArgs extends CursorArgs {
  @Optional(() => ID, 'The id of a league, match, tournament, game, player, lane or token.')
  readonly about?: string | null;

  @Optional(() => Date, 'Only changes made at or after this time.')
  readonly since?: Date | null;

  @Optional(() => Date, 'Only changes made before this time.')
  readonly until?: Date | null;

  @Field(() => Int, 'How many, at most 100.', { defaultValue: 50 })
  readonly first!: number;
}

@Resolver()
export class HistoryResolver {
  @Query(() => ChangeConnection, {
    description:
      'Who changed what, newest first. Balls are in `Game.history`, and here only if they end a correction that alters a result. For staff, and for an organiser about its own competition.',
  })
  @SizeOfPage(MAX_PAGE)
  async changes(
    @Args(() => ChangesArgs) args: ChangesArgs,
    @Ctx() { app, caller }: Context,
  ): Promise<Page<ChangeType>> {
    return withNodes(await app.history(caller, args), (change) => ({
      ...change,
      id: `change-${change.number}`,
      at: new Date(change.at),
      details: change.details.map((detail) => ({ isEffect: false, ...detail })),
    }));
  }
}
