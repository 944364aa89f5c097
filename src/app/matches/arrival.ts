import type { BowlerDetails, BowlerStatus } from '../../game/event';
import { type Bowler, bowlerOf, type Game, hasBallLeft, isInProgress } from '../../game/game';
import type { MatchRecord } from '../../league/fixture';
import { withoutAbsences } from '../../match/paper';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { appendTo, isOnALane } from '../commit/append';
import { save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { MATCHES } from '../leagues/keepers';
import { gamesOf, lockRecordFor } from './lock';

/** A bowler's coming or going, in a game of a match. Someone who comes after the game has ended joins the next. */
export async function setStatusInMatch(
  work: UnitOfWork,
  game: Game,
  bowlerId: string,
  status: BowlerStatus,
): Promise<Game> {
  const bowler = bowlerOf(game, bowlerId);
  const update = (version: Game, details: BowlerDetails, byLineup?: true): Promise<Game> =>
    appendTo(work, version, { kind: 'BOWLER_UPDATED', bowlerId, details, byLineup });
  if (status === 'WITHDRAWN')
    return update(game, bowler.joinsNextGame ? { joinsNextGame: false } : { status });
  const isHere = hasBallLeft(bowler) || (bowler.scorecard.isComplete && !bowler.isSettled);
  const record = isHere ? undefined : await lockRecordFor(work, game);
  if (!record) return update(game, { status });

  const isOver = await hasEnded(work, record, game);
  const gameNumber = game.competition?.gameNumber ?? 0;
  checkMayJoin(record, game, bowler, isOver);
  const match = withoutAbsences(record.match, bowler.playerId, ({ gameId }, number) =>
    gameId === null ? number > gameNumber : gameId === game.id && !isOver,
  );
  const [games, season] = [await gamesOf(work, match, game), await work.readSeason(match.leagueId)];
  await save(work, MATCHES, { ...record, games }, { ...record, match, games, season });
  if (isOver) return update(game, { joinsNextGame: true });
  // In two steps, so that an undo leaves them withdrawn, as their absence is no longer entered.
  const unsettled = bowler.isSettled
    ? await update(game, { isSettled: false, status: 'WITHDRAWN' }, true)
    : game;
  return update(unsettled, { status });
}

/** A game in which nobody is left has not ended while the other side is still bowling theirs. */
async function hasEnded(work: UnitOfWork, { match }: MatchRecord, game: Game): Promise<boolean> {
  if (game.isStopped) return game.isStopFinal;
  if (isInProgress(game)) return false;
  const wasBowledOut = (each: Game): boolean =>
    each.competition?.gameNumber === game.competition?.gameNumber &&
    !isInProgress(each) &&
    each.bowlers.some(({ scorecard }) => scorecard.isComplete);
  return !isOnALane(work, game) || (await gamesOf(work, match, game)).some(wasBowledOut);
}

function checkMayJoin({ match }: MatchRecord, game: Game, bowler: Bowler, isOver: boolean): void {
  const side = match.sides.find(({ lineups }) => lineups.some((each) => each?.gameId === game.id));
  const index = (game.competition?.gameNumber ?? 0) - 1;
  if (side?.hasForfeited)
    throw badInput(`${bowler.name}'s team has forfeited. Take that back first.`);
  if (isOver && side?.lineups[index + 1]?.gameId !== null) {
    const message = `Game ${index + 1} is over, and there is no next game for ${bowler.name} to wait for. To reopen it, undo or correct it.`;
    throw new Refusal('GAME_OVER', message);
  }
  const entered = side?.lineups[index]?.seats[game.bowlers.indexOf(bowler)]?.entered;
  if (!isOver && typeof entered === 'number')
    throw badInput(`${bowler.name}'s score for this game has been entered. Take that back first.`);
}
