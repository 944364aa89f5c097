import { refTo } from '../../game/game';
import { Refusal } from '../../refusal';
import type { Store, Subject } from '../../store/contract/store';
import type { Caller } from '../caller';
import type { News } from '../live/news';
import type { Observer } from '../observer';
import { Queues } from '../queues';
import { commit, type Outcome, type Scoped, type UseCase } from './commit';
import type { Request } from './keys';
import { checkRole } from './rights';
import type { House, Work } from './work';

/** Takes each change in its turn, and makes it known once it is on disk. */
export class Committer {
  // The database's locks would order changes too, but each would hold a connection while it waited,
  // and one stuck lane could take them all.
  readonly #queues = new Queues();
  #isStopping = false;

  constructor(
    private readonly store: Store,
    private readonly house: House,
    private readonly news: News,
    private readonly observer: Observer,
  ) {}

  commit<Asked extends Request, Locked extends Scoped, Made extends Subject>(
    caller: Caller,
    request: Asked,
    useCaseFor: (request: Asked) => UseCase<Locked, Made>,
  ): Promise<Outcome<Made>> {
    this.checkRunning();
    checkRole(caller, request.kind);
    const useCase = useCaseFor(request);
    const started = performance.now();
    return this.#queues.run(useCase.target, async () => {
      const outcome = await commit(this.store, this.house, caller, useCase);
      if (outcome.done) this.#publish(outcome.done.work, (performance.now() - started) / 1000);
      return outcome;
    });
  }

  /** For a mutation that takes no key, and so is never a repeat. Returns what it made. */
  async commitAnew<Asked extends Request, Locked extends Scoped, Made extends Subject>(
    caller: Caller,
    request: Asked,
    useCaseFor: (request: Asked) => UseCase<Locked, Made>,
  ): Promise<Made> {
    const { done } = await this.commit(caller, request, useCaseFor);
    if (!done) throw new Error(`${request.kind} was given a key.`);
    return done.made;
  }

  checkRunning(): void {
    if (this.#isStopping) throw new Refusal('UNAVAILABLE', 'The server is stopping. Try again.');
  }

  /** Takes no more changes, and resolves once those under way have ended. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#queues.drain();
  }

  #publish({ made, news }: Work, seconds: number): void {
    for (const game of made) {
      this.house.loader.remember(game);
      this.observer.committed(game.event, seconds);
    }
    for (const { event } of made) this.news.announce({ kind: 'game', ...refTo(event) });
    for (const changed of news) this.news.announce(changed);
  }
}
