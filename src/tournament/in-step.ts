import type { BowlerDetails } from '../game/event';
import { allSeriesOf, type Results } from './results';
import { handicapsOf } from './series';
import { gameIdsOf } from './tournament';

/** By a card's index in its game. */
export type CardUpdates = ReadonlyMap<number, BowlerDetails>;

/**
 * By game, what its cards need to agree with the tournament: a changed handicap, or an end where
 * paper, a withdrawal or a decided duel has left nothing to bowl. Null for a game that no longer counts.
 */
export function updatesDue(results: Results): Map<string, CardUpdates | null> {
  const { tournament, stages, summaries } = results;
  const due = new Map<string, Map<number, BowlerDetails> | null>();
  const counting = new Set(gameIdsOf(tournament));
  for (const id of summaries.keys()) if (!counting.has(id)) due.set(id, null);

  for (const result of stages) {
    for (const { entry, duel, scores } of allSeriesOf(result)) {
      const gamesNeeded = result.duels[duel - 1]?.gamesNeeded ?? Infinity;
      for (const { number, entryGame, summary, cards } of scores) {
        if (!entryGame?.onLane || !summary || summary.isFull) continue;
        const { gameId, firstCard } = entryGame.onLane;
        const handicaps = handicapsOf(entry, entryGame.playerIds, result.stage, tournament.rules);
        const isCutShort = entry.withdrawnFrom !== null || number > gamesNeeded;
        for (const [index, { isEntered, onLane }] of cards.entries()) {
          const isSettled = isEntered || (isCutShort && onLane?.progress !== 'COMPLETE');
          const details = {
            ...(handicaps[index] !== onLane?.handicap && { handicap: handicaps[index] }),
            ...(isSettled !== onLane?.isSettled && { isSettled }),
          };
          if (Object.keys(details).length === 0) continue;
          due.set(
            gameId,
            (due.get(gameId) ?? new Map<number, BowlerDetails>()).set(firstCard + index, details),
          );
        }
      }
    }
  }
  return due;
}
