import { refTo } from '../../game/game';
import { lanesAfter, mateOf } from '../../game/lane';
import { Refusal } from '../../refusal/refusal';
import type { Store } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { WakeUps } from '../live/wake-ups';
import type { Observer } from '../observer';
import { Queues } from '../queues';
import { commit, type Committed, type Result, type UseCase } from './commit';
import type { CommitOptions, UnitOfWork } from './unit-of-work';

/** Takes each change in its turn, and makes it known once it is on disk. */
export class Committer {
  // The database's locks would order changes too, but each would hold a connection while it waited,
  // and one stuck lane could take them all.
  readonly #queues = new Queues();
  #isStopping = false;

  constructor(
    private readonly store: Store,
    private readonly options: CommitOptions,
    private readonly wakeUps: WakeUps,
    private readonly observer: Observer,
  ) {}

  async commit<Locked, Made extends Result>(
    caller: Caller,
    useCase: UseCase<Locked, Made>,
  ): Promise<Committed<Made>> {
    this.checkRunning();
    const started = performance.now();
    return this.#queues.run(useCase.target, async () => {
      const committed = await commit(this.store, this.options, caller, useCase);
      if (committed.done) this.#publish(committed.done.work, (performance.now() - started) / 1000);
      return committed;
    });
  }

  /** For a mutation that takes no key, and so is never a repeat. Returns what it made. */
  async commitAnew<Locked, Made extends Result>(
    caller: Caller,
    useCase: UseCase<Locked, Made>,
  ): Promise<Made> {
    const { done } = await this.commit(caller, useCase);
    if (!done) throw new Error(`${useCase.request.kind} was given a key.`);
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

  #publish({ made, wakeUps }: UnitOfWork, seconds: number): void {
    for (const game of made) {
      this.options.loader.remember(game);
      this.observer.committed(game.event, seconds);
    }
    for (const game of made) {
      const own = lanesAfter(game).map(({ number }) => number);
      // In a match, a ball can change who is up on the other lane.
      const lanes = game.match ? [...own, ...own.map(mateOf)] : own;
      this.wakeUps.send({ kind: 'game', ...refTo(game.event), lanes });
    }
    const distinct = new Map(wakeUps.map((wakeUp) => [JSON.stringify(wakeUp), wakeUp]));
    for (const wakeUp of distinct.values()) this.wakeUps.send(wakeUp);
  }
}
