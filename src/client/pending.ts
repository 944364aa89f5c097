// What has been entered on this device, and is kept in its storage until the server has it. A later
// release may find it there: add fields, but alter none.

export type TappedBall =
  { readonly pins: number } | { readonly standing: number[] } | { readonly foul: true };

interface Common {
  readonly key: string;
  readonly gameId: string;
  /** Such as "Ann's strike". */
  readonly words: string;
  /** Where it was entered: for a page, its path. */
  readonly path: string;
  /** Of the visit in which it was entered. */
  readonly visitId?: string;
  readonly lane?: number;
  /** Once set, the server may have it. */
  readonly isSent?: boolean;
  /** Why the server would not have it. */
  readonly refusal?: string;
  /** Set once the server has it. */
  readonly madeVersion?: number;
}

export interface PendingBall extends Common {
  readonly kind: 'ball';
  readonly bowlerId: string;
  readonly turn: {
    readonly frameNumber: number;
    readonly ballNumber: number;
    readonly pinsLeft?: number;
  };
  readonly ball: TappedBall;
}

export interface PendingCorrection extends Common {
  readonly kind: 'correction';
  readonly bowlerId: string;
  readonly frame: number;
  readonly balls: TappedBall[];
  /** The frame before and after, as `countsOf` gives it. */
  readonly was: string;
  readonly becomes: string;
}

export interface PendingUndo extends Common {
  readonly kind: 'undo';
  /** The game's version when the change was its latest. For a ball or an undo that is on its way, it is known once that is answered. */
  readonly version: number | undefined;
  readonly ofKey?: string;
  /** Where the ball is, if it takes back a ball. */
  readonly ball?: {
    readonly bowlerId: string;
    readonly frameNumber: number;
    readonly ballNumber: number;
    /** Its frame as `countsOf` gives it, if the ball was on the sheet. */
    readonly was?: string;
  };
}

export type Pending = PendingBall | PendingCorrection | PendingUndo;

export function countsOf(balls: readonly { pins: number; isFoul: boolean }[]): string {
  return balls.map(({ pins, isFoul }) => (isFoul ? 'F' : pins)).join();
}

/** After a refusal, or an undo of what is not a ball, only the server can say who is up. */
export function holdsUpBalls(pending: Pending): boolean {
  return pending.refusal !== undefined || (pending.kind === 'undo' && !pending.ball);
}
