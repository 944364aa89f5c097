import type { GameEvent } from '../game/event';
import type { Game, GameRef, GameStatus } from '../game/game';
import type { Lane } from '../game/lane';
import { Refusal } from '../refusal';
import type { RulesetName } from '../scoring/rulesets';

export interface LogReader {
  /** This version's event and those after it, oldest first; none for an unknown game. */
  eventsFrom(gameId: string, version: number): Promise<GameEvent[]>;
}

/** A later release has written to the database, so this one must neither read nor write it. */
export class NewerFormat extends Refusal {
  constructor(readonly why: string) {
    super('UNAVAILABLE', 'This server is older than its database. Try again on an upgraded one.');
  }
}

/**
 * Every method rejects with `UNAVAILABLE` while the database is away or full, and with `NewerFormat`
 * for ever once any of them has found one.
 */
export interface Store extends LogReader {
  /** Resolves once the work is on disk. `work` may be run again, so it must do nothing else. */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Lanes that have had a game, by number, all read at one instant. */
  lanes(only?: number): Promise<LaneHead[]>;
  /** The game versions that made a lane's versions between these two, oldest first. */
  laneHistory(lane: number, after: number, before: number): Promise<GameRef[]>;
  /** The latest version of each of these games that exists. */
  heads(gameIds: readonly string[]): Promise<GameRef[]>;
  isStored(ref: GameRef): Promise<boolean>;
  /** Last created first. */
  games(query: GamesQuery): Promise<ListedGame[]>;
  highScores(query: HighScoresQuery): Promise<ListedScore[]>;
  checkFormat(): Promise<unknown>;
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

/** Lock the lanes, once, and then one game. Any other order can deadlock. */
export interface Transaction extends LogReader {
  /** Returns those of the lanes that have had a game. */
  lockLanes(numbers: readonly number[]): Promise<Lane[]>;
  lockGame(id: string): Promise<void>;
  findReceipt(key: string): Promise<Receipt | undefined>;
  saveReceipt(key: string, receipt: Receipt): Promise<void>;
  /** Stores the event that made this version, which must follow the stored one, and projects it. */
  append(game: Game): Promise<void>;
}

/** What a change was about and, if that is a game, the version that it made. */
export interface Subject {
  readonly id: string;
  readonly version?: number | null;
}

/** What an idempotency key was used for. */
export interface Receipt extends Subject {
  readonly fingerprint: string;
}

export interface LaneHead extends Lane {
  /** The latest version of the lane's game, wherever that game is now. */
  readonly game: GameRef;
}

export interface GamesQuery {
  readonly lane?: number | null;
  readonly status?: GameStatus | null;
  readonly bowlerName?: string | null;
  /** Only games created before the one with this number. */
  readonly before?: number | null;
  readonly limit: number;
}

export interface ListedGame extends GameRef {
  /** Rises in the order of creation. */
  readonly number: number;
}

export interface HighScoresQuery {
  readonly ruleset: RulesetName;
  /** Milliseconds since 1970. */
  readonly since?: number;
  readonly limit: number;
}

export interface ListedScore extends GameRef {
  readonly bowlerId: string;
}
