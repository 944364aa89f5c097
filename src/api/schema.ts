import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { BowlerChangesResolver } from './changes/bowler-changes.resolver';
import { GameChangesResolver } from './changes/game-changes.resolver';
import { GameResolver } from './game/game.resolver';
import { LaneResolver } from './lane/lane.resolver';
import { LeagueChangesResolver } from './league/league-changes.resolver';
import { LeagueResolver } from './league/league.resolver';
import { ListingsResolver } from './listings/listings.resolver';
import { MatchResolver } from './match/match.resolver';
import { withPlainResolvers } from './plain-resolvers';
import { PlayerResolver } from './player/player.resolver';
import { ScorecardResolver } from './scorecard/scorecard.resolver';
import { TokenResolver } from './token/token.resolver';
import { UpdateResolver } from './update/update.resolver';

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
