import type { JSX } from 'preact';
import type { HandicapMethod, LeagueRulesInput, Ruleset } from '../../client/inputs.generated';
import type { Rules } from '../../league/rules';
import { MAX_GAMES, MAX_SCORE, MAX_TEAM_SIZE } from '../../match/rules';
import { CheckField, type Filled, NumberField, options, SelectField } from '../ui/fields';
import { RulesetField } from './rulesets';

const FIGURES = [
  ['teamSize', 'Bowlers a side', 1, MAX_TEAM_SIZE],
  ['games', 'Games a night', 1, MAX_GAMES],
  ['handicapPercent', 'Handicap %', 0, 150],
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

export function RulesFields({ rules }: { rules: Rules }): JSX.Element {
  return (
    <div class="fields">
      {FIGURES.map(([name, label, min, max]) => (
        <NumberField
          key={name}
          label={label}
          name={name}
          min={min}
          max={max}
          step={name === 'handicapPercent' ? 0.01 : 1}
          defaultValue={rules[name]}
          required
        />
      ))}
      <CrossLaneField crossLane={rules.crossLane} />
      <SelectField label="Handicap goes to" name="handicapMethod">
        {options(
          [
            ['INDIVIDUAL', 'Each bowler'],
            ['TEAM_DIFFERENCE', 'The lower team'],
          ],
          rules.handicapMethod,
        )}
      </SelectField>
      <SelectField label="No-tap" name="strikeAt">
        {options(
          [
            [10, 'No'],
            [9, '9 pins'],
            [8, '8 pins'],
            [7, '7 pins'],
          ],
          rules.strikeAt,
        )}
      </SelectField>
      <RulesetField ruleset={rules.ruleset} />
    </div>
  );
}

export function rulesIn(form: Filled): LeagueRulesInput {
  return {
    ...Object.fromEntries(FIGURES.map(([name]) => [name, form.number(name)])),
    crossLane: form.text('crossLane') === 'yes',
    handicapMethod: form.text('handicapMethod') as HandicapMethod,
    strikeAt: form.number('strikeAt'),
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

export function CrossLaneField({ crossLane }: { crossLane: boolean }): JSX.Element {
  return (
    <SelectField label="Change lanes" name="crossLane">
      {options(
        [
          ['yes', 'Each frame'],
          ['no', 'Never'],
        ],
        crossLane ? 'yes' : 'no',
      )}
    </SelectField>
  );
}
