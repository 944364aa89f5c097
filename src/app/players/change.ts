import { checkName } from '../../game/checks';
import { allNamesOf, type Player } from '../../game/player';
import { Refusal } from '../../refusal/refusal';
import { nounFor } from '../access/rights';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { isPassOf } from '../commit/ownership';
import { partyOf } from '../commit/party';
import type { UnitOfWork } from '../commit/unit-of-work';
import { describePlayer } from '../history/of-people';
import { byId, isId, newId, noSuch } from '../ids';
import { renameCards } from './cards';
import { checkMayChangeWhoTheyAre } from './competing';
import { checkKnownTo } from './strangers';

const MAX_ADDED_BY_PARTY = 50;

export type PlayerRequest = Request &
  Readonly<
    | { kind: 'createPlayer'; name: string }
    | { kind: 'renamePlayer'; playerId: string; name: string }
    | { kind: 'setPlayerPublic'; playerId: string; isPublic: boolean }
  >;

export function changePlayer(request: PlayerRequest): UseCase {
  const details =
    'name' in request ? { name: checkPlayerName(request.name) } : { isPublic: request.isPublic };

  return {
    request,
    target: null,
    lock: (work) => work.locks.take({}),
    isOwn: (work, _locked, token) =>
      'playerId' in request && isPassOf(work, token, request.playerId),
    async apply(work) {
      if (request.kind === 'createPlayer') return addPlayer(work, request.name);
      if (request.kind === 'renamePlayer') await checkMayChangeWhoTheyAre(work, request.playerId);
      for (const player of (await lockPlayers(work, [request.playerId])).values()) {
        await savePlayer(work, {
          ...player,
          ...details,
          ...(details.name && { formerNames: allNamesOf(player) }),
        });
        work.history.add(describePlayer(player, { ...player, ...details }));
      }
      if (request.kind === 'renamePlayer')
        await renameCards(work, request.playerId, request.name.trim());
      return { id: request.playerId };
    },
  };
}

export function newPlayer(name: string): Player {
  return { id: newId(), name: checkPlayerName(name), isErased: false, isPublic: false };
}

export async function addPlayer(work: UnitOfWork, name: string): Promise<Player> {
  const { transaction } = work;
  const [player, party] = [newPlayer(name), await partyOf(work)];
  if (party) {
    await transaction.lock('player', [party.id]);
    if ((await transaction.playersAddedBy(party.id)).length >= MAX_ADDED_BY_PARTY)
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `A ${nounFor(work.caller)} can add at most ${MAX_ADDED_BY_PARTY} players. Ask the staff.`,
      );
  }
  const adder = work.caller.role === 'ORGANISER' ? work.caller : party;
  await transaction.savePlayers([player], adder?.id);
  work.history.touch();
  work.history.add(describePlayer(player, player));
  return player;
}

function checkPlayerName(name: string): string {
  return checkName(name, "A player's name");
}

export async function savePlayer(work: UnitOfWork, player: Player): Promise<void> {
  await work.transaction.savePlayers([player]);
  for (const kind of ['league', 'tournament'] as const)
    for (const id of await work.transaction.touchCompetitionsOf(kind, player.id))
      work.wakeUps.push({ kind, id });
}

/** By id. An unknown player is NOT_FOUND, and so is an erased one unless the competition `hasNamed` them before. */
export async function lockPlayers(
  { transaction, caller }: UnitOfWork,
  named: readonly (string | null | undefined)[],
  hasNamed: (id: string) => boolean = () => false,
): Promise<Map<string, Player>> {
  const ids = named.filter((id) => id != null);
  await transaction.lock('player', ids.filter(isId));
  const players = byId(await transaction.players(ids.filter(isId)));
  for (const id of ids) {
    const player = players.get(id);
    if (!player || (player.isErased && !hasNamed(id))) throw noSuch('player', id);
  }
  if (caller.role === 'ORGANISER')
    await checkKnownTo(
      transaction,
      caller,
      [...players.values()].filter(({ id }) => !hasNamed(id)),
    );
  return players;
}
