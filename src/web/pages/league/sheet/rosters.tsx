import type { JSX } from 'preact';
import { sum } from '../../../../game/totals';
import { Card, To } from '../../../shell/page';
import { columnsOf, CsvButton, type Figure } from '../../../ui/csv';
import { Table } from '../../../ui/table';
import type { StandingSheetFragment } from '../operations.generated';
import { firstWeekOf, type League, teamOf } from '../season';

type Line = StandingSheetFragment['lines'][number];

interface RostersProps {
  league: League;
  week: number | null | undefined;
  lines: readonly Line[];
}

export function Rosters({ league, week, lines }: RostersProps): JSX.Element {
  const groups = [
    ...league.teams.map(({ id, number, name, roster }) => {
      // Someone who has left the team since comes last.
      const placeOf = ({ member }: Line): number =>
        roster.findIndex(({ player }) => player.id === member.player.id) + 1 || roster.length + 1;
      const rows = lines
        .filter(({ member }) => member.teamId === id)
        .sort((a, b) => placeOf(a) - placeOf(b));
      return { title: `${number}. ${name}`, rows };
    }),
    { title: 'Substitutes', rows: lines.filter(({ member }) => !member.teamId) },
  ].filter(({ rows }) => rows.length > 0);
  const lacksHighs = ({ member }: Line): boolean =>
    member.priorGames > 0 && !(member.priorHighGame && member.priorHighSeries);
  const high = (
    title: string,
    name: 'highGame' | 'highSeries',
    prior: 'priorHighGame' | 'priorHighSeries',
  ): Figure<Line> => ({
    title,
    value: ({ member }) => member[name],
    cell: ({ member }) =>
      member[name] && `${member[name]}${member.priorGames > 0 && !member[prior] ? '*' : ''}`,
  });

  const figures: Figure<Line>[] = [
    {
      title: 'Avg',
      value: ({ member }) => member.average,
      cell: ({ member: { average, isEstablished } }) =>
        isEstablished || average == null ? average : `e${average}`,
    },
    { title: 'Hcp', value: ({ member }) => member.handicap },
  ];
  const season: Figure<Line>[] = [
    { title: 'Pins', value: ({ member }) => member.pins },
    { title: 'Gms', value: ({ member }) => member.games },
    high('HG', 'highGame', 'priorHighGame'),
    high('HS', 'highSeries', 'priorHighSeries'),
  ];
  const night: Figure<Line>[] = [
    {
      title: `Week ${week}`,
      value: ({ scores }) => scores.join(' '),
      cell: ({ scores }) => <span class="games">{scores.join(' ')}</span>,
    },
    { title: 'Total', value: ({ scores }) => sum(scores) || null },
  ];
  const nameAs = (title: string): Figure<Line> => ({
    title,
    isText: true,
    value: ({ member }) => member.player.name,
    cell: ({ member: { player } }) => <To path={`players/${player.id}`}>{player.name}</To>,
  });
  const team: Figure<Line> = {
    title: 'Team',
    value: ({ member }) => teamOf(league, member.teamId)?.name ?? 'Substitute',
  };
  const csv = (
    <CsvButton
      file={`${league.name} averages`}
      rows={lines}
      figures={[nameAs('Bowler'), team, ...figures, ...season]}
    />
  );
  return (
    <Card title="Rosters" class="rosters" tools={csv}>
      <div class="teams">
        {groups.map(({ title, rows }) => (
          <Table
            key={title}
            name={`Roster: ${title}`}
            rows={rows}
            columns={columnsOf([nameAs(title), ...figures, ...(week ? night : []), ...season])}
          />
        ))}
      </div>
      <small class="quiet">
        e marks an entering average. HG and HS are the season's high game and series. Team avg adds
        up the averages of the usual line-up.
        {lines.some(lacksHighs) && ` * marks a high since week ${firstWeekOf(league)}.`}
      </small>
    </Card>
  );
}
