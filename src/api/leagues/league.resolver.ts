import weakMemoize from '@emotion/weak-memoize';
import { Arg, ID, Resolver, Root, Subscription } from 'type-graphql';
import type { SeasonView } from '../../app/season-loader';
import { competitionResolver, followCompetition } from '../competitions';
import { following } from '../following';
import { LeagueType } from './league.type';

const typeOf = weakMemoize((season: SeasonView) => new LeagueType(season));

export const LeagueQueries = competitionResolver('league', {
  type: LeagueType,
  typeOf,
  ofTheWhole: ['teams', 'members', 'schedule', 'standings', 'currentWeek', 'sheet'],
  deletion:
    'Deletes a league, unless one of its matches has begun. Returns whether there was one. Its players stay. Staff only.',
});

@Resolver()
export class LeagueResolver {
  @Subscription(() => LeagueType, {
    description:
      'The league as it is, at once and after every change, but not with each ball: standings and averages count complete matches. Versions never fall, and may be skipped. It completes if the league is deleted.',
    subscribe: following(({ leagueId }: { leagueId: string }, context) =>
      followCompetition(context, 'league', leagueId),
    ),
  })
  leagueUpdated(
    @Root() season: SeasonView,
    @Arg('leagueId', () => ID, { description: 'An unknown one is NOT_FOUND.' }) _leagueId: string,
  ): LeagueType {
    return typeOf(season);
  }
}
