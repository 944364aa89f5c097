import type { JSX } from 'preact';
import { weeksAfter } from '../../../league/calendar';
import { MAX_WEEKS } from '../../../league/league';
import { badInput } from '../../../refusal/checks';
import { Refusal } from '../../../refusal/refusal';
import { nextGameOf } from '../../bowling/match';
import { RescheduleDocument, StartMatchDocument } from '../../bowling/operations.generated';
import { inWords, type Send } from '../../connection/action';
import { ActionButton, FormButton } from '../../shell/actions';
import { GuardedButton } from '../../shell/guarded-form';
import { CheckField, type Filled, TextField } from '../../ui/fields';
import { pairName } from '../../ui/words';
import { EditWeek } from './edit-week';
import { GetMatchDocument, ScheduleWeekDocument } from './operations.generated';
import { dateOfWeek, type Fixture, fixturesOf, type League, meetingsIn, teamsIn } from './season';

interface WeekProps {
  league: League;
  week: number;
}

export function WeekTools({
  league,
  week,
  onAdded,
}: WeekProps & { onAdded: (week: number) => void }): JSX.Element {
  const fixtures = fixturesOf(league, week);
  const schedule = (
    send: Send,
    number: number,
    teamIds: string[],
    version = league.version,
  ): Promise<unknown> =>
    send(ScheduleWeekDocument, { leagueId: league.id, week: number, teamIds, version });
  const isOpen = fixtures.every(({ status }) => status === 'SCHEDULED');
  const due = dueIn(fixtures);
  return (
    <div class="row">
      {due.length > 0 && (
        <ActionButton class="primary" action={(send) => startAll(send, due)}>
          {due.some(({ status }) => status === 'SCHEDULED')
            ? "Start the week's matches"
            : 'Start the next games'}
        </ActionButton>
      )}
      {due.length > 0 && <PostponeWeek league={league} week={week} />}
      {isOpen && (
        <GuardedButton
          label="Position round"
          title={`Make week ${week} a position round?`}
          submit="Yes, pair them"
          isDangerous
          version={league.version}
          subject={meetingsIn(league, week)}
          action={(send, _form, version) => schedule(send, week, ranked(league, week), version)}
        >
          <p>
            First meets second, third meets fourth, and so on, by the standings now. This replaces
            the week's matches and their line-ups.
          </p>
        </GuardedButton>
      )}
      <EditWeek league={league} week={week} />
      {week === league.weeks && week < MAX_WEEKS && (
        <GuardedButton
          label="Add a week"
          title={`Add week ${week + 1}?`}
          submit="Add it"
          version={league.version}
          subject={{ Weeks: league.weeks }}
          action={(send, _form, version) =>
            schedule(send, week + 1, ranked(league, week + 1), version).then(() =>
              onAdded(week + 1),
            )
          }
        >
          <p>It is a position round until you edit it.</p>
        </GuardedButton>
      )}
      {week === league.weeks && week > 1 && isOpen && (
        <GuardedButton
          label="Remove this week"
          title={`Remove week ${week}?`}
          submit="Yes, remove it"
          isDangerous
          version={league.version}
          subject={meetingsIn(league, week)}
          action={(send, _form, version) => schedule(send, week, [], version)}
        >
          <p>Its matches and their line-ups go. This cannot be undone.</p>
        </GuardedButton>
      )}
    </div>
  );
}

function PostponeWeek({ league, week }: WeekProps): JSX.Element {
  const night = dateOfWeek(league, week);
  const save = async (send: Send, form: Filled): Promise<void> => {
    const where = { leagueId: league.id, week, date: form.text('date') };
    await send(RescheduleDocument, { ...where, andLater: form.text('andLater') !== '' }).catch(
      inWords('andLater', () => 'The later weeks have no dates, so they have to follow this one.'),
    );
  };
  const label = night ? 'Postpone the week' : 'Set the date';
  return (
    <FormButton label={label} title={`Date of week ${week}`} submit="Save" action={save}>
      <TextField
        label="New date"
        name="date"
        type="date"
        defaultValue={night && weeksAfter(night, 1)}
        required
      />
      <CheckField name="andLater" defaultChecked>
        The later weeks follow, seven days apart
      </CheckField>
    </FormButton>
  );
}

function ranked(league: League, week: number): string[] {
  const bowling = teamsIn(league, week).map(({ id }) => id);
  return [...new Set([...league.standings.map(({ team }) => team.id), ...bowling])].filter((id) =>
    bowling.includes(id),
  );
}

/** Those still to be bowled on the week's earliest open day, which leaves out one that has been postponed. */
function dueIn(fixtures: readonly Fixture[]): Fixture[] {
  const open = fixtures.filter(({ status }) => status !== 'COMPLETE');
  const [first] = open.map(({ date }) => date ?? '').sort();
  return open.filter(({ date }) => (date ?? '') === first);
}

/** One busy pair does not hold up the others. While some have yet to begin, none is sent on to a later game. */
async function startAll(send: Send, fixtures: readonly Fixture[]): Promise<void> {
  const isOpening = fixtures.some(({ status }) => status === 'SCHEDULED');
  const faults: string[] = [];
  for (const { matchId, laneNumber } of fixtures) {
    const { match } = await send(GetMatchDocument, { id: matchId });
    const next = match && nextGameOf(match);
    if (!next || (isOpening && next.number > 1)) continue;
    await send(StartMatchDocument, { matchId }).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.code === 'UNAUTHENTICATED') throw error;
      faults.push(`${pairName(laneNumber)} did not start: ${error.message}`);
    });
  }
  if (faults.length > 0) throw badInput(faults.join(' '));
}
