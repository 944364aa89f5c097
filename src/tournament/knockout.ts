import type { MatchStatus } from '../match/recap';
import { type DrawnDuel, drawOf, type Slot } from './draw';
import { type Verdict, verdictOn } from './duel';
import type { SeriesOf } from './series';
import type { Entry, Stage } from './tournament';

export interface Duel extends DrawnDuel, Verdict {
  readonly hasBegun: boolean;
  /** Its winner has begun a later duel and so stays its winner, although its scores no longer say so. */
  readonly isOverturned: boolean;
}

/** Plays a bracket or a stepladder through, as far as its scores go. `field` is by seed. */
export function duelsOf(stage: Stage, field: readonly Entry[], seriesOf: SeriesOf): Duel[] {
  const begun = new Set(stage.entryGames.map(({ duel }) => duel));
  const lastBegun = new Map<string, number>();
  for (const number of [...begun].sort((a, b) => a - b))
    for (const id of stage.duelSides[number] ?? []) lastBegun.set(id, number);

  const seeds = new Map(field.map((entry, index) => [entry, index + 1]));
  const duels: Duel[] = [];
  const entryIn = (slot: Slot): Entry | undefined =>
    'seed' in slot ? field[slot.seed - 1] : duels[slot.winnerOf - 1]?.winner;

  for (const drawn of drawOf(stage.kind, field.length)) {
    const entries = drawn.slots.flatMap((slot) => entryIn(slot) ?? []);
    const sides = entries
      .map((entry) => ({ ...seriesOf(entry, drawn.number), seed: seeds.get(entry) ?? 0 }))
      .sort((a, b) => a.seed - b.seed);
    const verdict = verdictOn(sides, stage);
    const wentOn = entries.find(({ id }) => (lastBegun.get(id) ?? 0) > drawn.number);
    duels.push({
      ...drawn,
      ...verdict,
      winner: wentOn ?? verdict.winner,
      hasBegun: begun.has(drawn.number),
      isOverturned: wentOn !== undefined && wentOn !== verdict.winner,
    });
  }
  return duels;
}

/** Both its sides are known, and neither has won. */
export function isUndecided({ sides, winner }: Duel): boolean {
  return sides.length === 2 && !winner;
}

export function isTied(duel: Duel): boolean {
  return duel.isLevel && !duel.winner;
}

export function statusOfDuel({ winner, hasBegun }: Duel): MatchStatus {
  return winner ? 'COMPLETE' : hasBegun ? 'IN_PROGRESS' : 'SCHEDULED';
}
