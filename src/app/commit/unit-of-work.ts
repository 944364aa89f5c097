import type { Game } from '../../game/game';
import type { Season } from '../../league/season';
import type { Transaction } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { GameLoader } from '../game-loader';
import type { WakeUp } from '../live/wake-ups';
import type { Seasons } from '../season-loader';
import type { TournamentLoader, TournamentView } from '../tournament-loader';
import { Locks } from './locks';

/** What is the same for every change on a server. */
export interface CommitOptions {
  readonly loader: GameLoader;
  readonly seasons: Seasons;
  readonly tournaments: TournamentLoader;
  /** The last lane that a game may go to; undefined if any will do. */
  readonly laneCount: number | undefined;
}

/** One change under way: its transaction, what it has locked, and what it has made so far. */
export interface UnitOfWork {
  readonly transaction: Transaction;
  readonly locks: Locks;
  readonly readSeason: (leagueId: string) => Promise<Season | undefined>;
  readonly readTournament: (id: string) => Promise<TournamentView | undefined>;
  readonly caller: Caller;
  readonly laneCount: number | undefined;
  /** Games' new versions, in order. None may be cached or announced before the commit. */
  readonly made: Game[];
  /** What to announce after the commit, besides those versions. */
  readonly wakeUps: WakeUp[];
}

export function beginWork(
  transaction: Transaction,
  { loader, seasons, tournaments, laneCount }: CommitOptions,
  caller: Caller,
): UnitOfWork {
  return {
    transaction,
    locks: new Locks(transaction, loader),
    readSeason: (id) => seasons.latestIn(transaction, id),
    readTournament: (id) => tournaments.latestIn(transaction, id),
    caller,
    laneCount,
    made: [],
    wakeUps: [],
  };
}
