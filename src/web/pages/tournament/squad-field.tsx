import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CheckField, SelectField } from '../../ui/fields';

interface SquadFieldProps {
  /** In the order entered. */
  choices: readonly { readonly id: string; readonly name: string }[];
  squad: ReadonlySet<string>;
  onChange: (squad: Set<string>) => void;
}

/** Entries are ticked one by one, or as a run of the list. */
export function SquadField({ choices, squad, onChange }: SquadFieldProps): JSX.Element {
  const [run, setRun] = useState({ From: '', To: '' });
  const choose = (next: typeof run): void => {
    setRun(next);
    const ends = [Number(next.From || 0), next.To ? Number(next.To) : choices.length - 1];
    onChange(new Set(choices.slice(Math.min(...ends), Math.max(...ends) + 1).map(({ id }) => id)));
  };
  const tick = (id: string, isTicked: boolean): void =>
    onChange(new Set(isTicked ? [...squad, id] : [...squad].filter((each) => each !== id)));
  return (
    <>
      <div class="fields">
        {(['From', 'To'] as const).map((end) => (
          <SelectField
            key={end}
            label={end}
            value={run[end]}
            onChoose={(value) => choose({ ...run, [end]: value })}
            choices={[
              ['', 'Choose…'],
              ...choices.map(
                ({ name }, index) => [String(index), `${index + 1}. ${name}`] as const,
              ),
            ]}
          />
        ))}
      </div>
      <div class="stack squad" role="group" aria-label="The squad">
        {choices.map(({ id, name }) => (
          <CheckField key={id} checked={squad.has(id)} onCheck={(checked) => tick(id, checked)}>
            <bdi>{name}</bdi>
          </CheckField>
        ))}
      </div>
    </>
  );
}
