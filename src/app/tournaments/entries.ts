import { isDeepStrictEqual } from 'node:util';
import type { Player } from '../../game/player';
import { MAX_TEAM_SIZE } from '../../match/rules';
import { badInput, checkRange } from '../../refusal/checks';
import { withEntries, withWithdrawal } from '../../tournament/changes/entries';
import { checkFitsRules } from '../../tournament/changes/settings';
import type { Players } from '../../tournament/names';
import { resultsOf } from '../../tournament/results';
import { entryOf, type Tournament } from '../../tournament/tournament';
import type { UnitOfWork } from '../commit/unit-of-work';
import { newId } from '../ids';
import { lockPlayers, newPlayer } from '../players/change';
import type { TournamentView } from '../tournament-loader';
import type { EntryInput, SaveEntry } from './requests';

export async function saveEntry(
  work: UnitOfWork,
  view: TournamentView,
  { entryId, entry, isWithdrawn }: SaveEntry,
): Promise<Tournament> {
  if (!entry && (entryId == null || isWithdrawn == null))
    throw badInput('Give an entry, or else entryId with isWithdrawn.');
  const id = entryId == null ? newId() : entryOf(view.tournament, entryId).id;
  const admitted = entry
    ? await admitEntries(work, view.tournament, view.players, [{ ...entry, id }])
    : view.tournament;
  const tournament =
    isWithdrawn == null
      ? admitted
      : withWithdrawal(resultsOf(admitted, view.summaries), id, isWithdrawn);
  const [before, after] = [
    view.tournament.entries.find((each) => each.id === id),
    entryOf(tournament, id),
  ];
  if (!before || isDeepStrictEqual(before, after)) return tournament;
  const versioned = { ...after, version: (before.version ?? 1) + 1 };
  return {
    ...tournament,
    entries: tournament.entries.map((each) => (each === after ? versioned : each)),
  };
}

/** Finds or creates each member's player. A name that the entry has already means that member. */
export async function admitEntries(
  work: UnitOfWork,
  before: Tournament,
  known: Players,
  inputs: readonly (EntryInput & { readonly id: string })[],
): Promise<Tournament> {
  for (const { members } of inputs)
    checkRange("The number of an entry's members", members.length, 1, MAX_TEAM_SIZE);
  const named = inputs.flatMap(({ members }) => members.map(({ playerId }) => playerId));
  const players = new Map([...known, ...(await lockPlayers(work, named, (id) => known.has(id)))]);
  const created: Player[] = [];

  const entrants = inputs.map((input) => {
    const own = before.entries.find(({ id }) => id === input.id)?.playerIds ?? [];
    const unnamed = new Set(own.filter((id) => !named.includes(id)));
    const playerCalled = (name: string | null | undefined): Player => {
      if (name == null) throw badInput('A member needs a playerId, or a name to create a player.');
      const same = [...unnamed]
        .map((id) => known.get(id))
        .find((each) => each?.name === name.trim());
      const player = same ?? newPlayer(name);
      if (!unnamed.delete(player.id)) created.push(player);
      return player;
    };
    const members = input.members.map(({ playerId, name, average }) => ({
      player: players.get(playerId ?? '') ?? playerCalled(name),
      average,
    }));
    return { ...input, members };
  });
  for (const player of created) players.set(player.id, player);
  const tournament = withEntries(before, entrants, players);
  checkFitsRules(tournament, players);
  await work.transaction.savePlayers(created);
  return tournament;
}
