import type { BowlerDetails, BowlerStatus } from '../../game/event';
import { type Bowler, bowlerOf, type Game, hasBallLeft, isInProgress } from '../../game/game';
import type { MatchRecord } from '../../league/fixture';
import { withoutAbsences } from '../../match/paper';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { appendTo, isOnALane } from '../commit/append';
import { gamesOf } from '../commit/results';
import type { UnitOfWork } from '../commit/unit-of-work';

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
  const record = isHere ? undefined : await lockRecord(work, game);
  if (!record) return update(game, { status });

  const isOver = await hasEnded(work, record, game);
  const gameNumber = game.match?.gameNumber ?? 0;
  checkMayJoin(record, game, bowler, isOver);
  const match = withoutAbsences(record.match, bowler.playerId, ({ gameId }, number) =>
    gameId === null ? number > gameNumber : gameId === game.id && !isOver,
  );
  await work.transaction.saveMatches([{ ...record, match }]);
  if (isOver) return update(game, { joinsNextGame: true });
  // In two steps, so that an undo leaves them withdrawn, as their absence is no longer entered.
  const unsettled = bowler.isSettled
    ? await update(game, { isSettled: false, status: 'WITHDRAWN' }, true)
    : game;
  return update(unsettled, { status });
}

async function lockRecord(
  { transaction }: UnitOfWork,
  { match }: Game,
): Promise<MatchRecord | undefined> {
  const ids = match ? [match.id] : [];
  await transaction.lock('match', ids);
  return (await transaction.matches(ids))[0];
}

/** A game in which nobody is left has not ended while the other side is still bowling theirs. */
async function hasEnded(work: UnitOfWork, { match }: MatchRecord, game: Game): Promise<boolean> {
  if (game.isStopped) return game.isStopFinal;
  if (isInProgress(game)) return false;
  const wasBowledOut = (each: Game): boolean =>
    each.match?.gameNumber === game.match?.gameNumber &&
    !isInProgress(each) &&
    each.bowlers.some(({ scorecard }) => scorecard.isComplete);
  return !isOnALane(work, game) || (await gamesOf(work, match, game)).some(wasBowledOut);
}

function checkMayJoin({ match }: MatchRecord, game: Game, bowler: Bowler, isOver: boolean): void {
  const side = match.sides.find(({ lineups }) => lineups.some((each) => each?.gameId === game.id));
  const index = (game.match?.gameNumber ?? 0) - 1;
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
