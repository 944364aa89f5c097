import type { PubSub } from '../pubsub/pubsub';
import type { Store } from '../store/contract/store';
import type { Caller } from './access/caller';
import { Committer } from './commit/committer';
import { eraseStep } from './erasure/erase';
import { Erasures } from './erasure/erasures';
import { mergeStep } from './erasure/merge';
import { GameLoader } from './game-loader';
import { Games } from './games/games';
import { type ChangesRequest, historyPage, type ToldChange } from './history/history';
import { Lanes } from './lanes/lanes';
import { LaneViews } from './lanes/views';
import { scheduleStep } from './leagues/change';
import { Leagues } from './leagues/leagues';
import { WakeUps } from './live/wake-ups';
import { Watcher } from './live/watcher';
import { MATCH } from './matches/competition';
import { Matches } from './matches/matches';
import { refigureStep } from './matches/refigure';
import { MatchViews } from './matches/views';
import type { Observer } from './observer';
import type { Page } from './paging';
import { type PairView, PairViews } from './pairs';
import { Players } from './players/players';
import { Privacy } from './privacy';
import { Readings } from './readings/readings';
import { Records } from './records/records';
import { Dispatcher } from './scores/dispatcher';
import { Scores } from './scores/scores';
import { Snapshots } from './scores/snapshots';
import { Seasons } from './season-loader';
import { Tokens } from './tokens/tokens';
import { TournamentLoader } from './tournament-loader';
import { catchUpStep, startStep } from './tournaments/change';
import { TOURNAMENT } from './tournaments/competition';
import { StandingsViews } from './tournaments/standings';
import { Tournaments } from './tournaments/tournaments';

export interface BackupStatus {
  readonly lastAt: number | undefined;
  readonly failure: string | undefined;
  readonly sharesDisk: boolean;
}

export interface AppOptions {
  readonly centreName?: string;
  readonly lanes?: number;
  readonly speedUnit: 'mph' | 'kmh';
  readonly deskOpensLanes: boolean;
  /** Only on a server that takes backups. */
  readonly backupStatus?: () => BackupStatus;
  /** The most that a lost wake-up can delay an update. */
  readonly sweepIntervalMs: number;
}

/** A bowling centre, noun by noun. Each has its changes, its reads and what can be followed of it. */
export class App {
  readonly games: Games;
  readonly lanes: Lanes;
  readonly readings: Readings;
  readonly scores: Scores;
  readonly players: Players;
  readonly records: Records;
  readonly leagues: Leagues;
  readonly matches: Matches;
  readonly tournaments: Tournaments;
  readonly pairs: Watcher<PairView>;
  readonly tokens: Tokens;
  readonly erasures: Erasures;
  readonly privacy: Privacy;
  readonly #wakeUps: WakeUps;
  readonly #committer: Committer;
  readonly #dispatcher: Dispatcher;

  private constructor(
    private readonly store: Store,
    pubSub: PubSub,
    observer: Observer,
    readonly options: AppOptions,
  ) {
    const laneCount = options.lanes;
    const [loader, seasons] = [new GameLoader(store), new Seasons(store)];
    const tournaments = new TournamentLoader(store);
    const matchViews = new MatchViews(store, loader, seasons);
    const laneViews = new LaneViews(store, loader);
    this.#wakeUps = new WakeUps(store, pubSub, observer);
    const committer = new Committer(
      store,
      {
        loader,
        seasons,
        tournaments,
        laneCount,
        deskOpensLanes: options.deskOpensLanes,
        competitions: { match: MATCH, tournament: TOURNAMENT },
      },
      {
        schedule: scheduleStep,
        refigure: refigureStep,
        start: startStep,
        catchUp: catchUpStep,
        erase: eraseStep,
        merge: mergeStep,
      },
      this.#wakeUps,
      observer,
    );
    this.#committer = committer;

    this.games = new Games(store, loader, laneViews, committer);
    this.lanes = new Lanes(store, laneViews, committer, observer);
    this.readings = new Readings(this.games, committer);
    const snapshots = new Snapshots(store, loader, this.games, laneViews);
    this.scores = new Scores(this.games, laneViews, snapshots, observer);
    this.#dispatcher = new Dispatcher(store, loader, this.scores, observer);
    this.players = new Players(store, committer);
    this.records = new Records(store, loader, this.players, committer);
    this.leagues = new Leagues(store, seasons, committer, observer);
    this.matches = new Matches(matchViews, committer, observer);
    const standings = new StandingsViews(store, loader, tournaments);
    this.tournaments = new Tournaments(store, tournaments, standings, committer, observer);
    const pairViews = new PairViews(store, loader, laneViews, matchViews, standings);
    this.pairs = new Watcher('pair', pairViews, observer);
    this.tokens = new Tokens(store, committer);
    this.erasures = new Erasures(store, committer);
    this.privacy = new Privacy(store, loader, this.tokens.listed);
    for (const cache of [loader, seasons, tournaments, matchViews, laneViews, pairViews])
      this.erasures.addCache(() => cache.clear());
  }

  /** The caller closes the store and the pub/sub, after `stop`. */
  static async start(
    store: Store,
    pubSub: PubSub,
    observer: Observer,
    options: AppOptions,
  ): Promise<App> {
    const app = new App(store, pubSub, observer, options);
    const { tokens, erasures, privacy, lanes, leagues, matches, tournaments } = app;
    await app.#committer.finishJobs();
    await erasures.sweep();
    await app.#dispatcher.start();
    app.#wakeUps.listen(
      [
        tokens.listed,
        privacy,
        erasures,
        app.#dispatcher,
        lanes.live,
        leagues.live,
        matches.live,
        tournaments.live,
        tournaments.standings,
        app.pairs,
        lanes,
      ],
      options.sweepIntervalMs,
    );
    return app;
  }

  async history(caller: Caller, request: ChangesRequest): Promise<Page<ToldChange>> {
    const about = await this.privacy.subjectOfHistory(caller, request.about);
    return historyPage(this.store, { ...request, about });
  }

  checkRunning(): void {
    this.#committer.checkRunning();
  }

  async checkReady(): Promise<void> {
    this.checkRunning();
    await this.store.checkFormat();
    await this.store.checkWritable();
  }

  /** Takes no more changes, and resolves once those under way are stored and offered. */
  async stop(): Promise<void> {
    await this.#committer.stop();
    await this.#wakeUps.stop();
  }
}
