import { checkName } from '../../game/checks';
import type { Player } from '../../game/player';
import { isId, newId, noSuch } from '../ids';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import type { UnitOfWork } from '../commit/unit-of-work';

export type PlayerRequest = Request &
  Readonly<
    | { kind: 'createPlayer'; name: string }
    | { kind: 'renamePlayer'; playerId: string; name: string }
  >;

export function changePlayer(request: PlayerRequest): UseCase {
  const name = checkPlayerName(request.name);
  return {
    request,
    target: null,
    lock: () => Promise.resolve({}),
    async apply(work) {
      const id = request.kind === 'createPlayer' ? newId() : request.playerId;
      if (request.kind === 'renamePlayer') await lockPlayers(work, [id]);
      await savePlayer(work, { id, name, isErased: false });
      return { id };
    },
  };
}

export function checkPlayerName(name: string): string {
  return checkName(name, "A player's name");
}

export async function savePlayer(work: UnitOfWork, player: Player): Promise<void> {
  await work.transaction.savePlayers([player]);
  for (const id of await work.transaction.touchLeaguesOf(player.id))
    work.wakeUps.push({ kind: 'league', id });
}

/** By id. An unknown player is NOT_FOUND, and so is an erased one unless `mayBeErased` says otherwise. */
export async function lockPlayers(
  { transaction }: UnitOfWork,
  named: readonly (string | null | undefined)[],
  mayBeErased: (id: string) => boolean = () => false,
): Promise<Map<string, Player>> {
  const ids = named.filter((id) => id != null);
  await transaction.lock('player', ids.filter(isId));
  const players = new Map(
    (await transaction.players(ids.filter(isId))).map((player) => [player.id, player]),
  );
  for (const id of ids) {
    const player = players.get(id);
    if (!player || (player.isErased && !mayBeErased(id))) throw noSuch('player', id);
  }
  return players;
}
