import type { JSX } from 'preact';
import type { HandicapMethod, LeagueRulesInput, Ruleset } from '../../client/inputs.generated';
import type { Rules } from '../../league/rules';
import { MAX_GAMES, MAX_SCORE, MAX_TEAM_SIZE } from '../../match/rules';
import { CheckField, type Filled, NumberField, SelectField } from '../ui/fields';
import { RulesetField } from './rulesets';

const FIGURES = [
  ['teamSize', 'Bowlers a side', 1, MAX_TEAM_SIZE],
  ['games', 'Games a night', 1, MAX_GAMES],
  ['handicapPercent', 'Handicap % (0 is scratch)', 0, 150],
  ['handicapBasis', 'Handicap basis', 0, MAX_SCORE],
  ['handicapMax', 'Largest handicap', 0, MAX_SCORE],
  ['gamesToEstablish', 'Games to establish an average', 1, 360],
  ['legalLineup', 'Fewest bowlers to win points', 0, MAX_TEAM_SIZE],
  ['absentPenalty', 'Absent penalty', 0, MAX_SCORE],
  ['vacancyScore', 'Vacancy score', 0, MAX_SCORE],
  ['teamGamePoints', 'Points for a team game', 0, 100],
  ['teamSeriesPoints', 'Points for a team series', 0, 100],
  ['placeGamePoints', "Points for a bowler's game", 0, 100],
  ['placeSeriesPoints', "Points for a bowler's series", 0, 100],
] as const;
const CROSSINGS = [
  ['yes', 'Each frame'],
  ['no', 'Never'],
] as const;
const METHODS = [
  ['INDIVIDUAL', 'Each bowler'],
  ['TEAM_DIFFERENCE', 'The lower team'],
] as const;
export const NO_TAP = [
  [10, 'Off'],
  [9, '9 pins'],
  [8, '8 pins'],
  [7, '7 pins'],
] as const;

type Shown = Partial<Rules> & Pick<Rules, 'crossLane' | 'ruleset'>;

/** Shows those that it is given: all of a league's, or the few that a tournament has. */
export function RulesFields({ rules }: { rules: Shown }): JSX.Element {
  const { crossLane, handicapMethod, strikeAt } = rules;
  return (
    <div class="fields">
      {FIGURES.filter(([name]) => rules[name] !== undefined).map(([name, label, min, max]) => (
        <NumberField
          key={name}
          {...{ label, name, min, max }}
          step={name === 'handicapPercent' ? 0.01 : 1}
          defaultValue={rules[name]}
          required
        />
      ))}
      <SelectField
        label="Change lanes"
        name="crossLane"
        choices={CROSSINGS}
        chosen={crossLane ? 'yes' : 'no'}
      />
      {handicapMethod && (
        <SelectField
          label="Handicap goes to"
          name="handicapMethod"
          choices={METHODS}
          chosen={handicapMethod}
        />
      )}
      {strikeAt && (
        <SelectField label="No-tap" name="strikeAt" choices={NO_TAP} chosen={strikeAt} />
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
    crossLane: form.text('crossLane') === 'yes',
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
