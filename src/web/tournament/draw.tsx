import type { JSX } from 'preact';
import { upTo } from '../shared/ui/fields';
import { Table } from '../shared/ui/table';
import { type StageProps, useStageCards } from './props';

/** Each entry's lane for each game of a block, by its first lane. */
export function Draw(props: StageProps & { isFound: (entryId: string) => boolean }): JSX.Element {
  const { stage, entries, isFound } = props;
  const lanes = new Map(useStageCards(props)?.leaderboard.map((line) => [line.id, line.lanes]));
  const lineIds = new Map(stage.leaderboard.map(({ id, entry }) => [entry.id, id]));
  const rows = entries
    .filter(({ id, isWithdrawn }) => lineIds.has(id) && !isWithdrawn)
    .map(({ id, name }, order) => {
      const own = lanes.get(lineIds.get(id) ?? '') ?? [];
      return { id, name, order, lanes: own, first: own.find((lane) => lane) ?? Infinity };
    })
    .sort((a, b) => a.first - b.first || a.order - b.order);
  return (
    <Table
      name="Lanes for each game"
      rows={stage.pairs.length > 0 ? rows : []}
      empty="No lanes have been assigned yet."
      columns={[
        {
          title: 'Entry',
          isText: true,
          cell: ({ id, name }) =>
            isFound(id) ? <mark dir="auto">{name}</mark> : <bdi>{name}</bdi>,
        },
        ...upTo(stage.games).map((game) => ({
          title: `Game ${game}`,
          cell: (row: (typeof rows)[number]) => row.lanes[game - 1] ?? '–',
        })),
      ]}
    />
  );
}
