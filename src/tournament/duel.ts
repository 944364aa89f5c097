import { sum } from '../game/totals';
import { orderAfterRollOff } from './roll-offs';
import { isBowledOut, type Series } from './series';
import type { Entry, Stage } from './tournament';

export interface Seeded extends Series {
  readonly seed: number;
}

export interface DuelSide extends Seeded {
  readonly pinsWithHandicap: number;
  readonly gamesWon: number;
}

/** What a duel's own scores, roll-off and withdrawals make of it. */
export interface Verdict {
  readonly sides: readonly DuelSide[];
  readonly winner: Entry | undefined;
  /** Bowled out and level, whether or not a roll-off has been recorded. */
  readonly isLevel: boolean;
  /** Later games are not bowled. */
  readonly gamesNeeded: number;
}

/** For the sides that are known so far, better seed first. */
export function verdictOn(seeded: readonly Seeded[], stage: Stage): Verdict {
  const { wins, decidedIn } = tally(seeded, stage);
  const gamesNeeded = decidedIn ?? stage.games;
  const sides = seeded.map((side, index) => {
    const counted = side.scores.slice(0, gamesNeeded).filter(({ isFinal }) => isFinal);
    const pinsWithHandicap = sum(counted.map((score) => score.pinsWithHandicap));
    return { ...side, pinsWithHandicap, gamesWon: wins[index] ?? 0 };
  });
  const open = { sides, winner: undefined, isLevel: false, gamesNeeded };
  const [a, b] = sides;
  if (!a || !b) return open;

  const walkover = (isOut: (side: DuelSide) => boolean): Verdict | undefined =>
    sides.some(isOut) ? { ...open, winner: (isOut(b) ? a : b).entry, gamesNeeded: 0 } : undefined;
  // A withdrawal from this duel decides it, whatever the scores say.
  const withdrawnHere = walkover(({ hasWithdrawn }) => hasWithdrawn);
  if (withdrawnHere) return withdrawnHere;

  const isOver = decidedIn !== undefined || sides.every(isBowledOut);
  const lead = stage.isBestOf ? a.gamesWon - b.gamesWon : a.pinsWithHandicap - b.pinsWithHandicap;
  if (isOver && lead !== 0) return { ...open, winner: (lead > 0 ? a : b).entry };
  const [rolledOff] = (isOver && orderAfterRollOff(sides, stage.rollOffs)) || [];
  if (rolledOff) return { ...open, winner: rolledOff.entry, isLevel: true };
  // A later withdrawal decides it only if a correction has reopened it, and so nothing else can.
  return walkover(({ entry }) => entry.withdrawnFrom !== null) ?? { ...open, isLevel: isOver };
}

/** A tied game is half a win. A best-of is decided in the game that takes a side past half. */
function tally([a, b]: readonly Seeded[], stage: Stage): { wins: number[]; decidedIn?: number } {
  let [first, second] = [0, 0];
  for (const [index, own] of a?.scores.entries() ?? []) {
    const other = b?.scores[index];
    if (!own.isFinal || !other?.isFinal) continue;
    const share = (1 + Math.sign(own.pinsWithHandicap - other.pinsWithHandicap)) / 2;
    [first, second] = [first + share, second + 1 - share];
    if (stage.isBestOf && Math.max(first, second) > stage.games / 2)
      return { wins: [first, second], decidedIn: own.number };
  }
  return { wins: [first, second] };
}
