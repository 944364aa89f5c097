import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberInput } from '../../../client/inputs.generated';
import { MAX_TEAM_NUMBER } from '../../../league/teams';
import { badInput } from '../../../refusal/checks';
import { SaveMemberDocument } from '../../bowling/operations.generated';
import type { Player } from '../../bowling/player-search';
import type { Send } from '../../connection/action';
import { GuardedDialog, useFirstNames } from '../../shell/guarded-form';
import { type Filled, NumberField, TextField } from '../../ui/fields';
import { figuresIn, figuresOf, MemberFields, useFigures } from './member-fields';
import { RemoveMemberDocument, SaveTeamDocument } from './operations.generated';
import { type League, memberOf, type Team } from './season';

export function TeamDialog({ league, team }: { league: League; team?: Team }): JSX.Element {
  const stored = team?.roster.map(({ player }) => player) ?? [];
  const [players, setPlayers] = useState<readonly Player[]>(stored);
  const save = async (send: Send, form: Filled, version?: number): Promise<void> => {
    const roster = players.map(({ id }) => figuresIn(form, id));
    await send(SaveTeamDocument, {
      leagueId: league.id,
      teamId: team?.id,
      team: { name: form.text('name'), number: form.number('number'), roster },
      version,
    });
    // A team keeps an average that is left out, so one that was cleared is saved by itself.
    const isCleared = ({ playerId, enteringAverage }: MemberInput): boolean =>
      enteringAverage === null && memberOf(league, playerId ?? '')?.enteringAverage != null;
    for (const member of roster.filter(isCleared)) await saveMember(send, league, member);
  };
  const subject = {
    Name: team?.name,
    Number: team?.number,
    Roster: stored.map(useFirstNames()).join(', '),
    ...useFigures(league, stored),
  };
  return (
    <GuardedDialog
      title={team?.name ?? 'New team'}
      submit="Save"
      version={league.version}
      subject={subject}
      action={save}
    >
      <div class="with-figure">
        <TextField label="Name of the team" name="name" defaultValue={team?.name} required />
        <NumberField
          label="Number"
          name="number"
          min={1}
          max={MAX_TEAM_NUMBER}
          placeholder="Next"
          defaultValue={team?.number}
        />
      </div>
      <MemberFields league={league} players={players} onChange={setPlayers} isOrdered />
      {!team && <p class="quiet">It bowls once it is put into a week.</p>}
    </GuardedDialog>
  );
}

/** It saves only the substitutes who were changed in it. */
export function SubstitutesDialog({ league }: { league: League }): JSX.Element {
  const [opened] = useState(
    league.members.filter(({ isSubstitute }) => isSubstitute).map(({ player }) => player),
  );
  const [players, setPlayers] = useState<readonly Player[]>(opened);
  const save = async (send: Send, form: Filled): Promise<void> => {
    const isIn = (list: readonly Player[], id: string): boolean =>
      list.some((each) => each.id === id);
    const rostered = players.find(({ id }) => !isIn(opened, id) && memberOf(league, id)?.teamId);
    if (rostered) throw badInput(`${rostered.name} is on a team. Use “Move a bowler” instead.`);
    for (const { id } of opened)
      if (!isIn(players, id) && memberOf(league, id)?.isSubstitute)
        await send(RemoveMemberDocument, { leagueId: league.id, playerId: id });
    for (const { id } of players) {
      const isSame = JSON.stringify(figuresIn(form, id)) === JSON.stringify(figuresOf(league, id));
      if (!isSame || !isIn(opened, id)) await saveMember(send, league, figuresIn(form, id));
    }
  };
  return (
    <GuardedDialog
      title="Substitutes"
      submit="Save"
      subject={useFigures(league, opened)}
      action={save}
    >
      <MemberFields league={league} players={players} onChange={setPlayers} />
    </GuardedDialog>
  );
}

function saveMember(send: Send, league: League, member: MemberInput): Promise<unknown> {
  const handicapBasis = memberOf(league, member.playerId ?? '')?.handicapBasis;
  return send(SaveMemberDocument, { leagueId: league.id, member: { ...member, handicapBasis } });
}
