import { signal } from '@preact/signals';
import { keysFrom, recall, remember } from '../storage';

// What has been entered on this phone, and is kept in its storage until the server has it. A later
// release may find it there: add fields, but alter none.

const STORAGE_KEY = 'live-lanes outbox';

export type TappedBall =
  { readonly pins: number } | { readonly standing: number[] } | { readonly foul: true };

interface Common {
  readonly key: string;
  readonly gameId: string;
  /** Such as "Ann's strike". */
  readonly words: string;
  /** Of the page on which it was entered. */
  readonly path: string;
  /** Of the visit in which it was entered. */
  readonly visitId?: string;
  /** Once set, the server may have it. */
  readonly isSent?: boolean;
  /** Why the server would not have it. */
  readonly refusal?: string;
  /** Set once the server has it. */
  readonly madeVersion?: number;
}

export interface BallEntry extends Common {
  readonly kind: 'ball';
  readonly bowlerId: string;
  readonly turn: {
    readonly frameNumber: number;
    readonly ballNumber: number;
    readonly pinsLeft?: number;
  };
  readonly ball: TappedBall;
}

export interface CorrectionEntry extends Common {
  readonly kind: 'correction';
  readonly bowlerId: string;
  readonly frame: number;
  readonly balls: TappedBall[];
  /** The frame before and after, as `countsOf` gives it. */
  readonly was: string;
  readonly becomes: string;
}

export interface UndoEntry extends Common {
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

export type Entry = BallEntry | CorrectionEntry | UndoEntry;

/** The visit on the lane that this page is scoring. */
export const visitHere: { id?: string } = {};

/** Oldest first. */
export const waiting = signal<readonly Entry[]>([]);
/** Answered a moment ago, and still drawn in case their updates are behind. */
export const answered = signal<readonly Entry[]>([]);
/** The words of entries that turned out to be on the sheet already. */
export const duplicates = signal<readonly string[]>([]);

export function countsOf(balls: readonly { pins: number; isFoul: boolean }[]): string {
  return balls.map(({ pins, isFoul }) => (isFoul ? 'F' : pins)).join();
}

/** Starts from what is stored, as another tab may have changed it. */
export function change(alter: (entries: readonly Entry[]) => readonly Entry[]): void {
  const entries = alter(stored(STORAGE_KEY));
  remember(STORAGE_KEY, entries.length > 0 ? JSON.stringify(entries) : null);
  waiting.value = entries;
}

export function amend(key: string, changes: Partial<Common>): void {
  change((entries) => entries.map((each) => (each.key === key ? { ...each, ...changes } : each)));
}

/** With any undo that follows from them. */
export function drop(dropped: readonly Entry[]): void {
  const keys = new Set<string | undefined>(dropped.map(({ key }) => key));
  change((entries) => {
    for (const each of entries)
      if (each.kind === 'undo' && keys.has(each.ofKey)) keys.add(each.key);
    return entries.filter(({ key }) => !keys.has(key));
  });
}

export function loadEntries(): void {
  addEventListener('storage', ({ key }) => key === STORAGE_KEY && (waiting.value = stored(key)));
  // Format 2's pages each kept their own balls, under their path.
  for (const key of keysFrom(`${STORAGE_KEY} `)) {
    const older = { kind: 'ball', isSent: true, path: key.slice(STORAGE_KEY.length + 1) };
    change((entries) => [
      ...stored(key).map((ball) => ({ ...ball, ...older }) as Entry),
      ...entries,
    ]);
    remember(key, null);
  }
  waiting.value = stored(STORAGE_KEY);
}

function stored(key: string): readonly Entry[] {
  return JSON.parse(recall(key) ?? '[]') as Entry[];
}
