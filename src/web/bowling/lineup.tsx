import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlaceInput } from '../../client/inputs.generated';
import { GetGameDocument } from '../../client/operations.generated';
import { badInput } from '../../refusal/checks';
import { inWords, type Send } from '../connection/action';
import { useQuery } from '../connection/hooks';
import { GuardedDialog } from '../shell/guarded-form';
import { DialogButton } from '../ui/dialog';
import { CheckField, type Filled, NumberField, SelectField, TextField, upTo } from '../ui/fields';
import { type Match, type Side, takeoversIn } from './match';
import {
  GetMatchLeagueDocument,
  SetLineupDocument,
  UpdateBowlerDocument,
} from './operations.generated';
import { type Player, PlayerChoices } from './player-search';

const SOMEONE_NEW = 'new';

interface LineupProps {
  match: Match;
  side: Side;
}

export function LineupButton({ label, ...props }: LineupProps & { label: string }): JSX.Element {
  const [news, setNews] = useState('');
  return (
    <>
      <DialogButton label={label} name={`${label} for ${props.side.name}`}>
        <LineupDialog {...props} onSaved={setNews} />
      </DialogButton>
      {news && (
        <p class="news unprinted" role="status">
          Saved: {news}
        </p>
      )}
    </>
  );
}

function LineupDialog({
  match,
  side,
  onSaved,
}: LineupProps & { onSaved: (news: string) => void }): JSX.Element {
  const members = useQuery(GetMatchLeagueDocument, { id: match.leagueId })?.league?.members ?? [];
  const [fromGame, setFromGame] = useState<number>();
  const [guests, setGuests] = useState<Player[]>([]);
  // By player, so that an average stays with its bowler if the line-up changes meanwhile.
  const [typed] = useState(new Map<string, string>());
  const places = side.games[(fromGame ?? side.games.length) - 1]?.places ?? [];

  // The team first, then substitutes, then everybody else.
  const rank = ({ teamId }: (typeof members)[number]): number =>
    teamId === side.teamId ? 0 : teamId ? 2 : 1;
  const players = [
    ...guests,
    ...places.flatMap(({ player }) => player ?? []),
    ...[...members].sort((a, b) => rank(a) - rank(b)).map(({ player }) => player),
  ];
  const typedAverageOf = (playerId: string, position: number): number | null =>
    [...places, ...side.games.flatMap((game) => game.places)]
      .filter((place) =>
        playerId ? place.player?.id === playerId : !place.player && place.position === position,
      )
      .map(({ isAverageTyped, average }) => (isAverageTyped ? average : null))[0] ?? null;

  const save = async (send: Send, form: Filled, version?: number): Promise<void> => {
    const chosen = places.map(({ position }): PlaceInput => {
      const [playerId, average] = [
        form.text(`player ${position}`),
        form.number(`average ${position}`),
      ];
      if (playerId === SOMEONE_NEW)
        throw badInput(`Type a name for position ${position}, and choose it.`);
      const isChanged = average !== typedAverageOf(playerId, position);
      return {
        playerId: playerId || null,
        ...(isChanged && { average, refigure: average === null }),
      };
    });
    const refigure = form.text('refigure') !== '';
    // Someone who has only looked at an earlier game, to correct an average there, moves nobody.
    const isOnlyFigures =
      !refigure &&
      chosen.every(({ playerId }, at) => playerId === (places[at]?.player?.id ?? null));
    const last = side.games[side.games.length - 1]?.places ?? [];
    const lineup =
      isOnlyFigures && fromGame
        ? {
            places: last.map(
              ({ player }, at) =>
                chosen.find((each, own) =>
                  player ? each.playerId === player.id : !each.playerId && own === at,
                ) ?? { playerId: player?.id },
            ),
            others: chosen,
          }
        : {
            fromGame,
            places: chosen.map((place, at) =>
              refigure ? { ...place, average: form.number(`average ${at + 1}`) } : place,
            ),
          };
    const { setLineup } = await send(SetLineupDocument, {
      matchId: match.id,
      teamId: side.teamId,
      refigure,
      version,
      ...lineup,
    }).catch(
      inWords(
        'fromGame',
        () =>
          'That place has a score in the last game already. To give it to this bowler, choose a game under “From game”.',
      ),
    );
    const saved = setLineup.sides.find(({ id }) => id === side.id);
    await bringIn(send, side, saved);
    const [first = []] = side.games
      .map(({ places: before, number }) =>
        takeoversIn(before, saved?.games[number - 1]?.places ?? before, number),
      )
      .filter((words) => words.length > 0);
    onSaved(first.join(' '));
  };

  const subject = Object.fromEntries(
    side.games.map(({ number, places: filled }) => [
      `Game ${number}`,
      filled
        .map(
          ({ player, isAverageTyped, average }) =>
            `${player?.name ?? 'Vacant'}${isAverageTyped ? ` (${average})` : ''}`,
        )
        .join(', '),
    ]),
  );
  return (
    <GuardedDialog
      version={side.lineupVersion}
      subject={subject}
      title={`Line-up for ${side.name}`}
      submit="Save the line-up"
      action={save}
    >
      {places.map(({ position, player }) => (
        <PlaceFields
          key={position}
          position={position}
          playerId={player?.id ?? ''}
          players={players}
          typedAverageOf={typedAverageOf}
          typed={typed}
          onGuest={(guest) => setGuests([guest, ...guests])}
        />
      ))}
      <SelectField
        label="From game"
        value={fromGame ?? 0}
        onChoose={(value) => setFromGame(value || undefined)}
        choices={[[0, 'The first not yet bowled'], ...upTo(side.games.length)]}
      />
      {fromGame && match.status !== 'SCHEDULED' && (
        <p class="quiet">
          If you change a bowler, scores from game {fromGame} on will count for those above. An
          average changes in all of that bowler's games.
        </p>
      )}
      {match.status !== 'SCHEDULED' && (
        <CheckField name="refigure">Work out everyone's average afresh</CheckField>
      )}
    </GuardedDialog>
  );
}

