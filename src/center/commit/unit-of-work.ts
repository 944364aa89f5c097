import type { Game } from '../../game/game';
import type { Transaction } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { GameLoader } from '../game-loader';
import type { WakeUp } from '../live/wake-ups';
import { Locks } from './locks';

/** What is the same for every change on a server. */
export interface CommitOptions {
  readonly loader: GameLoader;
  /** The last lane that a game may go to; undefined if any will do. */
  readonly laneCount: number | undefined;
}

/** One change under way: its transaction, what it has locked, and what it has made so far. */
export interface UnitOfWork {
  readonly transaction: Transaction;
  readonly locks: Locks;
  readonly caller: Caller;
  readonly laneCount: number | undefined;
  /** Games' new versions, in order. None may be cached or announced before the commit. */
  readonly made: Game[];
  /** What to announce after the commit, besides those versions. */
  readonly wakeUps: WakeUp[];
}

export function beginWork(
  transaction: Transaction,
  { loader, laneCount }: CommitOptions,
  caller: Caller,
): UnitOfWork {
  const locks = new Locks(transaction, loader);
  return { transaction, locks, caller, laneCount, made: [], wakeUps: [] };
}
