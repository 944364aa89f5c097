import type { JSX } from 'preact';
import { GetGameDocument } from '../../client/operations.generated';
import { claimsOf, token } from '../browser/token';
import { type Ask, useRead } from '../connection/hooks';
import { GetCallerDocument } from '../connection/operations.generated';
import { ActionButton } from '../shell/actions';
import {
  CreatePlayerDocument,
  FindPlayersDocument,
  GetGameOnLaneDocument,
  GetPartyDocument,
} from './operations.generated';

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Offers the players whose names match what has been typed, and to make a new one of it. */
export function PlayerChoices({
  typed,
  onChoose,
}: {
  typed: string;
  onChoose: (player: Player) => void;
}): JSX.Element | null {
  const search = typed.trim();
  const isGuest = claimsOf(token.value)?.role === 'SCORER';
  const found = useRead(
    async (ask) => {
      if (isGuest) return playersOfParty(ask);
      return search ? (await ask(FindPlayersDocument, { search, first: 4 })).players : [];
    },
    [isGuest || search],
  );
  const players = found?.filter(
    ({ name }) => !isGuest || name.toLowerCase().includes(search.toLowerCase()),
  );
  if (!search) return null;
  return (
    <div class="row choices">
      {players?.map((player) => (
        <button
          key={player.id}
          type="button"
          class="clipped"
          aria-label={`Choose the player ${player.name}`}
          onClick={() => onChoose(player)}
        >
          {player.name}
        </button>
      ))}
      <ActionButton
        name={`Save ${search} as a new player`}
        action={async (send) =>
          onChoose((await send(CreatePlayerDocument, { name: search })).createPlayer)
        }
      >
        + New player
      </ActionButton>
    </div>
  );
}

/** A scorer may not name a stranger, so it is offered only those who have bowled with its party lately. */
async function playersOfParty(ask: Ask): Promise<Player[]> {
  const lane = (await ask(GetCallerDocument, {})).caller.token?.lane;
  if (!lane) return [];
  const { visit } = (await ask(GetPartyDocument, { lane })).lane;
  const gameIds = visit?.gameIds ?? [
    (await ask(GetGameOnLaneDocument, { lane })).lane.game?.id ?? '',
  ];
  const names = new Map<string, string>();
  for (const id of gameIds.slice(-5)) {
    for (const { playerId, name } of (await ask(GetGameDocument, { id })).game?.bowlers ?? [])
      if (playerId) names.set(playerId, name);
  }
  return [...names].map(([id, name]) => ({ id, name }));
}
