import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  CreatePlayerDocument,
  ErasePlayerDocument,
  FindPlayersDocument,
  RenamePlayerDocument,
} from '../../../schema/documents';
import type { Player } from '../shared/bowling/player-search';
import { useQuery } from '../shared/connection/hooks';
import { FormButton } from '../shared/ui/actions';
import { TextField } from '../shared/ui/fields';
import { Card, To } from '../shared/ui/page';
import { Table } from '../shared/ui/table';

export function Players(): JSX.Element {
  const [search, setSearch] = useState('');
  const found = useQuery(FindPlayersDocument, { search });
  const add = (
    <FormButton
      label="New player"
      title="New player"
      submit="Add"
      action={(send, form) => send(CreatePlayerDocument, { name: form.text('name') })}
    >
      <TextField label="Name" name="name" defaultValue={search} />
    </FormButton>
  );
  return (
    <Card title="Players" tools={add}>
      <TextField
        label="Find a player"
        type="search"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Table
        name="List of players"
        rows={found?.players ?? []}
        empty={found === undefined ? 'Waiting for the server…' : 'Nobody found.'}
        columns={[
          {
            title: 'Name',
            isText: true,
            cell: ({ id, name }) => <To path={`players/${id}`}>{name}</To>,
          },
          { title: 'Change', cell: (player) => <Changes {...player} /> },
        ]}
      />
    </Card>
  );
}

function Changes({ id: playerId, name }: Player): JSX.Element {
  return (
    <>
      <FormButton
        label="Rename"
        name={`Rename ${name}`}
        title={`Rename ${name}`}
        submit="Save"
        action={(send, form) => send(RenamePlayerDocument, { playerId, name: form.text('name') })}
      >
        <TextField label="Name" name="name" defaultValue={name} />
        <p class="quiet">Games already started keep the old name.</p>
      </FormButton>
      <FormButton
        label="Erase"
        name={`Erase ${name}`}
        title={`Erase ${name}?`}
        submit="Yes, erase them"
        isDangerous
        action={(send) => send(ErasePlayerDocument, { playerId })}
      >
        <p>
          Their name goes from every game and league, and their scores stay. This cannot be undone.
          Backups keep the name.
        </p>
      </FormButton>
    </>
  );
}
