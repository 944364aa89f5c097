import type { GameEvent } from '../game/event';
import type { Game, GameRef, GameStatus } from '../game/game';
import type { Lane } from '../game/lane';
import type { RulesetName } from '../scoring/rulesets';

export interface LogReader {
  /** Oldest first; none for an unknown game. */
  eventsAfter(gameId: string, version: number): Promise<GameEvent[]>;
}

/** Every method rejects with `UNAVAILABLE` while the database is away or full. */
export interface Store extends LogReader {
  /** Resolves once the work is on disk. `work` may be run again, so it must do nothing else. */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Lanes that have had a game, by number, all read at one instant. */
  lanes(only?: number): Promise<LaneHead[]>;
  /** The game versions that made a lane's versions between these two, oldest first. */
  laneHistory(lane: number, after: number, before: number): Promise<GameRef[]>;
  heads(gameIds: readonly string[]): Promise<GameRef[]>;
  /** Last created first. */
  games(query: GamesQuery): Promise<ListedGame[]>;
  highScores(query: HighScoresQuery): Promise<ListedScore[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Lock the lanes, once, and then one game. Any other order can deadlock. */
export interface Transaction extends LogReader {
  /** Returns those of the lanes that have had a game. */
  lockLanes(numbers: readonly number[]): Promise<Lane[]>;
  lockGame(id: string): Promise<void>;
  findReceipt(key: string): Promise<Receipt | undefined>;
  saveReceipt(key: string, receipt: Receipt): Promise<void>;
  /** Stores the event that made this version, and brings the projections up to date. */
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
  readonly gameVersion: number;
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
