import { refTo } from '../../game/game';
import { lanesAfter, mateOf } from '../../game/lane';
import { Refusal } from '../../refusal/refusal';
import type { Store } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { WakeUps } from '../live/wake-ups';
import type { Observer } from '../observer';
import { pauseForRolls, Queues } from '../queues';
import {
  commit,
  type Committed,
  type Job,
  type Rest,
  type Result,
  type Step,
  type UseCase,
} from './commit';
import type { CommitOptions, UnitOfWork } from './unit-of-work';

/** Takes each change in its turn, runs a long one to its end, and makes each known once it is on disk. */
export class Committer {
  // The database's locks would order changes too, but each would hold a connection while it waited,
  // and one stuck lane could take them all.
  readonly #queues = new Queues();
  #isStopping = false;

  constructor(
    private readonly store: Store,
    private readonly options: CommitOptions,
    private readonly steps: Readonly<Record<Rest['step'], (from: never) => Step>>,
    private readonly wakeUps: WakeUps,
    private readonly observer: Observer,
  ) {}

  /** A repeated request finishes what a crash left of its first try. What it made is from its last transaction. */
  async commit<Locked, Made extends Result>(
    caller: Caller,
    useCase: UseCase<Locked, Made>,
  ): Promise<Committed<Made>> {
    const first = await this.#commitOnce(caller, useCase);
    if (first.done && !first.done.made.rest) return first;
    const last = await this.finishJobs(first.ref.id);
    return first.done && last ? (last as Committed<Made>) : first;
  }

  /** Runs the long changes to one thing, or to anything, to their ends. Rolls get in between their transactions. */
  async finishJobs(id?: string): Promise<Committed<Result> | undefined> {
    for (let last: Committed<Result> | undefined; ;) {
      const job = ((await this.store.jobs()) as Job[]).find(
        ({ body }) => body.id === (id ?? body.id),
      );
      if (!job) return last;
      await pauseForRolls();
      const { caller, request, rest } = job.body;
      try {
        const committed = await this.#commitOnce(
          caller,
          { ...this.steps[rest.step](rest.from as never), request },
          job,
        );
        if (committed.done) last = committed;
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
        await this.#giveUp(job);
        if (id) throw error;
      }
    }
  }

  /** What has been done of it stays. Its key is freed, so that a retry does not say that it succeeded. */
  #giveUp({ changeNumber, body: { request } }: Job): Promise<void> {
    return this.store.transact(async (transaction) => {
      await transaction.deleteJob(changeNumber);
      if (request.idempotencyKey) await transaction.deleteReceipt(request.idempotencyKey);
    });
  }

  async #commitOnce<Locked, Made extends Result>(
    caller: Caller,
    useCase: UseCase<Locked, Made>,
    job?: Job,
  ): Promise<Committed<Made>> {
    this.checkRunning();
    const started = performance.now();
    return this.#queues.run(useCase.target, async () => {
      await useCase.prepare?.(this.options);
      const committed = await commit(this.store, this.options, caller, useCase, job);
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
      const lanes = game.competition ? [...own, ...own.map(mateOf)] : own;
      this.wakeUps.send({ kind: 'game', ...refTo(game.event), lanes });
    }
    const distinct = new Map(wakeUps.map((wakeUp) => [JSON.stringify(wakeUp), wakeUp]));
    for (const wakeUp of distinct.values()) this.wakeUps.send(wakeUp);
  }
}
