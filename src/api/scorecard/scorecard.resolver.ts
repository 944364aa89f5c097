import { Args, ArgsType, Field, Int, Query, Resolver } from 'type-graphql';
import { badInput, checkLength } from '../../game/checks';
import type { RulesetName } from '../../scoring/rulesets';
import { scoreSheet } from '../../scoring/sheet';
import { RulesetEnum } from '../enums';
import { ScorecardType } from './scorecard.type';

const MAX_SHEET_LENGTH = 1000;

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
    const [sheet, another] = [args.frames, args.balls, args.notation].filter(
      (each) => each != null,
    );
    if (sheet === undefined || another !== undefined) {
      throw badInput('Give one of frames, balls and notation.');
    }
    if (typeof sheet === 'string') checkLength('A sheet', sheet, MAX_SHEET_LENGTH);
    const card = scoreSheet(sheet, args.ruleset);
    return new ScorecardType(`${card.ruleset}:${card.notation}`, card);
  }
}
