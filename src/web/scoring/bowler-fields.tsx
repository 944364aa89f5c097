import type { ComponentChildren, JSX } from 'preact';
import type { BowlerInput } from '../../client/inputs.generated';
import { type Person, PersonField } from '../bowling/person-field';
import { NumberField, options, SelectField, TextField } from '../ui/fields';
import { RotationFields, toRotation } from './rotation';

/** As typed. */
export interface BowlerEntry extends Person {
  readonly handicap: string;
  readonly strikeAt: number;
  /** Only for a Baker team. */
  readonly rotation?: readonly Person[];
}

export const BLANK_ENTRY: BowlerEntry = { name: '', handicap: '', strikeAt: 10 };

export const NO_TAP = [
  [10, 'Off'],
  [9, '9 pins'],
  [8, '8 pins'],
  [7, '7 pins'],
] as const;

export function toBowlerInput({ handicap, rotation, ...rest }: BowlerEntry): BowlerInput {
  const baker = rotation && {
    name: rest.name.trim() || null,
    playerId: null,
    rotation: toRotation(rotation),
  };
  return { ...rest, handicap: Number(handicap), ...baker };
}

interface BowlerFieldsProps {
  label: string;
  entry: BowlerEntry;
  onChange: (entry: BowlerEntry) => void;
  children?: ComponentChildren;
}

export function BowlerFields({ label, entry, onChange, children }: BowlerFieldsProps): JSX.Element {
  return (
    <div class="bowler-fields" role="group" aria-label={`About ${label.toLowerCase()}`}>
      {entry.rotation ? (
        <>
          <TextField
            label="Baker team (optional)"
            class="name"
            value={entry.name}
            onInput={(event) => onChange({ ...entry, name: event.currentTarget.value })}
          />
          <RotationFields
            people={entry.rotation}
            onChange={(rotation) => onChange({ ...entry, rotation })}
          />
        </>
      ) : (
        <PersonField
          label={label}
          person={entry}
          onChange={(person) => onChange({ ...entry, ...person })}
        />
      )}
      <div class="figures">
        <NumberField
          label="Handicap"
          min={-300}
          max={300}
          placeholder="0"
          value={entry.handicap}
          onInput={(event) => onChange({ ...entry, handicap: event.currentTarget.value })}
        />
        <SelectField
          label="No-tap"
          value={entry.strikeAt}
          onChange={(event) => onChange({ ...entry, strikeAt: Number(event.currentTarget.value) })}
        >
          {options(NO_TAP)}
        </SelectField>
        {children}
      </div>
    </div>
  );
}
