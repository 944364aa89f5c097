import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  GetMatchLeagueDocument,
  SetLineupDocument,
  UpdateBowlerDocument,
  GetGameDocument,
} from '../../../../schema/documents';
import type { Send } from '../connection/action';
import { useQuery } from '../connection/hooks';
import { FormDialog } from '../ui/actions';
import { DialogButton } from '../ui/dialog';
import { type Filled, NumberField, options, SelectField, TextField } from '../ui/fields';
import { type Match, nextGameNumber, type Side } from './match';
import { type Player, PlayerChoices } from './player-search';

interface LineupProps {
  match: Match;
  side: Side;
}

export function LineupButton({ label, ...props }: LineupProps & { label: string }): JSX.Element {
  return (
    <DialogButton label={label} name={`${label} for ${props.side.name}`}>
      {(close) => <LineupDialog {...props} onClose={close} />}
    </DialogButton>
  );
}

function LineupDialog({
  match,
  side,
  onClose,
}: LineupProps & { onClose: () => void }): JSX.Element {
  const members = useQuery(GetMatchLeagueDocument, { id: match.leagueId })?.league?.members ?? [];
  const [fromGame, setFromGame] = useState(nextGameNumber(match) ?? Math.max(match.gameNumber, 1));
  const [guests, setGuests] = useState<Player[]>([]);
  const [typed, setTyped] = useState('');
  const places = side.games[fromGame - 1]?.places ?? [];

  // The team first, then substitutes, then everybody else.
  const rank = ({ teamId }: (typeof members)[number]): number =>
    teamId === side.teamId ? 0 : teamId ? 2 : 1;
  const players = [
    ...guests,
    ...places.flatMap(({ player }) => player ?? []),
    ...[...members].sort((a, b) => rank(a) - rank(b)).map(({ player }) => player),
  ];
  const choices = [...new Map(players.map(({ id, name }) => [id, name])), ['', 'Vacant'] as const];

  const save = async (send: Send, form: Filled): Promise<void> => {
    const chosen = places.map(({ position }) => ({
      playerId: form.text(`player ${position}`) || null,
      average: form.number(`average ${position}`),
    }));
    await send(SetLineupDocument, {
      matchId: match.id,
      teamId: side.teamId,
      fromGame,
      places: chosen,
    });
    const replaced = places.filter(
      ({ kind, player }, index) =>
        (kind === 'ABSENT' || kind === 'UNFINISHED') &&
        ![null, player?.id].includes(chosen[index]?.playerId),
    );
    if (side.game?.status === 'IN_PROGRESS' && side.games[fromGame - 1]?.gameId === side.game.id) {
      await bringBack(
        send,
        side.game.id,
        replaced.map(({ position }) => position),
      );
    }
  };

  return (
    <FormDialog
      title={`Line-up for ${side.name}`}
      submit="Save the line-up"
      action={save}
      onClose={onClose}
    >
      <SelectField
        label="From game"
        value={fromGame}
        onChange={(event) => setFromGame(Number(event.currentTarget.value))}
      >
        {options(side.games.map(({ number }) => [number, String(number)]))}
      </SelectField>
      {places.map(({ id, position, player }) => (
        <div key={id} class="with-figure">
          <SelectField label={`Position ${position}`} name={`player ${position}`}>
            {options(choices, player?.id ?? '')}
          </SelectField>
          <NumberField
            label="Average"
            aria-label={`Average ${position}`}
            name={`average ${position}`}
            min={0}
            max={300}
            placeholder="Auto"
          />
        </div>
      ))}
      <TextField
        label="Add someone from outside the league to these lists"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <PlayerChoices
        typed={typed}
        onChoose={(player) => {
          setGuests([player, ...guests]);
          setTyped('');
        }}
      />
    </FormDialog>
  );
}

/** A substitute for someone who had gone is here to bowl. */
async function bringBack(send: Send, gameId: string, positions: readonly number[]): Promise<void> {
  const bowlers =
    positions.length > 0 ? (await send(GetGameDocument, { id: gameId })).game?.bowlers : [];
  for (const { id } of positions.flatMap((position) => bowlers?.[position - 1] ?? [])) {
    await send(UpdateBowlerDocument, { gameId, bowlerId: id, status: 'ACTIVE' });
  }
}
