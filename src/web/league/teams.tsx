import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  SaveMemberDocument,
  SaveTeamDocument,
  type SeasonFragment,
} from '../../../schema/documents';
import { type Player, PlayerChoices } from '../shared/bowling/player-search';
import { mistake, type Send } from '../shared/connection/action';
import { FormDialog } from '../shared/ui/actions';
import { DialogButton } from '../shared/ui/dialog';
import { type Filled, TextField } from '../shared/ui/fields';
import { Card } from '../shared/ui/page';
import { Table } from '../shared/ui/table';

type Team = SeasonFragment['teams'][number];

export function Teams({ league }: { league: SeasonFragment }): JSX.Element {
  const tools = (
    <>
      <DialogButton label="Add a team">
        {(close) => <TeamDialog league={league} onClose={close} />}
      </DialogButton>
      <DialogButton label="Substitutes">
        {(close) => <SubstitutesDialog league={league} onClose={close} />}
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
            cell: ({ number, name, roster }) => (
              <>
                {number}. <bdi>{name}</bdi>
                <small class="quiet">{roster.map(({ player }) => player.name).join(', ')}</small>
              </>
            ),
          },
          {
            title: 'Change',
            cell: (team) => (
              <DialogButton label="Edit" name={`Edit ${team.name}`}>
                {(close) => <TeamDialog league={league} team={team} onClose={close} />}
              </DialogButton>
            ),
          },
        ]}
      />
    </Card>
  );
}

interface DialogProps {
  league: SeasonFragment;
  onClose: () => void;
}

function TeamDialog({ league, team, onClose }: DialogProps & { team?: Team }): JSX.Element {
  const [players, setPlayers] = useState<readonly Player[]>(
    team?.roster.map(({ player }) => player) ?? [],
  );
  const save = async (send: Send, form: Filled): Promise<void> => {
    const roster = players.map(({ id }) => ({ playerId: id, enteringAverage: form.number(id) }));
    await send(SaveTeamDocument, {
      leagueId: league.id,
      teamId: team?.id,
      team: { name: form.text('name'), roster },
    });
    // A team keeps a figure that is left out, so one that was cleared is saved by itself.
    await saveAverages(
      send,
      league,
      players.filter(({ id }) => form.number(id) === null && memberOf(league, id)),
      form,
    );
  };
  return (
    <FormDialog title={team?.name ?? 'New team'} submit="Save" action={save} onClose={onClose}>
      <TextField label="Name of the team" name="name" defaultValue={team?.name} required />
      <Members league={league} players={players} onChange={setPlayers} isOrdered />
      {!team && <p class="quiet">It bowls once it is put into a week.</p>}
    </FormDialog>
  );
}

function SubstitutesDialog({ league, onClose }: DialogProps): JSX.Element {
  const [players, setPlayers] = useState<readonly Player[]>(
    league.members.filter(({ teamId }) => !teamId).map(({ player }) => player),
  );
  const save = (send: Send, form: Filled): Promise<void> => {
    const rostered = players.find(({ id }) => memberOf(league, id)?.teamId);
    if (rostered) throw mistake(`${rostered.name} is on a team already.`);
    return saveAverages(send, league, players, form);
  };
  return (
    <FormDialog title="Substitutes" submit="Save" action={save} onClose={onClose}>
      <Members league={league} players={players} onChange={setPlayers} />
    </FormDialog>
  );
}

interface MembersProps {
  league: SeasonFragment;
  players: readonly Player[];
  onChange: (players: readonly Player[]) => void;
  isOrdered?: boolean;
}

function Members({ league, players, onChange, isOrdered }: MembersProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const without = (player: Player): Player[] => players.filter(({ id }) => id !== player.id);
  const moveUp = (player: Player, index: number): void =>
    onChange([...without(player).slice(0, index - 1), player, ...without(player).slice(index - 1)]);
  return (
    <>
      {players.length > 0 && <p class="quiet">Bowlers, and their entering averages</p>}
      {players.map((player, index) => (
        <div key={player.id} class="member">
          <bdi>{player.name}</bdi>
          <input
            type="number"
            name={player.id}
            aria-label={`Entering average of ${player.name}`}
            min={0}
            max={300}
            defaultValue={memberOf(league, player.id)?.enteringAverage ?? ''}
          />
          {isOrdered && (
            <button
              type="button"
              aria-label={`Move ${player.name} up`}
              disabled={index === 0}
              onClick={() => moveUp(player, index)}
            >
              ↑
            </button>
          )}
          {isOrdered && (
            <button
              type="button"
              aria-label={`Take ${player.name} off`}
              onClick={() => onChange(without(player))}
            >
              ✕
            </button>
          )}
        </div>
      ))}
      <TextField
        label="Add a bowler"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <PlayerChoices
        typed={typed}
        onChoose={(player) => {
          onChange([...without(player), player]);
          setTyped('');
        }}
      />
    </>
  );
}

async function saveAverages(
  send: Send,
  league: SeasonFragment,
  players: readonly Player[],
  form: Filled,
): Promise<void> {
  for (const { id } of players) {
    const before = memberOf(league, id);
    if (before && before.enteringAverage === form.number(id)) continue;
    await send(SaveMemberDocument, {
      leagueId: league.id,
      member: {
        playerId: id,
        enteringAverage: form.number(id),
        handicapBasis: before?.handicapBasis,
      },
    });
  }
}

function memberOf(
  { members }: SeasonFragment,
  playerId: string,
): SeasonFragment['members'][number] | undefined {
  return members.find(({ player }) => player.id === playerId);
}
