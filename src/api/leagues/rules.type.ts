import { Float, InputType, Int, ObjectType } from 'type-graphql';
import { DEFAULT_RULES } from '../../league/rules';
import type { HandicapMethod } from '../../match/rules';
import type { RulesetName } from '../../scoring/rulesets';
import { HandicapMethodEnum, RulesetEnum } from '../enums';
import { Field, optionalFieldsOf } from '../fields';

@ObjectType('LeagueRules', {
  description:
    'How a league bowls and counts. It has no id, so that caches keep it inside its league.',
})
export class LeagueRulesType {
  @Field(() => Int, 'Places on a side, 1 to 8.')
  readonly teamSize!: number;

  @Field(() => Int, 'Games in a series, 1 to 6.')
  readonly games!: number;

  @Field(() => RulesetEnum, 'How games are scored.')
  readonly ruleset!: RulesetName;

  @Field(() => Boolean, 'Whether bowlers change lanes after each frame.')
  readonly crossLane!: boolean;

  @Field(() => Int, 'Pins that count as a strike: 10, or 7 to 9 in a no-tap league.')
  readonly strikeAt!: number;

  @Field(() => HandicapMethodEnum, 'Who gets the handicap.')
  readonly handicapMethod!: HandicapMethod;

  @Field(
    () => Float,
    'The part of the gap between basis and average that is given: 0 to 150, to two decimals. 0 is a scratch league.',
  )
  readonly handicapPercent!: number;

  @Field(() => Int, 'The average that gets no handicap, 0 to 300.')
  readonly handicapBasis!: number;

  @Field(() => Int, "The largest handicap but a vacancy's, 0 to 300.")
  readonly handicapMax!: number;

  @Field(() => Int, "Games after which a member's own average replaces the entering one, 1 to 360.")
  readonly gamesToEstablish!: number;

  @Field(() => Int, 'What an absentee scores below their average, 0 to 300.')
  readonly absentPenalty!: number;

  @Field(() => Int, 'What a vacancy scores, 0 to 300.')
  readonly vacancyScore!: number;

  @Field(
    () => Int,
    'The fewest who must bowl a game for their side to win points in it, 0 to `teamSize`. A match keeps the figure that it began with.',
  )
  readonly legalLineup!: number;

  @Field(() => Int, "For the team's game, 0 to 100.")
  readonly teamGamePoints!: number;

  @Field(() => Int, "For the team's series, 0 to 100.")
  readonly teamSeriesPoints!: number;

  @Field(() => Int, "For each place's game, 0 to 100.")
  readonly placeGamePoints!: number;

  @Field(() => Int, "For each place's series, 0 to 100.")
  readonly placeSeriesPoints!: number;
}

@InputType({
  description: 'What is left out stays as it is, or in a new league takes the value in brackets.',
})
export class LeagueRulesInput extends optionalFieldsOf(LeagueRulesType, DEFAULT_RULES) {}
