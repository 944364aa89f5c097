import type { AddressInfo } from 'node:net';
import fastify from 'fastify';
import mercurius from 'mercurius';
import * as memory from './memory';

const schema = `
  type Ball { id: ID!, pins: Int!, mark: String! }
  type Frame { id: ID!, number: Int!, runningTotal: Int, balls: [Ball!]! }
  type Scorecard { id: ID!, frames: [Frame!]! }
  type Bowler { id: ID!, name: String!, score: Int!, scorecard: Scorecard! }
  type Game { id: ID!, version: Int!, bowlers: [Bowler!]! }
  type ScoreUpdate { game: Game! }
  input BowlerInput { name: String! }
  type Query { game(id: ID!): Game }
  type Mutation {
    createGame(lane: Int, bowlers: [BowlerInput!]!): ScoreUpdate!
    rollBall(lane: Int, pins: Int, idempotencyKey: String): ScoreUpdate!
    undo(gameId: ID!): ScoreUpdate!
  }
  type Subscription { scoreUpdated(lane: Int): ScoreUpdate! }`;

const publishing =
  (change) =>
  (_root, args, { pubsub }) => {
    const scoreUpdated = change(args);
    pubsub.publish({ topic: `lane ${scoreUpdated.lane}`, payload: { scoreUpdated } });
    return scoreUpdated;
  };

const resolvers = {
  Query: { game: (_root, { id }) => memory.readGame(id) },
  Mutation: {
    createGame: publishing(({ lane }) => memory.createGame(lane)),
    rollBall: publishing(({ lane }) => memory.rollBall(lane)),
    undo: publishing(({ gameId }) => memory.undo(gameId)),
  },
  Subscription: {
    scoreUpdated: { subscribe: (_root, { lane }, { pubsub }) => pubsub.subscribe(`lane ${lane}`) },
  },
};

const app = fastify().register(mercurius, { schema, resolvers, jit: 1, subscription: true });
void app
  .listen({ host: '127.0.0.1', port: 0 })
  .then(() => memory.announce((app.server.address() as AddressInfo).port));
