import type { CompetitionLink } from '../../game/competition';
import type { GameCommand } from '../../game/decide/command';
import type { Game } from '../../game/game';
import type { Season } from '../../league/season';
import type { Transaction } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { GameLoader } from '../game-loader';
import { Draft } from '../history/draft';
import type { WakeUp } from '../live/wake-ups';
import type { Seasons } from '../season-loader';
import type { TournamentLoader, TournamentView } from '../tournament-loader';
import type { Request } from './keys';
import { type LockPlan, Locks } from './locks';

/** What is the same for every change on a server. */
export interface CommitOptions {
  readonly loader: GameLoader;
  readonly seasons: Seasons;
  readonly tournaments: TournamentLoader;
  readonly competitions: Readonly<Record<CompetitionLink['kind'], Competition>>;
  /** The last lane that a game may go to; undefined if any will do. */
  readonly laneCount: number | undefined;
  readonly deskOpensLanes: boolean;
}

/** One change under way: its transaction, what it has locked, and what it has made so far. */
export interface UnitOfWork extends Pick<CommitOptions, 'laneCount' | 'deskOpensLanes'> {
  readonly transaction: Transaction;
  readonly locks: Locks;
  readonly readSeason: (leagueId: string) => Promise<Season | undefined>;
  readonly readTournament: (id: string) => Promise<TournamentView | undefined>;
  /** Undefined in open play. */
  readonly competitionOf: (game: Game | null | undefined) => Competition | undefined;
  readonly caller: Caller;
  readonly request: Request;
  readonly history: Draft;
  /** Games' new versions, in order. None may be cached or announced before the commit. */
  readonly made: Game[];
  /** What to announce after the commit, besides those versions. */
  readonly wakeUps: WakeUp[];
}

/** What a league's match, or a tournament, has to say about one of its games. That game's pair is locked. */
export interface Competition {
  /** Who needs the pair between games, if anybody does. `ids` are those that may use it meanwhile. */
  holderOf(
    work: UnitOfWork,
    game: Game,
    pair: number,
  ): Promise<{ ids: string[]; words: string } | undefined>;
  /** When the last game of its match or stage was played; undefined while that is not complete. */
  endOf(work: UnitOfWork, game: Game): Promise<number | undefined>;
  /** Refuses a change, makes it in its own way, or lets it be made `asUsual`. */
  change(
    work: UnitOfWork,
    game: Game,
    command: GameCommand,
    asUsual: () => Promise<Game>,
  ): Promise<Game>;
  /** After a change to the game, brings its result up to date. */
  keepInStep(work: UnitOfWork, before: Game, after: Game): Promise<void>;
  /** Refuses to let the party leave the game's lane without the game. */
  checkPartyMayMove(work: UnitOfWork, game: Game): void | Promise<void>;
}

export function beginWork(
  transaction: Transaction,
  { loader, seasons, tournaments, competitions, laneCount, deskOpensLanes }: CommitOptions,
  { caller, request, plan }: Pick<UnitOfWork, 'caller' | 'request'> & { plan: LockPlan },
): UnitOfWork {
  return {
    transaction,
    locks: new Locks(transaction, loader, plan),
    readSeason: (id) => seasons.latestIn(transaction, id),
    readTournament: (id) => tournaments.latestIn(transaction, id),
    competitionOf: (game) => (game?.competition ? competitions[game.competition.kind] : undefined),
    caller,
    request,
    laneCount,
    deskOpensLanes,
    history: new Draft(request.kind),
    made: [],
    wakeUps: [],
  };
}
