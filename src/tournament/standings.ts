import { pairOf } from '../game/lane';
import { toCutOf } from './cut';
import { isTied } from './knockout';
import { type Booking, type bookingsOf, dueOf } from './lanes/bookings';
import type { Results, StageResult } from './results';
import type { Score, Series } from './series';
import type { Entry } from './tournament';

/** How an entry that has a game on some pair stands, and where it goes from there. */
export interface EntryStanding {
  readonly entry: Entry;
  /** Its game on that pair. */
  readonly score: Score;
  readonly rank?: number;
  readonly overUnder?: number;
  readonly toCut?: number | null;
  readonly seed?: number;
  readonly gamesWon?: number;
  readonly hasWon?: boolean;
  readonly hasWithdrawn: boolean;
  /** Its duel waits for a roll-off. */
  readonly isTied?: boolean;
  readonly pinsWithHandicap: number;
  readonly nextLane: number | null;
  /** Once it has a place in the next stage. */
  readonly nextStageName: string | undefined;
}

/** For the entries of the games that started together as `startId`. Every pair asks, so `bookingsIn` should keep its answers. */
export function standingsOn(
  { stages }: Results,
  result: StageResult,
  startId: string,
  bookingsIn: typeof bookingsOf,
): EntryStanding[] {
  const next = stages[result.number];
  const ahead = [result, ...(next ? [next] : [])].flatMap((each) => [...bookingsIn(each)]);
  const standingOf = (series: Series): Omit<EntryStanding, 'pinsWithHandicap'> | undefined => {
    const { entry, scores } = series;
    const score = scores.find(({ summary }) => summary?.startId === startId);
    if (!score) return undefined;
    const left = ahead.flatMap(([each, own]) => (each.entry === entry ? own : []));
    return {
      entry,
      score,
      hasWithdrawn: series.hasWithdrawn,
      nextLane: dueOf(left.filter((each) => each.score !== score))?.lane ?? null,
      nextStageName: next?.field?.includes(entry) ? next.stage.name : undefined,
    };
  };
  return [
    ...result.lines.flatMap((line) => {
      const own = standingOf(line);
      return own
        ? {
            ...line,
            ...own,
            rank: line.games > 0 ? line.rank : undefined,
            toCut: toCutOf(line, result.cut),
          }
        : [];
    }),
    ...result.duels.flatMap((duel) =>
      duel.sides.flatMap((side) => {
        const own = standingOf(side);
        const hasWon = duel.winner && duel.winner === side.entry;
        return own ? { ...side, ...own, hasWon, isTied: isTied(duel) } : [];
      }),
    ),
  ];
}

/** Whether a stage has a game yet to be started, or taken up, on a lane's pair. */
export function hasMoreOn(
  lane: number,
  bookings: ReadonlyMap<Series, readonly Booking[]>,
): boolean {
  return [...bookings.values()].some((own) =>
    own.some((each) => !each.isBeingBowled && pairOf(each.lane ?? 0) === pairOf(lane)),
  );
}
