import { Float, InputType, Int, ObjectType } from 'type-graphql';
import type { RulesetName } from '../../scoring/rulesets';
import { DEFAULT_RULES } from '../../tournament/rules';
import { RulesetEnum } from '../enums';
import { Field, optionalFieldsOf } from '../fields';

@ObjectType('TournamentRules', {
  description:
    'How a tournament bowls and counts. It has no id, so that caches keep it inside its tournament.',
})
export class TournamentRulesType {
  @Field(() => Int, 'Members in each entry, 1 to 8.')
  readonly teamSize!: number;

  @Field(
    () => Float,
    'The part of the gap between basis and average that is given: 0 to 150, to two decimals. 0 is scratch.',
  )
  readonly handicapPercent!: number;

  @Field(() => Int, 'The average that gets no handicap, 0 to 300.')
  readonly handicapBasis!: number;

  @Field(() => Int, "A member's largest handicap, 0 to 300.")
  readonly handicapMax!: number;

  @Field(() => RulesetEnum, 'How games are scored.')
  readonly ruleset!: RulesetName;

  @Field(() => Boolean, 'Whether bowlers change lanes after each frame.')
  readonly crossLane!: boolean;
}

@InputType({
  description:
    'What is left out stays as it is, or in a new tournament takes the value in brackets.',
})
export class TournamentRulesInput extends optionalFieldsOf(TournamentRulesType, DEFAULT_RULES) {}
