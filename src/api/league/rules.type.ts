import { Float, InputType, Int, ObjectType } from 'type-graphql';
import type { RulesetName } from '../../scoring/rulesets';
import { RulesetEnum } from '../enums';
import { Always, Maybe } from '../fields';

@ObjectType('LeagueRules', {
  description:
    'How a league bowls and counts. It has no id, so that caches keep it inside its league.',
})
export class LeagueRulesType {
  @Always(() => Int, 'Places on a side, 1 to 8.')
  readonly teamSize!: number;

  @Always(() => Int, 'Games in a series, 1 to 6.')
  readonly games!: number;

  @Always(() => RulesetEnum, 'How games are scored.')
  readonly ruleset!: RulesetName;

  @Always(() => Boolean, 'Whether bowlers change lanes after each frame.')
  readonly crossLane!: boolean;

  @Always(
    () => Float,
    'The part of the gap between basis and average that is given: 0 to 150, to two decimals. 0 is a scratch league.',
  )
  readonly handicapPercent!: number;

  @Always(() => Int, 'The average that gets no handicap, 0 to 300.')
  readonly handicapBasis!: number;

  @Always(() => Int, "The largest handicap but a vacancy's, 0 to 300.")
  readonly handicapMax!: number;

  @Always(
    () => Int,
    "Games after which a member's own average replaces the entering one, 1 to 360.",
  )
  readonly gamesToEstablish!: number;

  @Always(() => Int, 'What an absentee scores below their average, 0 to 300.')
  readonly absentPenalty!: number;

  @Always(() => Int, 'What a vacancy scores, 0 to 300.')
  readonly vacancyScore!: number;

  @Always(() => Int, "For the team's game, 0 to 100.")
  readonly teamGamePoints!: number;

  @Always(() => Int, "For the team's series, 0 to 100.")
  readonly teamSeriesPoints!: number;

  @Always(() => Int, "For each place's game, 0 to 100.")
  readonly placeGamePoints!: number;

  @Always(() => Int, "For each place's series, 0 to 100.")
  readonly placeSeriesPoints!: number;
}

@InputType({
  description: 'What is left out stays as it is, or in a new league takes the value in brackets.',
})
export class LeagueRulesInput {
  @Maybe(() => Int, 'Places on a side, 1 to 8 (4).')
  readonly teamSize?: number | null;

  @Maybe(() => Int, 'Games in a series, 1 to 6 (3).')
  readonly games?: number | null;

  @Maybe(() => RulesetEnum, 'How games are scored (STANDARD).')
  readonly ruleset?: RulesetName | null;

  @Maybe(() => Boolean, 'Whether bowlers change lanes after each frame (true).')
  readonly crossLane?: boolean | null;

  @Maybe(
    () => Float,
    'The part of the gap between basis and average that is given: 0 to 150, to two decimals. 0 is a scratch league (90).',
  )
  readonly handicapPercent?: number | null;

  @Maybe(() => Int, 'The average that gets no handicap, 0 to 300 (220).')
  readonly handicapBasis?: number | null;

  @Maybe(() => Int, "The largest handicap but a vacancy's, 0 to 300 (300).")
  readonly handicapMax?: number | null;

  @Maybe(
    () => Int,
    "Games after which a member's own average replaces the entering one, 1 to 360 (9).",
  )
  readonly gamesToEstablish?: number | null;

  @Maybe(() => Int, 'What an absentee scores below their average, 0 to 300 (10).')
  readonly absentPenalty?: number | null;

  @Maybe(() => Int, 'What a vacancy scores, 0 to 300 (120).')
  readonly vacancyScore?: number | null;

  @Maybe(() => Int, "For the team's game, 0 to 100 (1).")
  readonly teamGamePoints?: number | null;

  @Maybe(() => Int, "For the team's series, 0 to 100 (1).")
  readonly teamSeriesPoints?: number | null;

  @Maybe(() => Int, "For each place's game, 0 to 100 (0).")
  readonly placeGamePoints?: number | null;

  @Maybe(() => Int, "For each place's series, 0 to 100 (0).")
  readonly placeSeriesPoints?: number | null;
}
