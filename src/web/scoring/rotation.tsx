import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ThrowerInput } from '../../client/inputs.generated';
import { MAX_THROWERS } from '../../game/checks';
import type { Bowler } from '../../game/game';
import { UpdateBowlerDocument } from '../bowling/operations.generated';
import { type Person, PersonField } from '../bowling/person-field';
import { FormDialog } from '../shell/actions';
import { DialogButton } from '../ui/dialog';
import { MoveUpButton } from '../ui/fields';

export function blankRotation(): Person[] {
  return Array.from({ length: 5 }, () => ({ name: '' }));
}

/** Lines left blank are passed over. */
export function toRotation(people: readonly Person[]): ThrowerInput[] {
  return people.filter(({ name }) => name.trim()).map(({ name, playerId }) => ({ name, playerId }));
}

interface RotationFieldsProps {
  people: readonly Person[];
  onChange: (people: Person[]) => void;
}

export function RotationFields({ people, onChange }: RotationFieldsProps): JSX.Element {
  return (
    <div class="stack rotation">
      {people.map((person, index) => (
        <div key={index} class="thrower">
          <div class="stack">
            <PersonField
              label={`Thrower ${index + 1}`}
              person={person}
              linked="Is listed in this player's games"
              onChange={(changed) => onChange(people.toSpliced(index, 1, changed))}
            />
          </div>
          <MoveUpButton
            name={`thrower ${index + 1}`}
            list={people}
            index={index}
            onChange={onChange}
          />
        </div>
      ))}
      <button
        type="button"
        disabled={people.length >= MAX_THROWERS}
        onClick={() => onChange([...people, { name: '' }])}
      >
        One more thrower
      </button>
    </div>
  );
}

/** Nothing for an ordinary card, or a finished one. */
export function RotationButton({
  gameId,
  bowler,
}: {
  gameId: string;
  bowler: Bowler;
}): JSX.Element | null {
  return bowler.baker && !bowler.scorecard.isComplete ? (
    <DialogButton label="Throwers" name={`Throwers of ${bowler.name}`}>
      <RotationDialog gameId={gameId} bowler={bowler} />
    </DialogButton>
  ) : null;
}

function RotationDialog({ gameId, bowler }: { gameId: string; bowler: Bowler }): JSX.Element {
  const [people, setPeople] = useState<readonly Person[]>(bowler.baker?.rotation ?? []);
  return (
    <FormDialog
      title={`Throwers of ${bowler.name}`}
      submit="Save"
      action={(send) =>
        send(UpdateBowlerDocument, { gameId, bowlerId: bowler.id, rotation: toRotation(people) })
      }
    >
      <p class="quiet">
        This holds from the next ball. Type over a name for a substitute, or empty it to leave them
        out.
      </p>
      <RotationFields people={people} onChange={setPeople} />
    </FormDialog>
  );
}
