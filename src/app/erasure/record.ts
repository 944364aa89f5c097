import type { Change, GameEvent } from '../../game/event';
import { replay } from '../../game/evolve';
import { type Game, versionsOf } from '../../game/game';
import { ERASED } from '../../game/player';
import { appendTo } from '../commit/append';
import { WrongGuess } from '../commit/locks';
import type { UnitOfWork } from '../commit/unit-of-work';
import { forgetNamesLost } from '../history/forget';
import { isId } from '../ids';
import { savePlayer } from '../players/change';

// What erasing a player and merging two have in common.

/** Their lanes wait while games are rewritten, so a long career takes several transactions. */
const GAMES_AT_ONCE = 50;

/** As much of a player's record as one transaction rewrites. */
export interface RecordPart {
  readonly games: readonly Game[];
  readonly leagueIds: readonly string[];
  readonly tournamentIds: readonly string[];
  /** The player goes only with the last part. */
  readonly isLast: boolean;
}

/** Locks the first player's next games, their leagues, matches and tournaments, and all the players. */
export async function lockRecord(
  work: UnitOfWork,
  playerIds: readonly [string, ...string[]],
): Promise<RecordPart> {
  const { transaction } = work;
  const [playerId] = playerIds;
  const find = async (): Promise<[string[], string[], string[]]> =>
    isId(playerId)
      ? [
          await transaction.gamesNaming(playerId, GAMES_AT_ONCE),
          await transaction.competitionsOf('league', playerId),
          await transaction.competitionsOf('tournament', playerId),
        ]
      : [[], [], []];
  const [gameIds, leagueIds, tournamentIds] = await find();
  const games = await work.locks.take({ gameIds }, leagueIds);
  const matchIds: string[] = [];
  for (const id of leagueIds) {
    for (const fixture of (await work.readSeason(id))?.storedFixtures ?? [])
      if (fixture.playerIds?.includes(playerId)) matchIds.push(fixture.matchId);
  }
  await transaction.lock('match', matchIds);
  await transaction.lock('tournament', tournamentIds);
  await transaction.lock('player', playerIds.filter(isId));
  if ((await find()).join() !== [gameIds, leagueIds, tournamentIds].join()) throw new WrongGuess();
  return { games, leagueIds, tournamentIds, isLast: games.length < GAMES_AT_ONCE };
}

/** Puts `log` in the place of a locked game's, and appends the `marker` that makes every server read it afresh. */
export async function rewriteLog(
  work: UnitOfWork,
  game: Game,
  log: readonly GameEvent[],
  marker: Change,
): Promise<Game> {
  const before = new Set(versionsOf(game).map(({ event }) => event));
  await work.transaction.rewrite(log.filter((event) => !before.has(event)));
  const rewritten = replay(log) ?? game;
  await forgetNamesLost(work.transaction, game, rewritten);
  return appendTo(work, rewritten, marker);
}

/** Only the id stays, as line-ups may still have it. */
export async function removePlayer(
  work: UnitOfWork,
  id: string,
  mergedInto?: string,
): Promise<void> {
  await work.transaction.handOverOwnScores(id, mergedInto ?? null);
  await savePlayer(work, { id, name: ERASED, isErased: true, isPublic: false, mergedInto });
}
