import type { GameEvent } from '../../game/event';
import type { Game, GameRef, GameStatus } from '../../game/game';
import { Refusal } from '../../refusal/refusal';
import type { RulesetName } from '../../scoring/rulesets';
import type { CompetitionWriter } from './competitions';
import type { HistoryReader, HistoryWriter } from './history';
import type { LaneReader, LaneWriter } from './lanes';
import type { LeagueReader, LeagueWriter } from './leagues';
import type { Period, PlayerReader, PlayerWriter } from './players';
import type { TokenReader, TokenWriter } from './tokens';
import type { TournamentReader, TournamentWriter } from './tournaments';

export interface LogReader {
  /** This version's event and those after it, oldest first; none for an unknown game. */
  eventsFrom(gameId: string, version: number): Promise<GameEvent[]>;
}

/** What can be read, within a transaction or without. */
export interface StoreReader
  extends
    LogReader,
    LaneReader,
    PlayerReader,
    TokenReader,
    LeagueReader,
    TournamentReader,
    HistoryReader {
  /** The latest version of each of these games that exists. */
  heads(gameIds: readonly string[]): Promise<GameRef[]>;
  /** The latest version of each game that has had, since this time, a change of which no lane heard. */
  lanelessChanges(since: number): Promise<GameRef[]>;
  isStored(ref: GameRef): Promise<boolean>;
  /** Last created first. */
  games(query: GamesQuery): Promise<ListedGame[]>;
  highScores(query: HighScoresQuery): Promise<ListedScore[]>;
  installation(): Promise<Installation>;
  checkFormat(): Promise<unknown>;
}

/** What is known of the database as a whole. */
export interface Installation {
  /** True for ever once it has been served with a staff token. */
  readonly needsStaffToken: boolean;
  /** Rises with each erasure, so that a server that missed the wake-up still empties its caches. */
  readonly erasures: number;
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
export interface Store extends StoreReader {
  /** Resolves once the work is on disk. `work` may be run again, so it must do nothing else. */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

/**
 * Lock lanes, then a league, games, a match, a tournament and players, each kind in one go. Any other order can
 * deadlock. A lock is held from when its promise resolves until the transaction ends.
 */
export interface Transaction
  extends
    StoreReader,
    LaneWriter,
    PlayerWriter,
    TokenWriter,
    CompetitionWriter,
    LeagueWriter,
    TournamentWriter,
    HistoryWriter {
  lock(
    kind: 'league' | 'game' | 'match' | 'tournament' | 'player',
    ids: readonly string[],
  ): Promise<void>;
  /** Puts rewritten events in the place of the stored ones. */
  rewrite(events: readonly GameEvent[]): Promise<void>;
  /** Says that this transaction removes text of which no trace may be left. */
  leaveNoTrace(): Promise<void>;
  requireStaffToken(): Promise<void>;
  findReceipt(key: string): Promise<Receipt | undefined>;
  deleteReceipt(key: string): Promise<void>;
  saveReceipt(key: string, receipt: Receipt): Promise<void>;
  /** Stores the event that made this version, which must follow the stored one, and projects it. */
  append(game: Game): Promise<void>;
}

/** What a change was about and, if that is a game, the version that it made. */
export interface ChangeRef {
  readonly id: string;
  readonly version?: number | null;
}

/** What an idempotency key was used for. */
export interface Receipt extends ChangeRef {
  readonly fingerprint: string;
}

/** The period is that of their creation. */
export interface GamesQuery extends Period {
  readonly lane?: number | null;
  readonly status?: GameStatus | null;
  readonly bowlerName?: string | null;
  readonly playerId?: string | null;
  readonly changedSince?: number;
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
  /** Only public players' cards, finished before this time. */
  readonly publicBefore?: number;
  readonly limit: number;
}

export interface ListedScore extends GameRef {
  readonly bowlerId: string;
  readonly score: number;
}
