import type { Store } from '../../store/contract/store';
import type { Observer } from '../observer';
import type { GameLoader } from '../read/game-loader';
import type { MatchView } from '../read/matches';
import type { Readers } from '../read/readers';
import type { SeasonView } from '../read/seasons';
import { Dispatcher } from './games/dispatcher';
import { Scores } from './games/scores';
import type { Changed, NewsListener } from './news';
import { Revocations } from './revocations';
import { Watcher } from './watcher';

/** All that keeps up with the database, and which of it each piece of news is for. */
export class Live implements NewsListener {
  readonly scores: Scores;
  readonly matches: Watcher<MatchView>;
  readonly leagues: Watcher<SeasonView>;
  readonly revocations: Revocations;
  readonly dispatcher: Dispatcher;
  /** Each empties a cache that may hold a name. */
  readonly onErasure: (() => void)[];

  constructor(store: Store, loader: GameLoader, read: Readers, observer: Observer) {
    this.scores = new Scores(read.games, observer);
    this.matches = new Watcher('match', (id) => read.matches.one(id), observer);
    this.leagues = new Watcher('league', (id) => read.seasons.one(id), observer);
    this.revocations = new Revocations(store);
    this.dispatcher = new Dispatcher(store, loader, this.scores, observer);
    this.onErasure = [() => this.scores.forgetSnapshots(), () => read.seasons.forgetAll()];
  }

  async start(): Promise<void> {
    await this.revocations.sweep();
    await this.dispatcher.start();
  }

  onChanged(changed: Changed): void {
    switch (changed.kind) {
      case 'game':
        return this.dispatcher.wake(changed);
      case 'match':
        return this.matches.wake(changed.id);
      case 'league':
        this.leagues.wake(changed.id);
        return this.matches.wakeWhere(({ match }) => match.leagueId === changed.id);
      case 'token':
        return this.revocations.add(changed);
      case 'erasure':
        return this.onErasure.forEach((forget) => forget());
    }
  }

  async sweep(): Promise<void> {
    for (const part of [this.revocations, this.dispatcher, this.leagues, this.matches])
      await part.sweep();
  }

  onNewerFormat(): void {
    for (const part of [this.scores, this.leagues, this.matches]) part.interruptAll();
  }

  /** Resolves once all that was announced has been offered. */
  async idle(): Promise<void> {
    for (const part of [this.dispatcher, this.leagues, this.matches]) await part.idle();
  }
}
