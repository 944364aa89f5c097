import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AdjustStandingsDocument } from '../../../schema/documents';
import type { Send } from '../shared/connection/action';
import { FormButton, FormDialog } from '../shared/ui/actions';
import { DialogButton } from '../shared/ui/dialog';
import {
  type Filled,
  NumberField,
  options,
  SelectField,
  TextField,
  upTo,
} from '../shared/ui/fields';
import { Card } from '../shared/ui/page';
import { type Column, Table } from '../shared/ui/table';
import { type League, teamOf } from './season';

type Adjustment = League['adjustments'][number];

const FIGURES = [
  ['won', 'Won', 0.5],
  ['lost', 'Lost', 0.5],
  ['pins', 'Pins', 1],
  ['pinsWithHandicap', 'Pins with hcp', 1],
] as const;

export function Adjustments({
  league,
  isStaff,
}: {
  league: League;
  isStaff: boolean;
}): JSX.Element {
  const button = (label: string, isCarried: boolean): JSX.Element => (
    <DialogButton label={label}>
      {(close) => (
        <AdjustDialog league={league} title={label} isCarried={isCarried} onClose={close} />
      )}
    </DialogButton>
  );
  const remove = ({ teamId, week }: Adjustment): JSX.Element => {
    const name = `Remove ${teamOf(league, teamId)?.name}'s points of week ${week}`;
    const adjustments = [{ teamId, week, reason: '' }];
    return (
      <FormButton
        label="Remove"
        name={name}
        title={`${name}?`}
        submit="Yes, remove them"
        isDangerous
        action={(send) => send(AdjustStandingsDocument, { leagueId: league.id, adjustments })}
      />
    );
  };
  const columns: Column<Adjustment>[] = [
    {
      title: 'Team',
      isText: true,
      cell: ({ teamId, reason }) => (
        <>
          <bdi>{teamOf(league, teamId)?.name}</bdi>
          <small class="quiet" dir="auto">
            {reason}
          </small>
        </>
      ),
    },
    { title: 'Week', cell: ({ week }) => week },
    ...FIGURES.map(([name, title]) => ({ title, cell: (row: Adjustment) => row[name] })),
  ];
  return (
    <Card
      title="Points carried over or awarded"
      class="unprinted"
      tools={
        isStaff && (
          <>
            {button('Carry points over', true)}
            {button('Award points', false)}
          </>
        )
      }
    >
      <Table
        name="List of adjustments"
        rows={league.adjustments}
        empty="None."
        columns={isStaff ? [...columns, { title: 'Change', cell: remove }] : columns}
      />
    </Card>
  );
}

interface AdjustProps {
  league: League;
  title: string;
  /** For every team at once, in the week before the first that is kept here. */
  isCarried: boolean;
  onClose: () => void;
}

/** It shows what each team has in that week already, as saving replaces that. */
function AdjustDialog({ league, title, isCarried, onClose }: AdjustProps): JSX.Element {
  const next = isCarried ? league.schedule[0]?.week : league.currentWeek;
  const [week, setWeek] = useState(Math.max((next ?? league.weeks + 1) - 1, 1));
  const [teamId, setTeamId] = useState(league.teams[0]?.id);
  const teams = league.teams.filter(({ id }) => isCarried || id === teamId);
  const storedFor = (id: string | undefined): Adjustment | undefined =>
    league.adjustments.find((each) => each.teamId === id && each.week === week);
  const save = (send: Send, form: Filled): unknown => {
    const adjustments = teams.map(({ id }) => ({
      teamId: id,
      week,
      reason: isCarried ? (storedFor(id)?.reason ?? 'Carried over') : form.text('reason'),
      ...Object.fromEntries(FIGURES.map(([name]) => [name, form.number(`${name} ${id}`) ?? 0])),
    }));
    return send(AdjustStandingsDocument, { leagueId: league.id, adjustments });
  };
  return (
    <FormDialog title={title} submit="Save" action={save} onClose={onClose}>
      <div class="fields">
        {!isCarried && (
          <SelectField
            label="Team"
            value={teamId}
            onChange={(event) => setTeamId(event.currentTarget.value)}
          >
            {options(league.teams.map(({ id, name }) => [id, name]))}
          </SelectField>
        )}
        <SelectField
          label={isCarried ? 'Totals through week' : 'Counts in week'}
          value={week}
          onChange={(event) => setWeek(Number(event.currentTarget.value))}
        >
          {options(upTo(league.weeks).map((number) => [number, String(number)]))}
        </SelectField>
      </div>
      {teams.map(({ id, name: team }) => (
        <div key={id} class="member adjustment">
          {isCarried && (
            <b class="row">
              <bdi>{team}</bdi>
            </b>
          )}
          {FIGURES.map(([name, label, step]) => (
            <NumberField
              key={name}
              label={label}
              aria-label={`${label} for ${team}`}
              name={`${name} ${id}`}
              step={step}
              defaultValue={storedFor(id)?.[name] ?? ''}
            />
          ))}
        </div>
      ))}
      {!isCarried && (
        <TextField
          label="Reason"
          name="reason"
          maxLength={100}
          defaultValue={storedFor(teamId)?.reason ?? ''}
          required
        />
      )}
      {!isCarried && <p class="quiet">A negative number takes points away.</p>}
    </FormDialog>
  );
}
