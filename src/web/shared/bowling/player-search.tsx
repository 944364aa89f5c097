import type { JSX } from 'preact';
import { CreatePlayerDocument, FindPlayersDocument } from '../../../../schema/documents';
import { useRead } from '../connection/hooks';
import { ActionButton } from '../ui/actions';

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
  const players = useRead(
    async (ask) => (search ? (await ask(FindPlayersDocument, { search, first: 4 })).players : []),
    [search],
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
