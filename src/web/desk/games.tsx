import type { JSX } from 'preact';
import { listGames } from '../shared/bowling/games';
import { useRead } from '../shared/connection/hooks';
import { useSettled } from '../shared/connection/settled';
import { Card, To } from '../shared/ui/page';
import { Table } from '../shared/ui/table';
import { describeGame, startOfToday } from '../shared/words';

/** With, first, any game of any day that is waiting for a lane. */
export function TodaysGames({ revision }: { revision: number }): JSX.Element {
  const games = useRead(
    async (ask) => {
      const waiting = (await listGames(ask, { status: 'IN_PROGRESS' })).filter(
        ({ laneNumber }) => !laneNumber,
      );
      const today = await listGames(ask, { since: startOfToday() });
      return [...waiting, ...today.filter(({ id }) => !waiting.some((each) => each.id === id))];
    },
    [useSettled(revision)],
  );
  return (
    <Card title="Today's games">
      <Table
        name="List of games"
        rows={games ?? []}
        empty={games ? 'None yet.' : 'Waiting for the server…'}
        columns={[
          {
            title: 'Bowlers',
            isText: true,
            cell: ({ id, bowlers }) => (
              <To path={`games/${id}`}>{inShort(bowlers.map(({ name }) => name))}</To>
            ),
          },
          { title: 'Lane', cell: ({ laneNumber }) => laneNumber ?? 'None' },
          {
            title: 'Started',
            cell: ({ createdAt }) =>
              new Date(createdAt).toLocaleTimeString(undefined, { timeStyle: 'short' }),
          },
          {
            title: 'State',
            cell: (game) =>
              game.status === 'IN_PROGRESS' && !game.laneNumber ? 'Waiting' : describeGame(game),
          },
        ]}
      />
    </Card>
  );
}

function inShort(names: readonly string[]): string {
  return names.length > 4
    ? `${names.slice(0, 3).join(', ')} and ${names.length - 3} more`
    : names.join(', ');
}
