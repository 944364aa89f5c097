import type { JSX } from 'preact';
import type { StandingSheetFragment } from '../../../../schema/documents';
import { sum } from '../../../game/totals';
import { Card, To } from '../../shared/ui/page';
import { Table } from '../../shared/ui/table';
import { type League, teamOf } from '../season';
import { columnsOf, CsvButton, type Figure } from '../../shared/ui/csv';

type Line = StandingSheetFragment['lines'][number];

interface RostersProps {
  league: League;
  week: number | null | undefined;
  lines: readonly Line[];
}

export function Rosters({ league, week, lines }: RostersProps): JSX.Element {
  const byPlayer = new Map(lines.map((line) => [line.member.player.id, line]));
  const groups = [
    ...league.teams.map(({ number, name, roster }) => ({
      title: `${number}. ${name}`,
      rows: roster.flatMap(({ player }) => byPlayer.get(player.id) ?? []),
    })),
    { title: 'Substitutes', rows: lines.filter(({ member }) => !member.teamId) },
  ].filter(({ rows }) => rows.length > 0);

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
    { title: 'HG', value: ({ member }) => member.highGame },
    { title: 'HS', value: ({ member }) => member.highSeries },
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
      </small>
    </Card>
  );
}
