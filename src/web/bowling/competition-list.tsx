import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Ask, useLiveOnceRead } from '../connection/hooks';
import { usePages } from '../connection/paging';
import { Card, SignInButton, To } from '../shell/page';
import { TextField } from '../ui/fields';
import { type Column, Table } from '../ui/table';

interface CompetitionListProps<Row> {
  noun: 'league' | 'tournament';
  isStaff: boolean | undefined;
  find: (ask: Ask, page: { search: string; first: number; after?: string }) => Promise<Row[]>;
  /** Besides the name. */
  columns: readonly Column<Row>[];
}

/** Lists the leagues, or the tournaments, that the caller may read. */
export function CompetitionList<Row extends { id: string; name: string }>({
  noun,
  isStaff,
  find,
  columns,
}: CompetitionListProps<Row>): JSX.Element {
  const [search, setSearch] = useState('');
  const { items: found, more } = usePages((ask, page) => find(ask, { search, ...page }), [search]);
  useLiveOnceRead(found);
  const none = search ? 'None found.' : isStaff ? `No ${noun}s yet.` : `No ${noun} is public.`;
  const link = ({ id, name }: Row): JSX.Element => <To path={`${noun}s/${id}`}>{name}</To>;
  return (
    <Card title={`All ${noun}s`} tools={isStaff === false && <SignInButton />}>
      <TextField label={`Find a ${noun}`} type="search" value={search} onText={setSearch} />
      <Table
        name={`List of ${noun}s`}
        rows={found ?? []}
        more={more}
        empty={found === undefined ? 'Connecting…' : none}
        columns={[
          { title: noun === 'league' ? 'League' : 'Tournament', isText: true, cell: link },
          ...columns,
        ]}
      />
    </Card>
  );
}
