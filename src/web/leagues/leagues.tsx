import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Card, mount, Page, SignInButton, To } from '../shared/ui/page';
import { FindLeaguesDocument } from '../../../schema/documents';
import { useCaller, useLiveOnceRead, useQuery } from '../shared/connection/hooks';
import { TextField } from '../shared/ui/fields';
import { Table } from '../shared/ui/table';
import { NewLeague } from './new-league';

function Leagues(): JSX.Element {
  const [search, setSearch] = useState('');
  const found = useQuery(FindLeaguesDocument, { search, first: 100 });
  const isStaff = useCaller()?.caller.isStaff;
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
          rows={found?.leagues ?? []}
          empty={found === undefined ? 'Connecting…' : search ? 'None found.' : 'No leagues yet.'}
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
