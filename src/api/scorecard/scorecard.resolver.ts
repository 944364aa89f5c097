import { Args, ArgsType, Field, Int, Query, Resolver } from 'type-graphql';
import { scoreOneSheet } from '../../center/read/sheets';
import type { RulesetName } from '../../scoring/rulesets';
import { RulesetEnum } from '../enums';
import { ScorecardType } from './scorecard.type';

@ArgsType()
class ScoreSheetArgs {
  @Field(() => [[Int]], { nullable: true, description: 'Pin counts by frame: `[[5,2],[10]]`.' })
  readonly frames?: number[][] | null;

  @Field(() => [Int], { nullable: true, description: 'Pin counts by ball: `[5,2,10]`.' })
  readonly balls?: number[] | null;

  @Field(() => String, {
    nullable: true,
    description: 'The sheet as typed, in up to 1,000 characters: `X 7/ 9-`.',
  })
  readonly notation?: string | null;

  @Field(() => RulesetEnum, { defaultValue: 'STANDARD', description: 'How to score it.' })
  readonly ruleset!: RulesetName;
}

@Resolver()
export class ScorecardResolver {
  @Query(() => ScorecardType, {
    description:
      'Scores a whole or partial sheet and stores nothing. Give one of `frames`, `balls` and `notation`.',
  })
  scoreSheet(@Args(() => ScoreSheetArgs) args: ScoreSheetArgs): ScorecardType {
    const card = scoreOneSheet(args);
    return new ScorecardType(`${card.ruleset}:${card.notation}`, card);
  }
}
