import type { JSX } from 'preact';
import { FormButton } from '../../shell/actions';
import { Card } from '../../shell/page';
import { DialogButton } from '../../ui/dialog';
import { type Column, Table } from '../../ui/table';
import { type Adjustment, AwardDialog, CarryDialog, FIGURES } from './adjust-dialogs';
import { AdjustStandingsDocument } from './operations.generated';
import { type League, teamOf } from './season';

export function Adjustments({
  league,
  isInCharge,
}: {
  league: League;
  isInCharge: boolean;
}): JSX.Element {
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
        isInCharge && (
          <>
            <DialogButton label="Carry points over">
              <CarryDialog league={league} />
            </DialogButton>
            <DialogButton label="Award points">
              <AwardDialog league={league} />
            </DialogButton>
          </>
        )
      }
    >
      <Table
        name="List of adjustments"
        rows={league.adjustments}
        empty="None."
        columns={isInCharge ? [...columns, { title: 'Change', cell: remove }] : columns}
      />
    </Card>
  );
}
