import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../../client/inputs.generated';
import { RULESET_NAMES, RULESETS, rulesetTitle } from '../../scoring/rulesets';
import { SelectField } from '../ui/fields';

export function RulesetField({ ruleset = 'STANDARD' }: { ruleset?: Ruleset }): JSX.Element {
  const [chosen, choose] = useState(ruleset);
  return (
    <div class="field wide">
      <SelectField
        label="Rules"
        name="ruleset"
        value={chosen}
        onChoose={choose}
        choices={RULESET_NAMES.map((name) => [name, rulesetTitle(name)])}
      />
      <small class="quiet">{RULESETS[chosen].description}</small>
    </div>
  );
}
