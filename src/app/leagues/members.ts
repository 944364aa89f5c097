import type { Player } from '../../game/player';
import type { Season } from '../../league/season';
import { checkMemberCount, type EnrolmentInput, type Joiner } from '../../league/teams';
import { badInput } from '../../refusal/checks';
import type { UnitOfWork } from '../commit/unit-of-work';
import { byId } from '../ids';
import { lockPlayers, newPlayer } from '../players/change';

export interface MemberInput extends EnrolmentInput {
  readonly playerId?: string | null;
  readonly name?: string | null;
}

/** Lets a league name these players. An erased one will do only if it has named them before. */
export async function admitPlayers(
  work: UnitOfWork,
  season: Season,
  ids: readonly string[],
): Promise<Season> {
  const locked = await lockPlayers(work, ids, (id) => season.players.has(id));
  return enrol(work, season, [...locked.values()]);
}

async function enrol(work: UnitOfWork, season: Season, named: readonly Player[]): Promise<Season> {
  const players = new Map([...season.players, ...byId(named)]);
  const newIds = named.map(({ id }) => id).filter((id) => !season.players.has(id));
  if (newIds.length > 0) checkMemberCount(players.size);
  await work.transaction.addPlayersTo('league', season.league.id, newIds);
  return { ...season, players };
}

/** Finds or creates each input's player. Returns the function that gives an input with it. */
export async function admitMembers(
  work: UnitOfWork,
  season: Season,
  inputs: readonly MemberInput[],
): Promise<(input: MemberInput) => Joiner> {
  const withKnown = await admitPlayers(
    work,
    season,
    inputs.flatMap(({ playerId }) => playerId ?? []),
  );
  const created = new Map<MemberInput, Player>();
  for (const input of inputs) {
    if (input.playerId == null && input.name != null) created.set(input, newPlayer(input.name));
  }
  await work.transaction.savePlayers([...created.values()]);
  const { players } = await enrol(work, withKnown, [...created.values()]);

  return (input) => {
    const player = created.get(input) ?? players.get(input.playerId ?? '');
    if (!player) throw badInput('A member needs a playerId, or a name to create a player.');
    return { ...input, player };
  };
}
