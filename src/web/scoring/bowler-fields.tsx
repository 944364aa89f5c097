import type { ComponentChildren, JSX } from 'preact';
import type { BowlerInput } from '../../client/inputs.generated';
import { NO_TAP } from '../../league/rule-words';
import { type Person, PersonField } from '../bowling/person-field';
import { NumberField, SelectField, TextField } from '../ui/fields';
import { RotationFields, toRotation } from './rotation';

/** As typed. */
export interface BowlerEntry extends Person {
  readonly handicap: string;
  readonly strikeAt: number;
  /** Only for a Baker team. */
  readonly rotation?: readonly Person[];
}

export const BLANK_ENTRY: BowlerEntry = { name: '', handicap: '', strikeAt: 10 };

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
            onText={(value) => onChange({ ...entry, name: value })}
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
          onText={(value) => onChange({ ...entry, handicap: value })}
        />
        <SelectField
          label="No-tap"
          value={entry.strikeAt}
          onChoose={(value) => onChange({ ...entry, strikeAt: value })}
          choices={NO_TAP}
        />
        {children}
      </div>
    </div>
  );
}
