import weakMemoize from '@emotion/weak-memoize';
import type { GraphQLResolveInfo } from 'graphql';
import {
  Arg,
  Args,
  Ctx,
  ID,
  Info,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { MAX_PAGE } from '../../app/paging';
import type { SeasonView } from '../../app/season-loader';
import type { Context } from '../context';
import { Kept, SizeOfPage } from '../extensions';
import { following } from '../following';
import { CompetitionsArgs, searchBy } from '../search.args';
import { selects } from '../selection';
import { LeagueType } from './league.type';

const OF_A_WHOLE_SEASON = ['teams', 'members', 'schedule', 'standings', 'currentWeek', 'sheet'];
const typeOf = weakMemoize((season: SeasonView) => new LeagueType(season));

@Resolver()
export class LeagueResolver {
  @Query(() => LeagueType, {
    nullable: true,
    description: 'One league, or null if there is none with this id.',
  })
  @Kept()
  async league(
    @Arg('id', () => ID, { description: "The league's id." }) id: string,
    @Ctx() { app, caller }: Context,
  ): Promise<LeagueType | undefined> {
    await app.privacy.check({ caller, field: 'league', kind: 'league', id });
    const season = await app.leagues.one(id);
    return season && typeOf(season);
  }

  @Query(() => [LeagueType], {
    description: 'The leagues that the caller may read, last created first.',
  })
  @SizeOfPage(MAX_PAGE)
  async leagues(
    @Args(() => CompetitionsArgs) args: CompetitionsArgs,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<LeagueType[]> {
    const search = await searchBy(context, 'leagues', 'league', args);
    const isWhole = selects(info, ...OF_A_WHOLE_SEASON);
    return (await context.app.leagues.search(search, { isWhole })).map(typeOf);
  }

  @Subscription(() => LeagueType, {
    description:
      'The league as it is, at once and after every change, but not with each ball: standings and averages count complete matches. Versions never fall, and may be skipped. It completes if the league is deleted.',
    subscribe: following(({ leagueId: id }: { leagueId: string }, { app, caller }) =>
      app.privacy.follow({ caller, field: 'leagueUpdated', kind: 'league', id }, () =>
        app.leagues.live.follow(id),
      ),
    ),
  })
  leagueUpdated(
    @Root() season: SeasonView,
    @Arg('leagueId', () => ID, { description: 'An unknown one is NOT_FOUND.' }) _leagueId: string,
  ): LeagueType {
    return typeOf(season);
  }

  @Mutation(() => Boolean, {
    description:
      'Deletes a league, unless one of its matches has begun. Returns whether there was one. Its players stay. Staff only.',
  })
  deleteLeague(
    @Arg('leagueId', () => ID, { description: 'The league.' }) leagueId: string,
    @Ctx() { app, caller }: Context,
  ): Promise<boolean> {
    return app.leagues.delete(caller, { kind: 'deleteLeague', leagueId });
  }
}
