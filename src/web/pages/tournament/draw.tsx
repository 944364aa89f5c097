import type { JSX } from 'preact';
import { upTo } from '../../ui/fields';
import { Table } from '../../ui/table';
import type { NameSearch } from './name-search';
import { type StageProps, useStageCards } from './props';

/** Each entry's lane for each game of a block, by its first lane. */
export function Draw(props: StageProps & { search: NameSearch }): JSX.Element {
  const { tournament, stage, entries, search } = props;
  const lanes = new Map(useStageCards(props)?.leaderboard.map((line) => [line.id, line.lanes]));
  const lines = new Map(stage.leaderboard.map((line) => [line.entry.id, line]));
  const rows = entries
    .filter(({ id, isWithdrawn }) => lines.has(id) && !isWithdrawn && search.isWanted(id))
    .map(({ id, name }, order) => {
      const { id: lineId = '', squad } = lines.get(id) ?? {};
      const own = lanes.get(lineId) ?? [];
      return { id, name, order, squad, lanes: own, first: own.find((lane) => lane) ?? Infinity };
    })
    .sort((a, b) => (a.squad ?? 0) - (b.squad ?? 0) || a.first - b.first || a.order - b.order);
  return (
    <>
      <p>
        <b>Lane draw:</b> each entry's lane for each game.
        {tournament.rules.crossLane &&
          stage.games > 1 &&
          ' Even games open on the other lane of the pair.'}
      </p>
      <Table
        name="Lanes for each game"
        rows={stage.pairs.length > 0 ? rows : []}
        empty="No lanes have been assigned yet."
        columns={[
          {
            title: 'Entry',
            isText: true,
            cell: ({ id, name }) =>
              search.isFound(id) ? <mark dir="auto">{name}</mark> : <bdi>{name}</bdi>,
          },
          ...(stage.squads.length > 1
            ? [{ title: 'Squad', cell: ({ squad }: (typeof rows)[number]) => squad ?? '–' }]
            : []),
          ...upTo(stage.games).map((game) => ({
            title: `Game ${game}`,
            cell: (row: (typeof rows)[number]) => row.lanes[game - 1] ?? '–',
          })),
        ]}
      />
    </>
  );
}
