import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../ui/fields';
import { PlayerChoices } from './player-search';

export interface Person {
  readonly name: string;
  readonly playerId?: string | null;
}

interface PersonFieldProps {
  label: string;
  person: Person;
  /** What it says of a name that is a player's. */
  linked?: string;
  onChange: (person: Person) => void;
}

/** A name, which offers the players whom it might mean once it is typed in. */
export function PersonField({
  label,
  person,
  linked = "Counts in this player's statistics",
  onChange,
}: PersonFieldProps): JSX.Element {
  const [hasTyped, setHasTyped] = useState(false);
  const rename = (name: string): void => {
    setHasTyped(true);
    onChange({ name, playerId: null });
  };
  return (
    <>
      <TextField
        label={label}
        class="name"
        autocapitalize="words"
        enterKeyHint="next"
        value={person.name}
        onText={rename}
      />
      {person.playerId && <small class="quiet">✓ {linked}</small>}
      {hasTyped && !person.playerId && (
        <PlayerChoices
          typed={person.name}
          onChoose={({ id, name }) => onChange({ name, playerId: id })}
        />
      )}
    </>
  );
}
