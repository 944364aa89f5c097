import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Card, mount, Page, SignInButton, To } from '../shared/ui/page';
import { FindLeaguesDocument } from '../../../schema/documents';
import { useIsStaff, useLiveOnceRead } from '../shared/connection/hooks';
import { usePages } from '../shared/connection/paging';
import { TextField } from '../shared/ui/fields';
import { Table } from '../shared/ui/table';
import { NewLeague } from './new-league';

function Leagues(): JSX.Element {
  const [search, setSearch] = useState('');
  const { items: found, more } = usePages(
    async (ask, page) => (await ask(FindLeaguesDocument, { search, ...page })).leagues,
    [search],
  );
  const isStaff = useIsStaff();
  useLiveOnceRead(found);
  return (
    <Page title="Leagues">
      <Card title="All leagues" tools={isStaff === false && <SignInButton />}>
        <TextField
          label="Find a league"
          type="search"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Table
          name="List of leagues"
          rows={found ?? []}
          more={more}
          empty={
            found === undefined
              ? 'Connecting…'
              : search
                ? 'None found.'
                : isStaff
                  ? 'No leagues yet.'
                  : 'No league is public.'
          }
          columns={[
            {
              title: 'League',
              isText: true,
              cell: ({ id, name }) => <To path={`leagues/${id}`}>{name}</To>,
            },
            { title: 'Weeks', cell: ({ weeks }) => weeks },
            { title: 'From lane', cell: ({ firstLane }) => firstLane },
          ]}
        />
      </Card>
      {isStaff && <NewLeague />}
    </Page>
  );
}

mount(<Leagues />);
