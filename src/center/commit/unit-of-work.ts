import type { Game } from '../../game/game';
import type { Season } from '../../league/season';
import type { Transaction } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { GameLoader } from '../game-loader';
import type { WakeUp } from '../live/wake-ups';
import type { Seasons } from '../season-loader';
import { Locks } from './locks';

/** What is the same for every change on a server. */
export interface CommitOptions {
  readonly loader: GameLoader;
  readonly seasons: Seasons;
  /** The last lane that a game may go to; undefined if any will do. */
  readonly laneCount: number | undefined;
}

/** One change under way: its transaction, what it has locked, and what it has made so far. */
export interface UnitOfWork {
  readonly transaction: Transaction;
  readonly locks: Locks;
  readonly readSeason: (leagueId: string) => Promise<Season | undefined>;
  readonly caller: Caller;
  readonly laneCount: number | undefined;
  /** Games' new versions, in order. None may be cached or announced before the commit. */
  readonly made: Game[];
  /** What to announce after the commit, besides those versions. */
  readonly wakeUps: WakeUp[];
}

export function beginWork(
  transaction: Transaction,
  { loader, seasons, laneCount }: CommitOptions,
  caller: Caller,
): UnitOfWork {
  const locks = new Locks(transaction, loader);
  const readSeason = (id: string): Promise<Season | undefined> => seasons.latestIn(transaction, id);
  return { transaction, locks, readSeason, caller, laneCount, made: [], wakeUps: [] };
}
