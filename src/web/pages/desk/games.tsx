import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKeyOf } from '../../../game/names';
import { listGames } from '../../bowling/games';
import { useRead } from '../../connection/hooks';
import { Card, To } from '../../shell/page';
import { DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Table } from '../../ui/table';
import { dateOf, describeGame, inShort, startOfToday } from '../../ui/words';
import { EraseDialog, typedIn } from './erase';

const PAGE = 50;

/** A day's games, or without a day those of a whole name, or else today's. A game that is waiting for a lane comes first. */
export function Games({ revision, isStaff }: { revision: number; isStaff: boolean }): JSX.Element {
  const [name, setName] = useState('');
  const [day, setDay] = useState('');
  const [shown, setShown] = useState(PAGE);
  const typed = name.trim();
  const games = useRead(
    async (ask) => {
      if (day) return listGames(ask, periodOf(day));
      const onAnyDay = typed
        ? await listGames(ask, { bowlerName: typed })
        : (await listGames(ask, { status: 'IN_PROGRESS' })).filter(({ laneNumber }) => !laneNumber);
      const today = await listGames(ask, { since: startOfToday() });
      return [...onAnyDay, ...today.filter(({ id }) => !onAnyDay.some((each) => each.id === id))];
    },
    [revision, day, day || typed],
  );
  const rows = games?.filter(({ bowlers, pastNames }) =>
    [...bowlers, ...pastNames].some((each) => nameKeyOf(each.name).includes(nameKeyOf(typed))),
  );
  const erase = isStaff && typed && typedIn(rows ?? [], typed).length > 0 && (
    <DialogButton label="Erase this name" class="danger">
      <EraseDialog name={typed} />
    </DialogButton>
  );
  return (
    <Card title={day || typed ? 'Games' : "Today's games"} tools={erase}>
      <div class="fields">
        <TextField
          label="Find by name"
          type="search"
          maxLength={60}
          value={name}
          onText={setName}
        />
        <TextField label="On the day" type="date" max="9999-12-31" value={day} onText={setDay} />
      </div>
      <Table
        name="List of games"
        rows={rows?.slice(0, shown) ?? []}
        more={rows && rows.length > shown ? () => setShown(shown + PAGE) : undefined}
        empty={
          games === undefined
            ? 'Waiting for the server…'
            : typed && !day
              ? 'None today. For other days, choose the day or type the whole name.'
              : day
                ? 'None.'
                : 'None yet.'
        }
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
              createdAt < startOfToday()
                ? dateOf(createdAt)
                : new Date(createdAt).toLocaleTimeString(undefined, { timeStyle: 'short' }),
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

/** By this browser's clock, on which a day may have 23 or 25 hours. */
function periodOf(day: string): { since: string; until: string } {
  const [since, until] = [new Date(`${day}T00:00`), new Date(`${day}T00:00`)];
  until.setDate(until.getDate() + 1);
  return { since: since.toISOString(), until: until.toISOString() };
}
