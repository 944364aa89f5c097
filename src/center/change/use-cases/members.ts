import { badInput } from '../../../checks';
import type { Player } from '../../../game/player';
import type { Season } from '../../../league/match/lineups';
import type { Figures, Joiner } from '../../../league/teams';
import { newId } from '../../ids';
import type { Work } from '../work';
import { checkPlayerName, lockPlayers } from './players';

export interface MemberInput extends Figures {
  readonly playerId?: string | null;
  readonly name?: string | null;
}

/** Lets a league name these players. An erased one will do only if it has named them before. */
export async function admitPlayers(
  work: Work,
  season: Season,
  ids: readonly string[],
): Promise<Season> {
  const locked = await lockPlayers(work, ids, (id) => season.players.has(id));
  await work.transaction.addLeaguePlayers(
    season.league.id,
    [...locked.keys()].filter((id) => !season.players.has(id)),
  );
  return { ...season, players: new Map([...season.players, ...locked]) };
}

/** Finds or creates each one's player. Returns the function that gives an input with it. */
export async function admitMembers(
  work: Work,
  season: Season,
  inputs: readonly MemberInput[],
): Promise<(input: MemberInput) => Joiner> {
  const { players } = await admitPlayers(
    work,
    season,
    inputs.flatMap(({ playerId }) => playerId ?? []),
  );
  const created = new Map<MemberInput, Player>();
  for (const input of inputs) {
    if (input.playerId == null && input.name != null)
      created.set(input, { id: newId(), name: checkPlayerName(input.name), isErased: false });
  }
  await work.transaction.savePlayers([...created.values()]);
  await work.transaction.addLeaguePlayers(
    season.league.id,
    [...created.values()].map(({ id }) => id),
  );

  return (input) => {
    const player = created.get(input) ?? players.get(input.playerId ?? '');
    if (!player) throw badInput('A member needs a playerId, or a name to create a player.');
    return { player, enteringAverage: input.enteringAverage, handicapBasis: input.handicapBasis };
  };
}
