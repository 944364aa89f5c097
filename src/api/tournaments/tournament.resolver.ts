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
import type { TournamentView } from '../../app/tournament-loader';
import type { StandingsView } from '../../app/tournaments/standings';
import type { Context } from '../context';
import { EvenlyCosted, Kept, SizeOfPage } from '../extensions';
import { following } from '../following';
import { CompetitionsArgs, searchBy } from '../search.args';
import { selects } from '../selection';
import { GameStandingsType, toGameStandingsType } from './standings.type';
import { TournamentType } from './tournament.type';

const typeOf = weakMemoize((view: TournamentView) => new TournamentType(view));

@Resolver()
export class TournamentResolver {
  @Query(() => TournamentType, {
    nullable: true,
    description: 'One tournament, or null if there is none with this id.',
  })
  @Kept()
  async tournament(
    @Arg('id', () => ID, { description: "The tournament's id." }) id: string,
    @Ctx() { app, caller }: Context,
  ): Promise<TournamentType | undefined> {
    await app.privacy.check({ caller, field: 'tournament', kind: 'tournament', id });
    const view = await app.tournaments.one(id);
    return view && typeOf(view);
  }

  @Query(() => [TournamentType], {
    description: 'The tournaments that the caller may read, last created first.',
  })
  @SizeOfPage(MAX_PAGE)
  async tournaments(
    @Args(() => CompetitionsArgs) args: CompetitionsArgs,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<TournamentType[]> {
    const search = await searchBy(context, 'tournaments', 'tournament', args);
    const isWhole = selects(info, 'entries', 'stages', 'placings');
    return (await context.app.tournaments.search(search, { isWhole })).map(typeOf);
  }

  @Subscription(() => TournamentType, {
    description:
      'The tournament as it is, at once and after every ball or other change. Changes are gathered for up to half a second. It completes if the tournament is deleted.',
    subscribe: following(({ tournamentId: id }: { tournamentId: string }, { app, caller }) =>
      app.privacy.follow({ caller, field: 'tournamentUpdated', kind: 'tournament', id }, () =>
        app.tournaments.live.follow(id),
      ),
    ),
  })
  @EvenlyCosted()
  tournamentUpdated(
    @Root() view: TournamentView,
    @Arg('tournamentId', () => ID, { description: 'An unknown one is NOT_FOUND.' }) _id: string,
  ): TournamentType {
    return typeOf(view);
  }

  @Subscription(() => GameStandingsType, {
    description:
      "What a lane's screens show of a tournament, even one that is not public: how the entries on one game's pair stand. Changes are gathered for a second. It completes if the game leaves the tournament.",
    subscribe: following(({ gameId }: { gameId: string }, { app }) =>
      app.tournaments.standings.follow(gameId),
    ),
  })
  standingsUpdated(
    @Root() view: StandingsView,
    @Arg('gameId', () => ID, { description: 'One that counts for no tournament is NOT_FOUND.' })
    _id: string,
  ): GameStandingsType {
    return toGameStandingsType(view);
  }

  @Mutation(() => Boolean, {
    description:
      'Deletes a tournament, and returns whether there was one. Its games are stopped, and stay as open play. Staff only.',
  })
  deleteTournament(
    @Arg('tournamentId', () => ID, { description: 'The tournament.' }) tournamentId: string,
    @Ctx() { app, caller }: Context,
  ): Promise<boolean> {
    return app.tournaments.delete(caller, tournamentId);
  }
}
