import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CreatePlayerDocument, FindPlayersDocument } from '../../bowling/operations.generated';
import type { Player } from '../../bowling/player-search';
import { usesTokens } from '../../connection/link-code';
import { usePages } from '../../connection/paging';
import { RenamePlayerDocument } from '../../record/operations.generated';
import { FormButton } from '../../shell/actions';
import { Card, To } from '../../shell/page';
import { TextField } from '../../ui/fields';
import { Table } from '../../ui/table';
import { EraseButton } from './erase';
import { MergeButton, Outline } from './namesakes';
import { PassButton } from './pass';

export function Players({
  revision,
  isStaff,
}: {
  revision: number;
  isStaff: boolean;
}): JSX.Element {
  const [search, setSearch] = useState('');
  const { items: found, more } = usePages(
    async (ask, page) => (await ask(FindPlayersDocument, { search, ...page })).players,
    [search],
    revision,
  );
  const hasNamesake = ({ id, name }: Player): boolean =>
    found?.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase()) ??
    false;
  const add = (
    <FormButton
      label="New player"
      submit="Add"
      action={(send, form) => send(CreatePlayerDocument, { name: form.text('name') })}
    >
      <TextField label="Name" name="name" defaultValue={search} />
    </FormButton>
  );
  return (
    <Card title="Players" tools={add}>
      <TextField label="Find a player" type="search" value={search} onText={setSearch} />
      <Table
        name="List of players"
        rows={found ?? []}
        more={more}
        empty={found === undefined ? 'Waiting for the server…' : 'Nobody found.'}
        columns={[
          {
            title: 'Name',
            isText: true,
            cell: (player) => (
              <>
                <To path={`players/${player.id}`}>{player.name}</To>
                {hasNamesake(player) && <Outline playerId={player.id} />}
              </>
            ),
          },
          ...(isStaff
            ? [{ title: 'Change', cell: (player: Player) => <Changes {...player} /> }]
            : []),
        ]}
      />
    </Card>
  );
}

function Changes(player: Player): JSX.Element {
  const { id: playerId, name } = player;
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
        <p class="quiet">
          League and tournament cards on the lanes follow. Other games keep the old name.
        </p>
      </FormButton>
      {usesTokens() && <PassButton {...player} />}
      <MergeButton {...player} />
      <EraseButton {...player} />
    </>
  );
}
