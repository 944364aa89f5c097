import { DirectiveLocation, GraphQLDirective, GraphQLSchema } from 'graphql';
import 'reflect-metadata';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { CentreResolver } from './centre.resolver';
import { BowlerMutations } from './games/changes/bowler-changes.resolver';
import { GameMutations } from './games/changes/game-changes.resolver';
import { GameResolver } from './games/game.resolver';
import { ListingsResolver } from './games/listings.resolver';
import { HistoryResolver } from './history/history.resolver';
import { LaneMutations, LaneResolver } from './lanes/lane.resolver';
import { SensorResolver } from './lanes/sensor.resolver';
import { LeagueMutations } from './leagues/league-changes.resolver';
import { LeagueQueries, LeagueResolver } from './leagues/league.resolver';
import { RosterResolver } from './leagues/roster.resolver';
import { MatchMutations, MatchResolver } from './matches/match.resolver';
import { withPlainResolvers } from './plain-resolvers';
import { ClaimResolver } from './players/claim.resolver';
import { PlayerMutations, PlayerResolver } from './players/player.resolver';
import { RecordResolver } from './players/record.resolver';
import { ScorecardResolver } from './scorecards/scorecard.resolver';
import { UpdateResolver } from './scores/update.resolver';
import { PairingResolver } from './tokens/pairing.resolver';
import { TokenResolver } from './tokens/token.resolver';
import { TournamentMutations } from './tournaments/tournament-changes.resolver';
import { TournamentQueries, TournamentResolver } from './tournaments/tournament.resolver';

const resolvers = [
  GameResolver,
  LaneResolver,
  LaneMutations,
  SensorResolver,
  CentreResolver,
  PairingResolver,
  RecordResolver,
  ListingsResolver,
  ScorecardResolver,
  GameMutations,
  BowlerMutations,
  PlayerResolver,
  PlayerMutations,
  ClaimResolver,
  LeagueQueries,
  LeagueResolver,
  LeagueMutations,
  RosterResolver,
  MatchResolver,
  MatchMutations,
  TournamentQueries,
  TournamentResolver,
  TournamentMutations,
  TokenResolver,
  UpdateResolver,
  HistoryResolver,
] as const;

// type-graphql insists on one, but never calls it for a subscription with its own `subscribe`.
const pubSub = {} as PubSub;

const built = withPlainResolvers(buildSchemaSync({ resolvers, pubSub }), resolvers);

export const schema = new GraphQLSchema({
  ...built.toConfig(),
  directives: built.getDirectives().map(forPython),
});

/** Python's graphql-core cannot load a schema that names this location. */
function forPython(directive: GraphQLDirective): GraphQLDirective {
  const locations = directive.locations.filter(
    (each) => each !== DirectiveLocation.DIRECTIVE_DEFINITION,
  );
  return new GraphQLDirective({ ...directive.toConfig(), locations });
}
