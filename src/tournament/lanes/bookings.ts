import { pairOf } from '../../game/lane';
import type { StageResult } from '../results';
import type { Score, Series } from '../series';
import { laneInUseBy } from '../summary';
import { pairsTaken } from './duel-pairs';
import { pairsOf, placesDrawn } from './moves';

/** A game that an entry has yet to finish, and where. */
export interface Booking {
  readonly series: Series;
  readonly score: Score;
  /** Null while it has no lane. */
  readonly lane: number | null;
  /** Squads that share a pair bowl in this order. */
  readonly squad: number;
  readonly isBeingBowled: boolean;
}

/** For each series of a stage, its bookings in the order of their games. */
export function bookingsOf(result: StageResult): Map<Series, Booking[]> {
  const { stage, field, lines, duels, isClosed } = result;
  const bookings = new Map<Series, Booking[]>();
  const book = (series: Series, squad: number, laneFor: (score: Score) => number | null): void => {
    const left = series.entry.withdrawnFrom ? [] : series.scores.filter(({ isFinal }) => !isFinal);
    const own = left.map((score) => {
      const inUse = laneInUseBy(score.summary);
      return { series, score, squad, lane: inUse ?? laneFor(score), isBeingBowled: inUse !== null };
    });
    bookings.set(series, own);
  };

  const places = placesDrawn(stage.squads, field ?? []);
  const pairs = pairsOf(stage.squads);
  const lineOf = new Map(lines.map((line) => [line.entry, line]));
  // In the order of the field, which is the bowling order on each lane.
  for (const line of isClosed ? [] : (field ?? []).flatMap((entry) => lineOf.get(entry) ?? [])) {
    const place = places.get(line.entry.id);
    book(line, place?.squad ?? 0, ({ summary, number, entryGame }) =>
      summary
        ? laneToResumeOn(summary.laneNumber ?? entryGame?.onLane?.lane ?? 1, pairs)
        : (place?.laneFor(number) ?? null),
    );
  }
  const taken = pairsTaken(result);
  for (const { number, sides, winner } of duels) {
    const pair = taken.get(number);
    for (const [index, side] of winner || sides.length < 2 ? [] : sides.entries())
      book(side, 0, () => (pair ? pair + index : null));
  }
  return bookings;
}

/** Where an entry bowls now, or else next. */
export function dueOf(bookings: readonly Booking[] = []): Booking | undefined {
  return (
    bookings.find(({ isBeingBowled }) => isBeingBowled) ??
    bookings.find(({ score }) => score.summary) ??
    bookings[0]
  );
}

/** For each game of a series: where it was bowled, or is to be. */
export function lanesOf({ scores }: Series, bookings: readonly Booking[] = []): (number | null)[] {
  return scores.map(
    (score) =>
      bookings.find((each) => each.score === score)?.lane ?? score.summary?.laneNumber ?? null,
  );
}

/** A stopped game stays where it was. If the stage has left that pair, such games are dealt round the pairs that it has. */
function laneToResumeOn(lane: number, pairs: readonly number[]): number | null {
  if (pairs.includes(pairOf(lane))) return lane;
  const pair = pairs[Math.floor((lane - 1) / 2) % pairs.length];
  return pair ? pair + lane - pairOf(lane) : null;
}
