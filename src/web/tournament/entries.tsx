import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type EntrantFragment as Entry, SaveEntryDocument } from '../../../schema/documents';
import { MAX_SCORE } from '../../match/rules';
import { type Person, PersonField } from '../shared/bowling/person-field';
import type { Send } from '../shared/connection/action';
import type { Tournament } from '../shared/tournament/board';
import { ActionButton, FormButton, FormDialog } from '../shared/ui/actions';
import { DialogButton } from '../shared/ui/dialog';
import { type Filled, NumberField, TextField, upTo } from '../shared/ui/fields';
import { Card } from '../shared/ui/page';
import { Table } from '../shared/ui/table';
import type { NameSearch } from './name-search';

/** A longer list than this can be searched. */
const MANY = 12;

export function Entries({
  tournament,
  entries,
  search,
}: {
  tournament: Tournament;
  entries: readonly Entry[];
  search: NameSearch;
}): JSX.Element {
  const dialog = (entry?: Entry) => (close: () => void) => (
    <EntryDialog tournament={tournament} entry={entry} onClose={close} />
  );
  const tools = (entry: Entry): JSX.Element => {
    const { id: entryId, name, isWithdrawn } = entry;
    const toggle = (send: Send): unknown =>
      send(SaveEntryDocument, { tournamentId: tournament.id, entryId, isWithdrawn: !isWithdrawn });
    return (
      <>
        <DialogButton label="Edit" name={`Edit ${name}`}>
          {dialog(entry)}
        </DialogButton>
        {isWithdrawn ? (
          <ActionButton name={`Bring back ${name}`} action={toggle}>
            Bring back
          </ActionButton>
        ) : (
          <FormButton
            label="Withdraw"
            name={`Withdraw ${name}`}
            title={`Withdraw ${name}?`}
            submit="Yes, withdraw"
            isDangerous
            action={toggle}
          >
            <p>
              A game under way ends with the pins so far, and earlier results stay. You can bring
              them back.
            </p>
          </FormButton>
        )}
      </>
    );
  };
  const [first, second] = tournament.stages;
  const takesEntries =
    ((first?.kind === 'BLOCK' ? second : first)?.status ?? 'SCHEDULED') === 'SCHEDULED';
  const hasTeams = tournament.rules.teamSize > 1;
  return (
    <Card
      title="Entries"
      class="unprinted"
      tools={takesEntries && <DialogButton label="Add an entry">{dialog()}</DialogButton>}
    >
      {entries.length > MANY && <div class="row views">{search.field}</div>}
      <Table
        name="List of entries"
        rows={entries.length > MANY ? entries.filter(({ id }) => search.isWanted(id)) : entries}
        columns={[
          {
            title: 'Entry',
            isText: true,
            cell: ({ name, members, isWithdrawn }) => (
              <>
                <bdi>{name}</bdi>
                <small class="quiet">
                  {hasTeams &&
                    members.map(({ player }, index) => [
                      index > 0 && ', ',
                      <bdi key={player.id}>{player.name}</bdi>,
                    ])}
                  {isWithdrawn && (hasTeams ? ' · Withdrawn' : 'Withdrawn')}
                </small>
              </>
            ),
          },
          {
            title: 'Average',
            cell: ({ members }) => members.map(({ average }) => average ?? '–').join(', '),
          },
          {
            title: 'Handicap',
            cell: ({ members }) => members.map(({ handicap }) => handicap).join(', '),
          },
          { title: 'Change', cell: tools },
        ]}
      />
    </Card>
  );
}

function EntryDialog({
  tournament,
  entry,
  onClose,
}: {
  tournament: Tournament;
  entry?: Entry;
  onClose: () => void;
}): JSX.Element {
  const { teamSize, handicapPercent } = tournament.rules;
  const [people, setPeople] = useState(() =>
    upTo(teamSize).map((number): Person => {
      const player = entry?.members[number - 1]?.player;
      return { name: player?.name ?? '', playerId: player?.id };
    }),
  );
  const save = (send: Send, form: Filled): unknown => {
    const members = people.map(({ name, playerId }, index) => ({
      name,
      playerId,
      average: form.number(`average ${index}`),
    }));
    return send(SaveEntryDocument, {
      tournamentId: tournament.id,
      entryId: entry?.id,
      entry: { name: form.text('name').trim() || null, members },
    });
  };
  return (
    <FormDialog title={entry?.name ?? 'New entry'} submit="Save" action={save} onClose={onClose}>
      {(teamSize > 1 || entry?.hasOwnName) && (
        <TextField
          label="Name of the entry (optional)"
          name="name"
          maxLength={60}
          defaultValue={entry?.hasOwnName ? entry.name : ''}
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
            defaultValue={entry?.members[index]?.average ?? ''}
          />
        </div>
      ))}
      <p class="quiet">
        {entry
          ? 'A new average refigures every game. Another name is another player, who bowls from the next game; mend a spelling at the desk.'
          : 'Once lanes have been assigned, a late entry needs its own: use “Assign lanes”.'}
      </p>
    </FormDialog>
  );
}
