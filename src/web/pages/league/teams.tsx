import type { JSX } from 'preact';
import { ActionButton, FormButton } from '../../shell/actions';
import { Card } from '../../shell/page';
import { DialogButton } from '../../ui/dialog';
import { NumberField, SelectField } from '../../ui/fields';
import { Table } from '../../ui/table';
import { MoveMemberDocument, WithdrawTeamDocument } from './operations.generated';
import { SubstitutesDialog, TeamDialog } from './rosters';
import { type League, type Team, teamOf } from './season';

export function Teams({ league }: { league: League }): JSX.Element {
  const tools = (
    <>
      <DialogButton label="Add a team">
        <TeamDialog league={league} />
      </DialogButton>
      <MoveBowler league={league} />
      <DialogButton label="Substitutes">
        <SubstitutesDialog league={league} />
      </DialogButton>
    </>
  );
  return (
    <Card title="Teams" class="unprinted" tools={tools}>
      <Table
        name="List of teams"
        rows={league.teams}
        columns={[
          {
            title: 'Team',
            isText: true,
            cell: ({ number, name, roster, withdrawnFromWeek }) => (
              <>
                {number}. <bdi>{name}</bdi>
                {withdrawnFromWeek && ` (out from week ${withdrawnFromWeek})`}
                <small class="quiet">{roster.map(({ player }) => player.name).join(', ')}</small>
              </>
            ),
          },
          {
            title: 'Change',
            cell: (team) => (
              <>
                <DialogButton label="Edit" name={`Edit ${team.name}`}>
                  <TeamDialog league={league} team={team} />
                </DialogButton>
                <DropTeam league={league} team={team} />
              </>
            ),
          },
        ]}
      />
    </Card>
  );
}

function DropTeam({ league, team }: { league: League; team: Team }): JSX.Element {
  const ids = { leagueId: league.id, teamId: team.id };
  if (team.withdrawnFromWeek)
    return (
      <ActionButton
        name={`Bring back ${team.name}`}
        action={(send) => send(WithdrawTeamDocument, ids)}
      >
        Bring back
      </ActionButton>
    );
  return (
    <FormButton
      label="Drop"
      name={`Drop ${team.name}`}
      title={`Drop ${team.name} from the league?`}
      submit="Yes, drop it"
      isDangerous
      action={(send, form) => send(WithdrawTeamDocument, { ...ids, fromWeek: form.number('week') })}
    >
      <NumberField
        label="From week"
        name="week"
        min={1}
        max={league.weeks}
        defaultValue={league.currentWeek ?? league.weeks}
        required
      />
      <p>
        It keeps its results, and its opponents get byes. A match of its that has begun stays, to be
        bowled or forfeited.
      </p>
    </FormButton>
  );
}

function MoveBowler({ league }: { league: League }): JSX.Element {
  const members = [...league.members].sort((a, b) => a.player.name.localeCompare(b.player.name));
  return (
    <FormButton
      label="Move a bowler"
      submit="Move"
      action={(send, form) =>
        send(MoveMemberDocument, {
          leagueId: league.id,
          playerId: form.text('player'),
          teamId: form.text('team') || null,
        })
      }
    >
      <SelectField
        label="Bowler"
        name="player"
        required
        choices={members.map(
          ({ player, teamId }) =>
            [player.id, `${player.name} (${teamOf(league, teamId)?.name ?? 'no team'})`] as const,
        )}
      />
      <SelectField
        label="To"
        name="team"
        choices={[
          ...league.teams.map(({ id, name }) => [id, name] as const),
          ['', 'The substitutes'],
        ]}
      />
      <p class="quiet">They keep their games and their average.</p>
    </FormButton>
  );
}
