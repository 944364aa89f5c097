import type { JSX } from 'preact';
import type { HandicapMethod, LeagueRulesInput, Ruleset } from '../../client/inputs.generated';
import { CROSSINGS, METHODS, NO_TAP, RULE_TITLES } from '../../league/rule-words';
import type { Rules } from '../../league/rules';
import { MAX_GAMES, MAX_SCORE, MAX_TEAM_SIZE } from '../../match/rules';
import { CheckField, type Filled, NumberField, SelectField } from '../ui/fields';
import { RulesetField } from './rulesets';

const FIGURES = [
  ['teamSize', 1, MAX_TEAM_SIZE],
  ['games', 1, MAX_GAMES],
  ['handicapPercent', 0, 150],
  ['handicapBasis', 0, MAX_SCORE],
  ['handicapMax', 0, MAX_SCORE],
  ['gamesToEstablish', 1, 360],
  ['legalLineup', 0, MAX_TEAM_SIZE],
  ['absentPenalty', 0, MAX_SCORE],
  ['vacancyScore', 0, MAX_SCORE],
  ['teamGamePoints', 0, 100],
  ['teamSeriesPoints', 0, 100],
  ['placeGamePoints', 0, 100],
  ['placeSeriesPoints', 0, 100],
] as const;

type Shown = Partial<Rules> & Pick<Rules, 'crossLane' | 'ruleset'>;

/** Shows those that it is given: all of a league's, or the few that a tournament has. */
export function RulesFields({ rules }: { rules: Shown }): JSX.Element {
  const { crossLane, handicapMethod, strikeAt } = rules;
  return (
    <div class="fields">
      {FIGURES.filter(([name]) => rules[name] !== undefined).map(([name, min, max]) => (
        <NumberField
          key={name}
          label={RULE_TITLES[name]}
          {...{ name, min, max }}
          step={name === 'handicapPercent' ? 0.01 : 1}
          defaultValue={rules[name]}
          required
        />
      ))}
      <SelectField
        label={RULE_TITLES.crossLane}
        name="crossLane"
        choices={CROSSINGS}
        chosen={`${crossLane}`}
      />
      {handicapMethod && (
        <SelectField
          label={RULE_TITLES.handicapMethod}
          name="handicapMethod"
          choices={METHODS}
          chosen={handicapMethod}
        />
      )}
      {strikeAt && (
        <SelectField
          label={RULE_TITLES.strikeAt}
          name="strikeAt"
          choices={NO_TAP}
          chosen={strikeAt}
        />
      )}
      <RulesetField ruleset={rules.ruleset} />
    </div>
  );
}

/** Those that the form has. */
export function rulesIn(form: Filled): LeagueRulesInput {
  const figures = [...FIGURES.map(([name]) => name), 'strikeAt'].filter((name) => form.text(name));
  return {
    ...Object.fromEntries(figures.map((name) => [name, form.number(name)])),
    crossLane: form.text('crossLane') === 'true',
    handicapMethod: (form.text('handicapMethod') || undefined) as HandicapMethod | undefined,
    ruleset: form.text('ruleset') as Ruleset,
  };
}

export function PublicField({ isPublic = false }: { isPublic?: boolean }): JSX.Element {
  return (
    <CheckField name="isPublic" defaultChecked={isPublic}>
      Public: anyone may see who is in it, where they bowl and their results
    </CheckField>
  );
}
