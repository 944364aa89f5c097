import type { ComponentChildren, JSX } from 'preact';
import { sum } from '../../../../game/totals';
import type { LineFragment } from '../../../bowling/operations.generated';
import { Card } from '../../../shell/page';
import { columnsOf, CsvButton, type Figure } from '../../../ui/csv';
import { upTo } from '../../../ui/fields';
import { Table } from '../../../ui/table';
import type { StandingSheetFragment } from '../operations.generated';
import { firstWeekOf, type League, teamOf } from '../season';

interface StandingsProps {
  league: League;
  title: string;
  rows: readonly LineFragment[];
  lines: StandingSheetFragment['lines'];
  /** Tools. */
  children: ComponentChildren;
}

export function Standings({ league, title, rows, lines, children }: StandingsProps): JSX.Element {
  const { teamSize, vacancyScore, handicapPercent } = league.rules;
  const averages = new Map(lines.map(({ member }) => [member.player.id, member.average]));
  /** The sum of the usual line-up's averages. */
  const teamAverageOf = ({ team }: LineFragment): number => {
    const roster = teamOf(league, team.id)?.roster;
    return sum(
      upTo(teamSize).map((at) => averages.get(roster?.[at - 1]?.player.id ?? '') ?? vacancyScore),
    );
  };
  const percentOf = ({ won, lost, unearned }: LineFragment): string | null =>
    won + lost + unearned > 0 ? ((100 * won) / (won + lost + unearned)).toFixed(1) : null;
  const since = firstWeekOf(league) > 1 ? ` since week ${firstWeekOf(league)}` : '';
  const all: (Figure<LineFragment> | false)[] = [
    { title: 'Rank', value: ({ rank }) => rank },
    { title: '#', value: ({ team }) => team.number },
    {
      title: 'Team',
      isText: true,
      value: ({ team }) => team.name,
      cell: ({ team }) => (
        <>
          <bdi>{team.name}</bdi>
          {teamOf(league, team.id)?.withdrawnFromWeek && <i class="quiet"> (withdrawn)</i>}
        </>
      ),
    },
    { title: 'Won', value: ({ won }) => won },
    { title: 'Lost', value: ({ lost }) => lost },
    rows.some(({ unearned }) => unearned > 0) && {
      title: 'Unearned',
      value: ({ unearned }) => unearned,
    },
    { title: '% won', value: percentOf },
    { title: 'Team avg', value: teamAverageOf },
    handicapPercent > 0 && {
      title: 'Pins with hcp',
      value: ({ pinsWithHandicap }) => pinsWithHandicap,
    },
    { title: 'Pins', value: ({ pins }) => pins },
    { title: `High game${since}`, value: ({ highGame }) => highGame },
    { title: `High series${since}`, value: ({ highSeries }) => highSeries },
  ];
  const figures = all.filter((figure) => figure !== false);
  const file = `${league.name} standings`;
  return (
    <Card
      title={title}
      class="standings"
      tools={
        <>
          {children}
          <CsvButton file={file} rows={rows} figures={figures} />
        </>
      }
    >
      <Table name={file} rows={rows} empty="Nothing to show." columns={columnsOf(figures)} />
    </Card>
  );
}
