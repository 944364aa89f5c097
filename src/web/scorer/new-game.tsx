import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CreateGameDocument, type Ruleset } from '../../../schema/documents';
import { rulesetTitle, useRulesets } from '../shared/rulesets';
import { submitting } from '../shared/ui/submitting';
import { useActions } from './actions';
import { BLANK_ENTRY, BowlerFields, MAX_BOWLERS, toBowlerInput } from './bowler-fields';
import { ActionButton, RefusalNotice } from './controls';

/** Lines left blank are passed over. */
export function NewGameForm({ lane }: { lane: number }): JSX.Element {
  const { send } = useActions();
  const rulesets = useRulesets();
  const [entries, setEntries] = useState([BLANK_ENTRY, BLANK_ENTRY]);
  const [ruleset, setRuleset] = useState<Ruleset>('STANDARD');

  const start = (): Promise<boolean> => {
    const bowlers = entries
      .filter(({ name, handicap }) => name.trim() || handicap)
      .map(toBowlerInput);
    return send(CreateGameDocument, {
      lane,
      ruleset,
      bowlers: bowlers.length > 0 ? bowlers : null,
    });
  };

  return (
    <form onSubmit={submitting(start)}>
      {entries.map((entry, index) => (
        <BowlerFields
          key={index}
          label={`Bowler ${index + 1}`}
          entry={entry}
          onChange={(edited) =>
            setEntries(entries.map((each, at) => (at === index ? edited : each)))
          }
        />
      ))}
      <button
        type="button"
        disabled={entries.length >= MAX_BOWLERS}
        onClick={() => setEntries([...entries, BLANK_ENTRY])}
      >
        One more bowler
      </button>
      <label>
        Rules
        <select
          value={ruleset}
          onChange={(event) => setRuleset(event.currentTarget.value as Ruleset)}
        >
          {rulesets.map(({ name }) => (
            <option key={name} value={name}>
              {rulesetTitle(name)}
            </option>
          ))}
        </select>
      </label>
      <p class="quiet">{rulesets.find(({ name }) => name === ruleset)?.description}</p>
      <RefusalNotice />
      <ActionButton class="primary">Start the game</ActionButton>
    </form>
  );
}
