import type { Period } from './players';

/** One thing that a change altered. Null is nothing. */
export interface Detail {
  readonly what: string;
  readonly before: string | null;
  readonly after: string | null;
  /** Nobody typed it: it followed from what they did. */
  readonly isEffect?: boolean;
}

/** What one mutation did. The names in it are marked, so that an erasure can find them. */
export interface Account {
  /** What was changed. */
  readonly title: string;
  readonly details: readonly Detail[];
  /** How many details there was no room for. */
  readonly more: number;
}

export interface NewChange extends Account {
  readonly at: number;
  readonly actor: string | null;
  readonly tokenId: string | null;
  readonly mutation: string;
}

export interface StoredChange extends NewChange {
  /** Rises in the order of making. */
  readonly number: number;
}

export interface ChangesQuery extends Period {
  readonly about?: string | null;
  /** Only changes made before the one with this number. */
  readonly before?: number | null;
  readonly limit: number;
}

/** What is left of a change that takes several transactions. */
export interface StoredJob<Body> {
  readonly changeNumber: number;
  readonly body: Body;
}

export interface HistoryReader {
  /** Newest first. */
  changes(query: ChangesQuery): Promise<StoredChange[]>;
  /** Oldest first. */
  jobs(): Promise<StoredJob<unknown>[]>;
}

export interface HistoryWriter {
  /** Returns its number. */
  addChange(change: NewChange): Promise<number>;
  rewriteChange(number: number, account: Account): Promise<void>;
  addSubjects(changeNumber: number, subjects: readonly string[]): Promise<void>;
  saveJob(job: StoredJob<unknown>): Promise<void>;
  deleteJob(changeNumber: number): Promise<void>;
}
