import type { JSX } from 'preact';
import type { RosterUse } from '../../client/inputs.generated';
import { counted } from '../../text/counted';
import { options } from '../ui/fields';
import { Table } from '../ui/table';
import { likelyTeamSize, type Preview, type RosterRow, teamsIn } from './roster';

const USE_WORDS: Record<RosterUse, string> = {
  TEAM: 'the team',
  TEAM_NUMBER: "the team's number",
  NAME: 'the name',
  FIRST_NAME: 'the first name',
  LAST_NAME: 'the last name',
  AVERAGE: 'the entering average',
  GAMES: 'games so far',
  PINS: 'pins so far',
  HIGH_GAME: 'the high game so far',
  HIGH_SERIES: 'the high series so far',
};

export function RosterPreview({ rows, columns = [] }: Preview): JSX.Element {
  const teams = teamsIn(rows).length;
  const taken = columns.flatMap(({ heading, use }) =>
    use ? `“${heading}” for ${USE_WORDS[use]}` : [],
  );
  const left = columns.flatMap(({ heading, use }) => (use ? [] : `“${heading}”`));
  return (
    <>
      <div role="status" class="stack">
        <p>
          {teams > 0 && `${counted(teams, 'team')}, `}
          {counted(rows.length, 'bowler')}.
          {teams > 0 && ` That suggests ${likelyTeamSize(rows)} a side.`}
        </p>
        <p class="quiet">
          Took {[...new Set(taken)].join(', ')}.{left.length > 0 && ` Left out ${left.join(', ')}.`}
          {columns.every(({ use }) => use !== 'AVERAGE') &&
            ' Found no column of averages: head it “Average”.'}
        </p>
      </div>
      <div class="long-list">
        <RosterTable rows={rows} hasTeams={teams > 0} />
      </div>
    </>
  );
}

function RosterTable({
  rows,
  hasTeams,
}: {
  rows: readonly RosterRow[];
  hasTeams: boolean;
}): JSX.Element {
  const playerFor = ({ id, name, alike, likely }: RosterRow): JSX.Element =>
    alike.length === 0 ? (
      <small class="quiet">New player</small>
    ) : (
      <select name={`player ${id}`} aria-label={`Player for ${name}`}>
        {options(
          [
            ['', 'New player'],
            ...alike.map((player) => [player.id, `Existing: ${player.name}`] as const),
          ],
          likely ?? '',
        )}
      </select>
    );
  return (
    <Table
      name="Preview of the roster"
      rows={rows}
      columns={[
        ...(hasTeams
          ? [
              {
                title: 'Team',
                isText: true,
                cell: ({ team }: RosterRow) => team ?? <i>Substitute</i>,
              },
            ]
          : []),
        {
          title: 'Name',
          isText: true,
          cell: (row) => (
            <div class="field">
              {row.name}
              {playerFor(row)}
            </div>
          ),
        },
        { title: 'Average', cell: ({ enteringAverage }) => enteringAverage },
        ...(rows.some(({ priorGames }) => priorGames)
          ? [
              { title: 'Games', cell: ({ priorGames }: RosterRow) => priorGames },
              { title: 'Pins', cell: ({ priorPins }: RosterRow) => priorPins },
            ]
          : []),
      ]}
    />
  );
}
