// What is named after a person, and loses that name when they are erased.
import { logWithoutTitle } from '../../game/decide/erase';
import { type Game, gameAt, idOf } from '../../game/game';
import { holdsName } from '../../game/names';
import { allNamesOf, isNamedAfter, type Player } from '../../game/player';
import { withoutNameOf } from '../../league/departures';
import { bowlerIdOf } from '../../tournament/entry-game';
import { type Entry, everyoneIn, type Tournament } from '../../tournament/tournament';
import { latestOf } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';
import { occupy } from '../commit/visits';
import { saveLeague } from '../leagues/keepers';
import { saveTournament } from '../tournaments/save';
import { rewriteLog } from './record';

/** More than an entry can bowl, with room for resets. */
const MOST_GAMES_OF_AN_ENTRY = 500;

/** A visit's label may be anything, so it goes with anyone in its games. */
export async function forgetLabels(work: UnitOfWork, games: readonly Game[]): Promise<void> {
  for (const { number, occupancy } of await work.transaction.wholeLanes()) {
    const { visit } = occupancy;
    if (!visit?.label || !games.some(({ id }) => visit.gameIds.includes(id))) continue;
    work.locks.needs({ lanes: [number] });
    await occupy(work, number, { visit: { ...visit, label: null }, activeAt: occupancy.activeAt });
  }
}

/** Returns the ids of the teams that have lost their names. */
export async function eraseFromLeague(
  work: UnitOfWork,
  id: string,
  player: Player,
): Promise<string[]> {
  const season = await work.readSeason(id);
  if (!season) return [];
  const league = withoutNameOf(season.league, player);
  await saveLeague(work, season, league);
  return league.teams.filter((team) => !season.league.teams.includes(team)).map((team) => team.id);
}

/** Returns the ids of the entries that have lost their names. */
export async function eraseFromTournament(
  work: UnitOfWork,
  id: string,
  player: Player,
): Promise<string[]> {
  const view = await work.readTournament(id);
  if (!view) return [];
  const { tournament } = view;
  const own = tournament.entries.filter((entry) => everyoneIn(entry).includes(player.id));
  for (const entry of own)
    for (const name of allNamesOf(player)) await eraseFromCards(work, tournament, entry, name);
  const isTheirs = ({ name, playerIds }: Entry): boolean =>
    playerIds.join() === player.id || isNamedAfter(name ?? '', player);
  const entries = tournament.entries.map((entry) =>
    own.includes(entry) && isTheirs(entry) ? { ...entry, name: null } : entry,
  );
  await saveTournament(work, view, { ...tournament, entries });
  return own.filter(isTheirs).map((entry) => entry.id);
}

/** An entry's Baker cards bear its name, also in games without the player, and in those that a reset let go. */
async function eraseFromCards(
  work: UnitOfWork,
  { id, stages }: Tournament,
  entry: Entry,
  name: string,
): Promise<void> {
  const counting = stages
    .flatMap(({ isBaker, entryGames }) => (isBaker ? entryGames : []))
    .filter(({ entryId }) => entryId === entry.id);
  const cardIds = counting.map((game) => bowlerIdOf(game, 0));
  const titled = holdsName(entry.name ?? '', name)
    ? await work.transaction.games({ bowlerName: entry.name, limit: MOST_GAMES_OF_AN_ENTRY })
    : [];
  const gameIds = [
    ...counting.flatMap(({ onLane }) => onLane?.gameId ?? []),
    ...titled.map((game) => game.id),
  ];
  for (let game of latestOf(work, work.locks.needs({ gameIds }))) {
    if (idOf('tournament', gameAt(game, 1)) !== id) continue;
    for (const card of game.bowlers) {
      const isOwn = cardIds.includes(card.id) || card.name === entry.name;
      if (!isOwn || !card.baker || !card.hasOwnName || !holdsName(card.name, name)) continue;
      const marker = { kind: 'BOWLER_ERASED', bowlerId: card.id } as const;
      game = await rewriteLog(work, game, logWithoutTitle(game, card.id, name), marker);
    }
  }
}
