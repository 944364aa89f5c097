import type { JSX } from 'preact';
import type { Send } from '../../connection/action';
import { GuardedButton } from '../../shell/guarded-form';
import { type Filled, SelectField, upTo } from '../../ui/fields';
import { ScheduleWeekDocument } from './operations.generated';
import { fixturesOf, type League, meetingsIn, teamsIn } from './season';

export function EditWeek({ league, week }: { league: League; week: number }): JSX.Element {
  const fixtures = fixturesOf(league, week);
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

  const teams = league.teams.filter(
    (team) => teamIds.includes(team.id) || teamsIn(league, week).includes(team),
  );
  const choices = [['', 'Empty'] as const, ...teams.map(({ id, name }) => [id, name] as const)];
  const save = (send: Send, form: Filled, version?: number): Promise<unknown> =>
    send(ScheduleWeekDocument, {
      leagueId: league.id,
      week,
      version,
      teamIds: teamIds.map((_, index) => form.text(`lane ${index}`) || null),
    });
  return (
    <GuardedButton
      label="Edit the week"
      title={`Week ${week}`}
      submit="Save"
      version={league.version}
      subject={meetingsIn(league, week)}
      action={save}
    >
      <div class="fields">
        {teamIds.map((id, index) => (
          <SelectField
            key={index}
            label={`Lane ${league.firstLane + index}`}
            name={`lane ${index}`}
            choices={choices}
            chosen={id}
          />
        ))}
      </div>
    </GuardedButton>
  );
}
