import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { badInput } from '../../../refusal/checks';
import { counted } from '../../../text/counted';
import { FindPlayersDocument } from '../../bowling/operations.generated';
import type { Player } from '../../bowling/player-search';
import type { Send } from '../../connection/action';
import { useQuery } from '../../connection/hooks';
import { FormDialog } from '../../shell/actions';
import { DialogButton } from '../../ui/dialog';
import { CheckField, type Filled, TextField } from '../../ui/fields';
import { dateOf } from '../../ui/words';
import { GetPlayerOutlineDocument, MergePlayersDocument } from './operations.generated';

/** Enough of a player's record to tell them from a namesake. */
export function Outline({ playerId }: { playerId: string }): JSX.Element | null {
  const found = useQuery(GetPlayerOutlineDocument, { playerId });
  if (!found) return null;
  const { games, average } = found.playerStats;
  const last = found.games.edges[0]?.node.createdAt;
  const facts = [
    average != null && `${counted(games, 'game')}, average ${Math.floor(average)}`,
    last ? `Last bowled ${dateOf(last)}` : 'Has not bowled',
    ...found.leagues.map(({ name }) => name),
  ];
  return <small class="quiet"> {facts.filter(Boolean).join(' · ')}</small>;
}

export function MergeButton(player: Player): JSX.Element {
  return (
    <DialogButton label="Merge" name={`Merge ${player.name}`}>
      <MergeDialog player={player} />
    </DialogButton>
  );
}

function MergeDialog({ player }: { player: Player }): JSX.Element {
  const [search, setSearch] = useState(player.name);
  const others = useQuery(FindPlayersDocument, { search, first: 9 })?.players.filter(
    ({ id }) => id !== player.id,
  );
  const merge = (send: Send, form: Filled): unknown => {
    if (!form.text('into')) throw badInput('Choose the player to keep.');
    return send(MergePlayersDocument, { playerId: player.id, intoPlayerId: form.text('into') });
  };
  return (
    <FormDialog title={`Merge ${player.name}?`} submit="Yes, merge them" isDangerous action={merge}>
      <p>
        <bdi>{player.name}</bdi>
        <Outline playerId={player.id} />
      </p>
      <p>
        Their games, leagues, tournaments and passes go to the player whom you choose. This cannot
        be undone.
      </p>
      <TextField label="Find the player to keep" type="search" value={search} onText={setSearch} />
      {others?.length === 0 && <p class="quiet">Nobody else found.</p>}
      {others?.map(({ id, name }) => (
        <CheckField key={id} type="radio" name="into" value={id}>
          <bdi>{name}</bdi>
          <Outline playerId={id} />
        </CheckField>
      ))}
    </FormDialog>
  );
}
