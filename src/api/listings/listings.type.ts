import { ID, ObjectType } from 'type-graphql';
import { Size } from '../extensions';
import { Always, Maybe } from '../fields';
import { BowlerType } from '../game/bowler.type';
import { GameType } from '../game/game.type';

@ObjectType({ description: 'A game and its place in a list.' })
class GameEdge {
  @Always(() => String, 'Pass it as `after` for the games that follow this one.')
  readonly cursor!: string;

  @Always(() => GameType, 'The game.')
  readonly node!: GameType;
}

@ObjectType({ description: 'Where a page lies in its list.' })
class PageInfo {
  @Always(() => Boolean, 'True if more games follow.')
  readonly hasNextPage!: boolean;

  @Always(() => Boolean, 'True if the page was asked for with `after`.')
  readonly hasPreviousPage!: boolean;

  @Maybe(() => String, 'The first cursor; null on an empty page.')
  readonly startCursor?: string;

  @Maybe(() => String, 'The last cursor; null on an empty page.')
  readonly endCursor?: string;
}

@ObjectType({ description: 'One page of games.' })
export class GameConnection {
  @Always(() => [GameEdge], 'The games, last created first.')
  // `games` has already counted the page.
  @Size(1)
  readonly edges!: GameEdge[];

  @Always(() => PageInfo, 'How to go on.')
  readonly pageInfo!: PageInfo;
}

@ObjectType('HighScore', { description: 'One complete scorecard among the best.' })
export class HighScoreType {
  @Always(() => ID, 'Names this scorecard among the high scores.')
  readonly id!: string;

  @Always(() => GameType, 'The game that it is from.')
  readonly game!: GameType;

  @Always(() => BowlerType, 'Who bowled it, with the score.')
  readonly bowler!: BowlerType;
}
