import 'reflect-metadata';
import { setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import { createPubSub } from '@graphql-yoga/subscription';
import express from 'express';
import { useServer } from 'graphql-ws/use/ws';
import {
  Arg,
  buildSchemaSync,
  Field,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { WebSocketServer } from 'ws';
import * as memory from './memory';

// Apollo, type-graphql and graphql-ws, each with its defaults.

const OPTIONAL = { nullable: true };

@ObjectType()
class Ball {
  @Field(() => ID) id;
  @Field(() => Int) pins;
  @Field(() => String) mark;
}

@ObjectType()
class Frame {
  @Field(() => ID) id;
  @Field(() => Int) number;
  @Field(() => Int, OPTIONAL) runningTotal;
  @Field(() => [Ball]) balls;
}

@ObjectType()
class Scorecard {
  @Field(() => ID) id;
  @Field(() => [Frame]) frames;
}

@ObjectType()
class Bowler {
  @Field(() => ID) id;
  @Field(() => String) name;
  @Field(() => Int) score;
  @Field(() => Scorecard) scorecard;
}

@ObjectType()
class Game {
  @Field(() => ID) id;
  @Field(() => Int) version;
  @Field(() => [Bowler]) bowlers;
}

@ObjectType()
class ScoreUpdate {
  @Field(() => Game) game;
}

@InputType()
class BowlerInput {
  @Field(() => String) name;
}

setMaxListeners(0);
const pubSub = createPubSub();

function published(update) {
  pubSub.publish(`lane ${update.lane}`, update);
  return update;
}

@Resolver()
class GameResolver {
  @Query(() => Game, OPTIONAL)
  game(@Arg('id', () => ID) id) {
    return memory.readGame(id);
  }

  @Mutation(() => ScoreUpdate)
  createGame(
    @Arg('lane', () => Int, OPTIONAL) lane,
    @Arg('bowlers', () => [BowlerInput]) _bowlers,
  ) {
    return published(memory.createGame(lane));
  }

  @Mutation(() => ScoreUpdate)
  rollBall(
    @Arg('lane', () => Int, OPTIONAL) lane,
    @Arg('pins', () => Int, OPTIONAL) _pins,
    @Arg('idempotencyKey', () => String, OPTIONAL) _key,
  ) {
    return published(memory.rollBall(lane));
  }

  @Mutation(() => ScoreUpdate)
  undo(@Arg('gameId', () => ID) gameId) {
    return published(memory.undo(gameId));
  }

  @Subscription(() => ScoreUpdate, { topics: ({ args }) => `lane ${args.lane}` })
  scoreUpdated(@Root() update, @Arg('lane', () => Int, OPTIONAL) _lane) {
    return update;
  }
}

async function serve() {
  const schema = buildSchemaSync({ resolvers: [GameResolver], pubSub });
  const apollo = new ApolloServer({ schema });
  await apollo.start();
  const server = createServer(express().use('/graphql', express.json(), expressMiddleware(apollo)));
  useServer({ schema }, new WebSocketServer({ server, path: '/graphql' }));
  server.listen(0, '127.0.0.1', () => memory.announce((server.address() as AddressInfo).port));
}

void serve();
