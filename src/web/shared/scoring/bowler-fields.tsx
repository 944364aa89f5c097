import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BowlerInput } from '../../../../schema/documents';
import { PlayerChoices } from '../bowling/player-search';
import { NumberField, options, SelectField, TextField } from '../ui/fields';

/** As typed. */
export interface BowlerEntry {
  readonly name: string;
  readonly handicap: string;
  readonly playerId?: string | null;
  readonly strikeAt: number;
}

export const BLANK_ENTRY: BowlerEntry = { name: '', handicap: '', strikeAt: 10 };

export const NO_TAP = [
  [10, 'Off'],
  [9, '9 pins'],
  [8, '8 pins'],
  [7, '7 pins'],
] as const;

export function toBowlerInput({ handicap, ...rest }: BowlerEntry): BowlerInput {
  return { ...rest, handicap: Number(handicap) };
}

interface BowlerFieldsProps {
  label: string;
  entry: BowlerEntry;
  onChange: (entry: BowlerEntry) => void;
  children?: ComponentChildren;
}

export function BowlerFields({ label, entry, onChange, children }: BowlerFieldsProps): JSX.Element {
  const [hasTyped, setHasTyped] = useState(false);
  const rename = (name: string): void => {
    setHasTyped(true);
    onChange({ ...entry, name, playerId: null });
  };
  return (
    <div class="bowler-fields" role="group" aria-label={`About ${label.toLowerCase()}`}>
      <TextField
        label={label}
        class="name"
        autocapitalize="words"
        enterKeyHint="next"
        value={entry.name}
        onInput={(event) => rename(event.currentTarget.value)}
      />
      {entry.playerId && <small class="quiet">✓ Counts in this player's statistics</small>}
      {hasTyped && !entry.playerId && (
        <PlayerChoices
          typed={entry.name}
          onChoose={({ id, name }) => onChange({ ...entry, name, playerId: id })}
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
