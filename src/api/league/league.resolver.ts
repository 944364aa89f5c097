import type { GraphQLResolveInfo } from 'graphql';
import {
  Arg,
  Args,
  Ctx,
  ID,
  Info,
  Int,
  ObjectType,
  Query,
  Resolver,
  Root,
  type SubscribeResolverData,
  Subscription,
} from 'type-graphql';
import { MAX_PAGE } from '../../center/read/pages';
import { readRoster } from '../../center/read/roster';
import type { SeasonView } from '../../center/read/seasons';
import { oneFor } from '../../one-for';
import type { Context } from '../context';
import { Kept, Size, SizeOfPage } from '../extensions';
import { Always, Maybe } from '../fields';
import { SearchArgs } from '../search.args';
import { selects } from '../selection';
import { LeagueType } from './league.type';

@ObjectType('RosterRow', { description: 'One bowler of a roster.' })
class RosterRowType {
  @Always(() => Int, 'Its line in the text.')
  readonly line!: number;

  @Maybe(() => String, 'Null for a substitute.')
  readonly team?: string | null;

  @Always(() => String, 'As written, with tidy spaces.')
  readonly name!: string;

  @Maybe(() => Int, 'Null if there is none.')
  readonly enteringAverage?: number | null;
}

const typeOf = oneFor((season: SeasonView) => new LeagueType(season));

@Resolver()
export class LeagueResolver {
  @Query(() => LeagueType, {
    nullable: true,
    description: 'One league, or null if there is none with this id.',
  })
  @Kept()
  async league(
    @Arg('id', () => ID, { description: "The league's id." }) id: string,
    @Ctx() { center }: Context,
  ): Promise<LeagueType | undefined> {
    const season = await center.read.seasons.one(id);
    return season && typeOf(season);
  }

  @Query(() => [LeagueType], { description: 'Leagues, last created first.' })
  @SizeOfPage(MAX_PAGE)
  async leagues(
    @Args(() => SearchArgs) args: SearchArgs,
    @Ctx() { center }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<LeagueType[]> {
    const isWhole = ['teams', 'members', 'schedule', 'standings'].some((field) =>
      selects(info, field),
    );
    return (await center.read.seasons.search(args, { isWhole })).map(
      (season) => new LeagueType(season),
    );
  }

  @Query(() => [RosterRowType], {
    description: 'Reads a roster as a spreadsheet saves or copies it, and stores nothing.',
  })
  // Rows cost far less than the items of other root fields.
  @Size(100)
  readRoster(
    @Arg('text', () => String, {
      description: 'With commas, semicolons or tabs, and headings for the team and the name.',
    })
    text: string,
  ): RosterRowType[] {
    return readRoster(text);
  }

  @Subscription(() => LeagueType, {
    description:
      'The league as it is, at once and after every change, but not with each ball: standings and averages count complete matches. Versions never fall, and may be skipped. It completes if the league is deleted.',
    subscribe: ({ args, context }: SubscribeResolverData<unknown, { leagueId: string }, Context>) =>
      context.center.live.leagues.follow(args.leagueId),
  })
  leagueUpdated(
    @Root() season: SeasonView,
    @Arg('leagueId', () => ID, { description: 'An unknown one is NOT_FOUND.' }) _leagueId: string,
  ): LeagueType {
    return new LeagueType(season);
  }
}
