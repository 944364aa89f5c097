import { findBowler, type Game } from '../game/game';
import { pairOf } from '../game/lane';
import { type Turn, turnFor } from '../game/turn';
import { gameOf, type Pair, turnOn } from '../match/pair';
import { modelOf } from './model';
import type { ScoringFragment } from './operations.generated';
import type { Outbox } from './outbox';

/** A lane's pair as it will be once the outbox is empty. */
export interface PairAhead {
  readonly games: Pair;
  readonly isAhead: boolean;
  readonly turnAt: (lane: number) => Turn | null;
}

export function pairAhead(
  { lane, otherLane, games: sheets }: ScoringFragment,
  outbox: Outbox,
): PairAhead {
  const modelOn = (number: number): Game | undefined => {
    const sheet = sheets.find(({ laneNumber }) => laneNumber === number);
    return sheet && modelOf(sheet, outbox.aheadOf(sheet));
  };
  const games: Pair = [modelOn(pairOf(lane.number)), modelOn(pairOf(lane.number) + 1)];
  const isAhead = sheets.some((sheet) => outbox.aheadOf(sheet).length > 0);
  // Of two frames under way, only the server knows which had the latest ball.
  const asTold = (number: number): Turn | null => {
    const id = (number === lane.number ? lane : otherLane).turn?.bowler.id ?? null;
    const bowler = findBowler(gameOf(games, id) ?? null, id);
    return bowler ? turnFor(bowler) : null;
  };
  return { games, isAhead, turnAt: (number) => (isAhead ? turnOn(games, number) : asTold(number)) };
}
