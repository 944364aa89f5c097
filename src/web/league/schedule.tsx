import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  GetMatchDocument,
  ScheduleWeekDocument,
  type SeasonFragment,
  StartMatchDocument,
} from '../../../schema/documents';
import { MAX_WEEKS } from '../../league/league';
import { mistake, type Send } from '../shared/connection/action';
import { Refused } from '../shared/connection/api';
import { ActionButton, FormButton } from '../shared/ui/actions';
import { type Filled, options, SelectField, upTo } from '../shared/ui/fields';
import { Card, To } from '../shared/ui/page';
import { Table } from '../shared/ui/table';
import { MATCH_WORDS, pairName } from '../shared/words';

type Fixture = SeasonFragment['schedule'][number];

interface WeekProps {
  league: SeasonFragment;
  week: number;
  fixtures: readonly Fixture[];
}

export function Schedule({
  league,
  isStaff,
}: {
  league: SeasonFragment;
  isStaff: boolean;
}): JSX.Element {
  const [chosen, choose] = useState(() => currentWeek(league));
  const week = Math.min(chosen, league.weeks);
  const fixtures = league.schedule.filter((fixture) => fixture.week === week);
  const nameOf = (id: string): string | undefined =>
    league.teams.find((team) => team.id === id)?.name;
  const picker = (
    <SelectField
      label="Show week"
      value={week}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      {options(upTo(league.weeks).map((number) => [number, String(number)]))}
    </SelectField>
  );
  return (
    <Card title={`Week ${week} of ${league.weeks}`} tools={picker}>
      <Table
        name="Matches of the week"
        rows={fixtures}
        empty="No matches this week."
        columns={[
          {
            title: 'Match',
            isText: true,
            cell: ({ matchId, teamIds }) => (
              <To path={`matches/${matchId}`}>
                {teamIds.map(nameOf).join(' v ')}
                {teamIds.length === 1 && ' (bye)'}
              </To>
            ),
          },
          { title: 'Lanes', cell: ({ laneNumber }) => `${laneNumber}–${laneNumber + 1}` },
          {
            title: 'Points',
            cell: ({ points, status }) =>
              points?.join(' – ') ?? <span class="quiet">{MATCH_WORDS[status]}</span>,
          },
        ]}
      />
      {isStaff && (
        <WeekTools key={week} league={league} week={week} fixtures={fixtures} onAdded={choose} />
      )}
    </Card>
  );
}

function WeekTools({
  onAdded,
  ...props
}: WeekProps & { onAdded: (week: number) => void }): JSX.Element {
  const { league, week, fixtures } = props;
  const schedule = (send: Send, number: number, teamIds: (string | null)[]): Promise<unknown> =>
    send(ScheduleWeekDocument, { leagueId: league.id, week: number, teamIds });
  const ranked = [
    ...new Set([
      ...league.standings.map(({ team }) => team.id),
      ...league.teams.map(({ id }) => id),
    ]),
  ];
  const isOpen = fixtures.every(({ status }) => status === 'SCHEDULED');
  return (
    <div class="row unprinted">
      {fixtures.some(({ status }) => status !== 'COMPLETE') && (
        <ActionButton class="primary" action={(send) => startAll(send, fixtures)}>
          {fixtures.some(({ status }) => status === 'SCHEDULED')
            ? "Start the week's matches"
            : 'Start the next games'}
        </ActionButton>
      )}
      {isOpen && (
        <FormButton
          label="Position round"
          title={`Make week ${week} a position round?`}
          submit="Yes, pair them"
          isDangerous
          action={(send) => schedule(send, week, ranked)}
        >
          <p>
            First meets second, third meets fourth, and so on, by the standings now. This replaces
            the week's matches and their line-ups.
          </p>
        </FormButton>
      )}
      <EditWeek {...props} />
      {week === league.weeks && week < MAX_WEEKS && (
        <ActionButton
          action={(send) => schedule(send, week + 1, ranked).then(() => onAdded(week + 1))}
        >
          Add a week
        </ActionButton>
      )}
      {week === league.weeks && week > 1 && isOpen && (
        <FormButton
          label="Remove this week"
          title={`Remove week ${week}?`}
          submit="Yes, remove it"
          isDangerous
          action={(send) => schedule(send, week, [])}
        >
          <p>Its matches and their line-ups go. This cannot be undone.</p>
        </FormButton>
      )}
    </div>
  );
}

function EditWeek({ league, week, fixtures }: WeekProps): JSX.Element {
  const pairs = Math.max(Math.ceil(league.teams.length / 2), fixtures.length);
  // A match that has been moved off the league's lanes takes the first pair that is free here.
  const byPair = upTo(pairs).map((pair) =>
    fixtures.find(({ laneNumber }) => laneNumber === league.firstLane + 2 * (pair - 1)),
  );
  for (const moved of fixtures.filter((fixture) => !byPair.includes(fixture)))
    byPair[byPair.indexOf(undefined)] = moved;
  const teamIds = byPair.flatMap((fixture) => [
    fixture?.teamIds[0] ?? '',
    fixture?.teamIds[1] ?? '',
  ]);

  const choices = [
    ['', 'Empty'] as const,
    ...league.teams.map(({ id, name }) => [id, name] as const),
  ];
  const save = (send: Send, form: Filled): unknown =>
    send(ScheduleWeekDocument, {
      leagueId: league.id,
      week,
      teamIds: teamIds.map((_, index) => form.text(`lane ${index}`) || null),
    });
  return (
    <FormButton label="Edit the week" title={`Week ${week}`} submit="Save" action={save}>
      <div class="fields">
        {teamIds.map((id, index) => (
          <SelectField
            key={index}
            label={`Lane ${league.firstLane + index}`}
            name={`lane ${index}`}
          >
            {options(choices, id)}
          </SelectField>
        ))}
      </div>
    </FormButton>
  );
}

/** One busy pair does not hold up the others. */
async function startAll(send: Send, fixtures: readonly Fixture[]): Promise<void> {
  const faults: string[] = [];
  for (const { matchId, laneNumber, status } of fixtures) {
    if (
      status === 'COMPLETE' ||
      (status === 'IN_PROGRESS' &&
        (await send(GetMatchDocument, { id: matchId })).match?.gameNumber)
    )
      continue;
    await send(StartMatchDocument, { matchId }).catch((error: unknown) => {
      if (!(error instanceof Refused) || error.code === 'UNAUTHENTICATED') throw error;
      faults.push(`${pairName(laneNumber)} did not start: ${error.message}`);
    });
  }
  if (faults.length > 0) throw mistake(faults.join(' '));
}

/** The week being bowled, or else the first after the last that was. */
function currentWeek({ schedule, weeks }: SeasonFragment): number {
  const lastBowled = Math.max(
    0,
    ...schedule.filter(({ points }) => points).map(({ week }) => week),
  );
  return (
    schedule.find(({ week, status }) => week >= lastBowled && status !== 'COMPLETE')?.week ?? weeks
  );
}