interface PlaceFieldsProps {
  position: number;
  /** Until another is chosen. Empty for a vacancy. */
  playerId: string;
  players: readonly Player[];
  typedAverageOf: (playerId: string, position: number) => number | null;
  typed: Map<string, string>;
  onGuest: (player: Player) => void;
}

function PlaceFields({
  position,
  players,
  typedAverageOf,
  typed,
  onGuest,
  ...props
}: PlaceFieldsProps): JSX.Element {
  const [chosen, choose] = useState<string>();
  const [name, setName] = useState('');
  const playerId = chosen ?? props.playerId;
  return (
    <>
      <div class="with-figure">
        <SelectField
          label={`Position ${position}`}
          name={`player ${position}`}
          value={playerId}
          onChoose={choose}
          choices={[
            ...new Map(players.map((each) => [each.id, each.name])),
            ['', 'Vacant'],
            [SOMEONE_NEW, 'New player…'],
          ]}
        />
        <NumberField
          key={playerId}
          label="Average"
          aria-label={`Average ${position}`}
          name={`average ${position}`}
          min={0}
          max={300}
          placeholder="Auto"
          defaultValue={typed.get(playerId) ?? typedAverageOf(playerId, position) ?? ''}
          onText={(text) => playerId && typed.set(playerId, text)}
        />
      </div>
      {playerId === SOMEONE_NEW && (
        <>
          <TextField label={`Name for position ${position}`} value={name} onText={setName} />
          <PlayerChoices typed={name} onChoose={(player) => (onGuest(player), choose(player.id))} />
        </>
      )}
    </>
  );
}

/** A substitute for someone who had gone is here to bowl. */
async function bringIn(send: Send, before: Side, after: Side | undefined): Promise<void> {
  const gameId = after?.game?.status === 'COMPLETE' ? undefined : after?.game?.id;
  const [was, now] = [before, after].map(
    (side) => side?.games.find((game) => game.gameId === gameId)?.places ?? [],
  );
  const replaced = (now ?? []).filter(
    ({ kind, player }, at) =>
      (kind === 'ABSENT' || kind === 'UNFINISHED') && player?.id !== was?.[at]?.player?.id,
  );
  if (!gameId || replaced.length === 0) return;
  const bowlers = (await send(GetGameDocument, { id: gameId })).game?.bowlers;
  for (const { id } of replaced.flatMap(({ position }) => bowlers?.[position - 1] ?? []))
    await send(UpdateBowlerDocument, { gameId, bowlerId: id, status: 'ACTIVE' });
}
