import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesOf } from '../../../game/baker';
import { nameKeyOf } from '../../../game/names';
import { MAX_SCORE } from '../../../match/rules';
import { type Person, PersonField } from '../../bowling/person-field';
import type { Send } from '../../connection/action';
import { GuardedDialog } from '../../shell/guarded-form';
import type { Tournament } from '../../tournament/board';
import { CheckField, type Filled, NumberField, TextField, upTo } from '../../ui/fields';
import { type EntrantFragment as Entry, SaveEntryDocument } from './operations.generated';

export function EntryDialog({
  tournament,
  entries,
  entry,
}: {
  tournament: Tournament;
  entries: readonly Entry[];
  entry?: Entry;
}): JSX.Element {
  const { teamSize, handicapPercent } = tournament.rules;
  const [people, setPeople] = useState(() =>
    upTo(teamSize).map((number): Person => {
      const player = entry?.members[number - 1]?.player;
      return { name: player?.name ?? '', playerId: player?.id };
    }),
  );
  // Someone else may reorder the members meanwhile, and an average stays with its bowler.
  const [opened] = useState(entry?.members ?? []);
  const averageAt = (index: number): number | null | undefined =>
    (entry?.members.find(({ player }) => player.id === opened[index]?.player.id) ?? opened[index])
      ?.average;
  const [ownName, setOwnName] = useState(entry?.hasOwnName ? entry.name : '');
  const key = nameKeyOf(ownName.trim() || namesOf(people));
  const isRenamed = key !== nameKeyOf(entry?.name ?? '');
  const namesake = entries.find(
    ({ id, name }) => isRenamed && id !== entry?.id && nameKeyOf(name) === key,
  );
  const save = (send: Send, form: Filled, version?: number): Promise<unknown> => {
    const members = people.map(({ name, playerId }, index) => ({
      name,
      playerId,
      average: form.number(`average ${index}`),
    }));
    return send(SaveEntryDocument, {
      tournamentId: tournament.id,
      entryId: entry?.id,
      version,
      entry: { name: ownName.trim() || null, members },
    });
  };
  const subject = {
    Name: entry?.name,
    Members: entry?.members
      .map(({ player, average }) => `${player.name} (${average ?? 'no average'})`)
      .join(', '),
  };
  return (
    <GuardedDialog
      version={entry?.version ?? 1}
      subject={subject}
      title={entry?.name ?? 'New entry'}
      submit="Save"
      action={save}
    >
      {(teamSize > 1 || entry?.hasOwnName) && (
        <TextField
          label="Name of the entry (optional)"
          maxLength={60}
          value={ownName}
          onText={setOwnName}
        />
      )}
      {people.map((person, index) => (
        <div key={index} class="with-figure member">
          <div class="stack">
            <PersonField
              label={teamSize > 1 ? `Member ${index + 1}` : 'Name'}
              person={person}
              onChange={(changed) =>
                setPeople(people.map((each) => (each === person ? changed : each)))
              }
            />
          </div>
          <NumberField
            label="Average"
            aria-label={teamSize > 1 ? `Average of member ${index + 1}` : undefined}
            name={`average ${index}`}
            min={0}
            max={MAX_SCORE}
            required={handicapPercent > 0}
            defaultValue={averageAt(index) ?? ''}
          />
        </div>
      ))}
      {namesake && (
        <CheckField required>
          <bdi>{namesake.name}</bdi> is entered already. This is somebody else of that name.
        </CheckField>
      )}
      <p class="quiet">
        {entry
          ? 'A new average refigures every game. Another name is another player, who bowls from the next game; mend a spelling at the desk.'
          : 'Once lanes have been assigned, a late entry needs its own: use “Assign lanes”.'}
      </p>
    </GuardedDialog>
  );
}
