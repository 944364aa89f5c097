import weakMemoize from '@emotion/weak-memoize';
import { Arg, ID, Resolver, Root, Subscription } from 'type-graphql';
import type { TournamentView } from '../../app/tournament-loader';
import type { StandingsView } from '../../app/tournaments/standings';
import { competitionResolver, followCompetition } from '../competitions';
import { EvenlyCosted } from '../extensions';
import { following } from '../following';
import { GameStandingsType, toGameStandingsType } from './standings.type';
import { TournamentType } from './tournament.type';

const typeOf = weakMemoize((view: TournamentView) => new TournamentType(view));

export const TournamentQueries = competitionResolver('tournament', {
  type: TournamentType,
  typeOf,
  ofTheWhole: ['entries', 'stages', 'placings'],
  deletion:
    'Deletes a tournament, and returns whether there was one. Its games are stopped, and stay as open play. Staff only.',
});

@Resolver()
export class TournamentResolver {
  @Subscription(() => TournamentType, {
    description:
      'The tournament as it is, at once and after every ball or other change. Changes are gathered for up to half a second. It completes if the tournament is deleted.',
    subscribe: following(({ tournamentId }: { tournamentId: string }, context) =>
      followCompetition(context, 'tournament', tournamentId),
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
}
