import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { BowlerChangesResolver } from './games/changes/bowler-changes.resolver';
import { GameChangesResolver } from './games/changes/game-changes.resolver';
import { GameResolver } from './games/game.resolver';
import { LaneResolver } from './lanes/lane.resolver';
import { LeagueChangesResolver } from './leagues/league-changes.resolver';
import { LeagueResolver } from './leagues/league.resolver';
import { ListingsResolver } from './games/listings.resolver';
import { MatchResolver } from './matches/match.resolver';
import { withPlainResolvers } from './plain-resolvers';
import { PlayerResolver } from './players/player.resolver';
import { ScorecardResolver } from './scorecards/scorecard.resolver';
import { TokenResolver } from './tokens/token.resolver';
import { UpdateResolver } from './scores/update.resolver';

const resolvers = [
  GameResolver,
  LaneResolver,
  ListingsResolver,
  ScorecardResolver,
  GameChangesResolver,
  BowlerChangesResolver,
  PlayerResolver,
  LeagueResolver,
  LeagueChangesResolver,
  MatchResolver,
  TokenResolver,
  UpdateResolver,
] as const;

// type-graphql insists on one, but never calls it for a subscription with its own `subscribe`.
const pubSub = {} as PubSub;

export const schema: GraphQLSchema = withPlainResolvers(
  buildSchemaSync({ resolvers, pubSub }),
  resolvers,
);
