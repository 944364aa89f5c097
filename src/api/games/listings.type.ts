import { Field, ID, ObjectType } from 'type-graphql';
import { Size } from '../extensions';
import { Optional } from '../optional';
import { BowlerType } from './bowler.type';
import { GameType } from './game.type';

@ObjectType({ description: 'A game and its place in a list.' })
class GameEdge {
  @Field(() => String, { description: 'Pass it as `after` for the games that follow this one.' })
  readonly cursor!: string;

  @Field(() => GameType, { description: 'The game.' })
  readonly node!: GameType;
}

@ObjectType({ description: 'Where a page lies in its list.' })
export class PageInfo {
  @Field(() => Boolean, { description: 'True if more follow.' })
  readonly hasNextPage!: boolean;

  @Field(() => Boolean, { description: 'True if the page was asked for with `after`.' })
  readonly hasPreviousPage!: boolean;

  @Optional(() => String, 'The first cursor; null on an empty page.')
  readonly startCursor?: string;

  @Optional(() => String, 'The last cursor; null on an empty page.')
  readonly endCursor?: string;
}

@ObjectType({ description: 'One page of games.' })
export class GameConnection {
  @Field(() => [GameEdge], { description: 'The games, last created first.' })
  // `games` has already counted the page.
  @Size(1)
  readonly edges!: GameEdge[];

  @Field(() => PageInfo, { description: 'How to go on.' })
  readonly pageInfo!: PageInfo;
}

@ObjectType('HighScore', { description: 'One complete scorecard among the best.' })
export class HighScoreType {
  @Field(() => ID, { description: 'Names this scorecard among the high scores.' })
  readonly id!: string;

  @Field(() => GameType, { description: 'The game that it is from.' })
  readonly game!: GameType;

  @Field(() => BowlerType, { description: 'Who bowled it, with the score.' })
  readonly bowler!: BowlerType;
}
