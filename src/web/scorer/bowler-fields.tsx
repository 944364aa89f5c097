import type { JSX } from 'preact';
import type { BowlerInput } from '../../../schema/documents';

/** As typed. */
export interface BowlerEntry {
  readonly name: string;
  readonly handicap: string;
}

export const BLANK_ENTRY: BowlerEntry = { name: '', handicap: '' };

export const MAX_BOWLERS = 16;

export function toBowlerInput({ name, handicap }: BowlerEntry): BowlerInput {
  return { name, handicap: Number(handicap) };
}

interface BowlerFieldsProps {
  label: string;
  entry: BowlerEntry;
  onChange: (entry: BowlerEntry) => void;
}

export function BowlerFields({ label, entry, onChange }: BowlerFieldsProps): JSX.Element {
  return (
    <div class="bowler-fields">
      <label>
        {label}
        <input
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          value={entry.name}
          onInput={(event) => onChange({ ...entry, name: event.currentTarget.value })}
        />
      </label>
      <label>
        Handicap
        <input
          type="number"
          min={-300}
          max={300}
          placeholder="0"
          value={entry.handicap}
          onInput={(event) => onChange({ ...entry, handicap: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}
