import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AdjustmentInput } from '../../../client/inputs.generated';
import type { Send } from '../../connection/action';
import { GuardedDialog } from '../../shell/guarded-form';
import { type Filled, NumberField, SelectField, TextField, upTo } from '../../ui/fields';
import { AdjustStandingsDocument } from './operations.generated';
import { firstWeekOf, type League, teamOf } from './season';

export type Adjustment = League['adjustments'][number];

export const FIGURES = [
  ['won', 'Won', 0.5],
  ['lost', 'Lost', 0.5],
  ['pins', 'Pins', 1],
  ['pinsWithHandicap', 'Pins with hcp', 1],
] as const;
const CARRIED = 'Carried over';
const MAX_REASON_LENGTH = 100;

/** Every team's totals from before the league was kept here. It opens with what has been carried over, and replaces that. */
export function CarryDialog({ league }: { league: League }): JSX.Element {
  const firstWeek = firstWeekOf(league);
  const storedWeek = (
    league.adjustments.find(({ reason }) => reason.startsWith(CARRIED)) ??
    league.adjustments.find(({ week }) => week < firstWeek)
  )?.week;
  const [week, setWeek] = useState(storedWeek ?? Math.max(firstWeek - 1, 1));
  const save = (send: Send, form: Filled, version?: number): Promise<unknown> => {
    const adjustments = league.teams.flatMap(({ id: teamId }) => {
      const reason = storedFor(league, teamId, storedWeek)?.reason ?? CARRIED;
      if (week === storedWeek) return typedFor(form, teamId, week, reason);
      const emptied = storedWeek ? [{ teamId, week: storedWeek, reason }] : [];
      return [...emptied, typedFor(form, teamId, week, reason, storedFor(league, teamId, week))];
    });
    return send(AdjustStandingsDocument, { leagueId: league.id, adjustments, version });
  };
  return (
    <GuardedDialog
      title="Carry points over"
      submit="Save"
      version={league.version}
      subject={Object.fromEntries(
        league.adjustments.map(({ teamId, week, won, lost, pins, pinsWithHandicap }) => [
          `${teamOf(league, teamId)?.name}, week ${week}`,
          `won ${won}, lost ${lost}, ${pins} pins, ${pinsWithHandicap} with handicap`,
        ]),
      )}
      action={save}
    >
      <SelectField
        label="Totals through week"
        value={week}
        choices={upTo(league.weeks)}
        onChoose={setWeek}
      />
      {league.teams.map(({ id, name }) => (
        <FigureFields
          key={id}
          league={league}
          teamId={id}
          stored={storedFor(league, id, storedWeek)}
        >
          <b class="row">
            <bdi>{name}</bdi>
          </b>
        </FigureFields>
      ))}
    </GuardedDialog>
  );
}

/** Adds to whatever one team has in a week. */
export function AwardDialog({ league }: { league: League }): JSX.Element {
  const [week, setWeek] = useState(
    Math.max((league.currentWeek ?? league.weeks + 1) - 1, firstWeekOf(league)),
  );
  const [teamId, setTeamId] = useState(league.teams[0]?.id ?? '');
  const stored = storedFor(league, teamId, week);
  const save = (send: Send, form: Filled, version?: number): Promise<unknown> => {
    const adjustments = [typedFor(form, teamId, week, form.text('reason'), stored)];
    return send(AdjustStandingsDocument, { leagueId: league.id, adjustments, version });
  };
  return (
    // What others award meanwhile is added to, so it is no conflict.
    <GuardedDialog
      title="Award points"
      submit="Save"
      version={league.version}
      subject={{}}
      action={save}
    >
      <div class="fields">
        <SelectField
          label="Team"
          value={teamId}
          onChoose={setTeamId}
          choices={league.teams.map(({ id, name }) => [id, name])}
        />
        <SelectField
          label="Counts in week"
          value={week}
          choices={upTo(league.weeks)}
          onChoose={setWeek}
        />
      </div>
      <FigureFields league={league} teamId={teamId} />
      <TextField label="Reason" name="reason" maxLength={MAX_REASON_LENGTH} required />
      <p class="quiet">
        {stored &&
          `This adds to the ${stored.won} won and ${stored.lost} lost that the team has been given in week ${week}. `}
        A negative number takes points away.
      </p>
    </GuardedDialog>
  );
}

function FigureFields(props: {
  league: League;
  teamId: string;
  stored?: Adjustment;
  children?: JSX.Element;
}): JSX.Element {
  const { league, teamId, stored, children } = props;
  return (
    <div class="member adjustment">
      {children}
      {FIGURES.map(([name, label, step]) => (
        <NumberField
          key={name}
          label={label}
          aria-label={`${label} for ${teamOf(league, teamId)?.name}`}
          name={`${name} ${teamId}`}
          step={step}
          defaultValue={stored?.[name] ?? ''}
        />
      ))}
    </div>
  );
}

function storedFor(
  { adjustments }: League,
  teamId: string,
  week: number | undefined,
): Adjustment | undefined {
  return adjustments.find((each) => each.teamId === teamId && each.week === week);
}

/** A team has one adjustment for a week, so what is typed goes on top of `base`. */
function typedFor(
  form: Filled,
  teamId: string,
  week: number,
  reason: string,
  base?: Adjustment,
): AdjustmentInput {
  const figures = FIGURES.map(
    ([name]) => [name, (base?.[name] ?? 0) + (form.number(`${name} ${teamId}`) ?? 0)] as const,
  );
  const reasons = [...new Set([base?.reason ?? reason, reason])].join('; ');
  return {
    teamId,
    week,
    reason: Array.from(reasons).slice(0, MAX_REASON_LENGTH).join(''),
    ...Object.fromEntries(figures),
  };
}
