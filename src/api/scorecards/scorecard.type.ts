import { ID, Int, ObjectType } from 'type-graphql';
import type { Scorecard } from '../../scoring/scorecard';
import { Size } from '../extensions';
import { Field } from '../fields';
import { FrameType, toFrameType } from './frame.type';
import { StatsType } from './stats.type';

@ObjectType('Scorecard', { description: "One bowler's ten frames." })
export class ScorecardType {
  @Field(() => ID, 'Outside a game, derived from the ruleset and the balls.')
  readonly id: string;

  constructor(
    id: string,
    private readonly card: Scorecard,
  ) {
    this.id = id;
  }

  @Field(
    () => Int,
    'Every pin and bonus earned so far, including frames that still wait for a bonus.',
  )
  get score(): number {
    return this.card.score;
  }

  @Field(() => Int, 'The final score if every remaining ball clears the deck.')
  get maxPossible(): number {
    return this.card.maxPossible;
  }

  @Field(() => Boolean, 'True once the last ball has been bowled.')
  get isComplete(): boolean {
    return this.card.isComplete;
  }

  @Field(() => [FrameType], 'Always ten, the unbowled ones empty.')
  @Size(10)
  get frames(): FrameType[] {
    return this.card.frames.map((frame) => toFrameType(this.id, frame));
  }

  @Field(() => [Int], 'The total at the end of each frame whose score is settled.')
  get runningTotals(): number[] {
    return this.card.runningTotals;
  }

  @Field(() => String, 'As on paper, with splits in brackets: `X 7/ (8)1 F9`.')
  get notation(): string {
    return this.card.notation;
  }

  @Field(() => StatsType, 'Strikes, spares, splits and the like.')
  get stats(): StatsType {
    return { id: this.id, ...this.card.stats };
  }
}
