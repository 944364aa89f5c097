import { Args, ArgsType, Int, Query, Resolver } from 'type-graphql';
import { scoreOneSheet } from '../../app/games/sheets';
import { PINS_IN_RACK } from '../../scoring/pins';
import type { RulesetName } from '../../scoring/rulesets';
import type { Scorecard } from '../../scoring/scorecard';
import type { SheetLayout } from '../../scoring/sheet';
import { RulesetEnum, SheetLayoutEnum } from '../enums';
import { Field, Optional } from '../fields';
import { ScorecardType } from './scorecard.type';

@ArgsType()
class ScoreSheetArgs {
  @Optional(() => [[Int]], 'Pin counts by frame: `[[5,2],[10]]`.')
  readonly frames?: number[][] | null;

  @Optional(() => [Int], 'Pin counts by ball: `[5,2,10]`.')
  readonly balls?: number[] | null;

  @Optional(() => String, 'The sheet as typed, in up to 1,000 characters: `X 7/ 9-`.')
  readonly notation?: string | null;

  @Field(() => RulesetEnum, 'How to score it.', { defaultValue: 'STANDARD' })
  readonly ruleset!: RulesetName;

  @Optional(() => Int, 'For no-tap: 7, 8 or 9 pins count as a strike on a fresh rack.')
  readonly strikeAt?: number | null;

  @Optional(
    () => SheetLayoutEnum,
    'Needed only for a row that is one whole game as balls, and another as boxes.',
  )
  readonly layout?: SheetLayout | null;
}

@Resolver()
export class ScorecardResolver {
  @Query(() => ScorecardType, {
    description:
      'Scores a whole or partial sheet and stores nothing. Give one of `frames`, `balls` and `notation`.',
  })
  scoreSheet(@Args(() => ScoreSheetArgs) args: ScoreSheetArgs): ScorecardType {
    const card = scoreOneSheet(args);
    return new ScorecardType(idOf(card), card);
  }
}

/** In no-tap an X does not say how many pins fell. */
function idOf({ ruleset, notation, strikeAt, frames }: Scorecard): string {
  if (strikeAt === PINS_IN_RACK) return `${ruleset}:${notation}`;
  const pins = frames.flatMap(({ balls }) => balls.map((ball) => ball.pins));
  return `${ruleset}/${strikeAt}:${notation}:${pins.join()}`;
}
