import { pairOf } from '../../game/lane';
import { allSeriesOf, type Results, type StageResult } from '../results';
import type { Score, Series } from '../series';
import { laneInUseBy } from '../summary';
import type { Entry } from '../tournament';
import type { Booking } from './bookings';

/** The games that are to start together on a pair, or to be taken up again there. */
export interface NextOnPair {
  readonly pair: number;
  readonly bookings: readonly Booking[];
  /** Undefined for new games. */
  readonly startId: string | undefined;
  /** Those who are due, but must first finish another game. */
  readonly awaited: readonly Entry[];
}

/** For each pair that has something left: stopped games first, then by squad and by game. */
export function nextOnPairs(results: Results, all: readonly Booking[]): NextOnPair[] {
  const queues = new Map<number, Booking[]>();
  const waiting = all.filter(({ isBeingBowled }) => !isBeingBowled).sort(inOrder);
  for (const booking of waiting) {
    if (booking.lane === null) continue;
    const queue = queues.get(pairOf(booking.lane)) ?? [];
    if (!queue[0] || inOrder(queue[0], booking) === 0) queue.push(booking);
    queues.set(pairOf(booking.lane), queue);
  }

  const busy = new Set(results.stages.flatMap(entriesOnTheLanes));
  const isAwaited = ({ series, score }: Booking): boolean =>
    busy.has(series.entry) || score !== nextScoreOf(series);
  return [...queues]
    .sort(([a], [b]) => a - b)
    .map(([pair, bookings]) => ({
      pair,
      bookings,
      startId: bookings[0]?.score.summary?.startId,
      awaited: bookings.filter(isAwaited).map(({ series }) => series.entry),
    }));
}

/** An entry has one next game, so that two pairs cannot take it at once. A stopped game comes first. */
function nextScoreOf({ scores }: Series): Score | undefined {
  const left = scores.filter(({ isFinal }) => !isFinal);
  return left.find(({ summary }) => summary) ?? left[0];
}

/** One order for all pairs, so that no two can wait for each other. */
function inOrder(a: Booking, b: Booking): number {
  const [first, second] = [a.score.summary?.startId, b.score.summary?.startId];
  if (!first && !second) return a.squad - b.squad || a.score.number - b.score.number;
  if (!first || !second) return first ? -1 : 1;
  return a.score.number - b.score.number || first.localeCompare(second);
}

function entriesOnTheLanes(result: StageResult): Entry[] {
  return allSeriesOf(result)
    .filter(({ scores }) =>
      scores.some(
        ({ summary, cards }) =>
          laneInUseBy(summary) !== null &&
          cards.some(({ isFinal, onLane }) => !isFinal && !onLane?.isSettled),
      ),
    )
    .map(({ entry }) => entry);
}
