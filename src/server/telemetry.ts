import type { Logger } from 'pino';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../app/observer';
import type { GameEvent } from '../game/event';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** The server's log and metrics. */
export class Telemetry implements Observer {
  readonly registry = new Registry();

  readonly #rolls = new Counter(this.#metric('rolls_total', 'Balls recorded.'));
  readonly #refusals = new Counter({
    ...this.#metric('refusals_total', 'Errors sent to clients, by code.'),
    labelNames: ['code'],
  });
  readonly #subscribers = new Gauge(this.#metric('subscribers', 'Open subscriptions.'));
  readonly #skipped = new Counter(
    this.#metric('skipped_updates_total', 'Updates that slow subscribers were spared.'),
  );
  readonly #executions = new Counter(
    this.#metric('update_executions_total', 'Updates executed; like subscribers share one.'),
  );
  readonly #reuses = new Counter(
    this.#metric('kept_answers_total', 'Queries answered with bytes that were kept.'),
  );
  readonly #commitTime = new Histogram({
    ...this.#metric('commit_seconds', 'From taking a change until it is on disk.'),
    buckets: SECONDS,
  });
  readonly #deliveryTime = new Histogram({
    ...this.#metric('delivery_seconds', 'From a change until this server begins to send it.'),
    buckets: SECONDS,
  });

  readonly #backupTime = new Gauge(
    this.#metric('backup_timestamp_seconds', 'When the last good backup began.'),
  );
  readonly #backupFailures = new Counter(
    this.#metric('backup_failures_total', 'Backups that failed.'),
  );
  #outageLoggedAt = -Infinity;

  constructor(readonly log: Logger) {}

  /** Once for a process: these collectors never stop. */
  addProcessMetrics(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  committed({ gameId, version, change, actor }: GameEvent, seconds: number): void {
    if (change.kind === 'BALL_ROLLED') this.#rolls.inc();
    this.#commitTime.observe(seconds);
    this.log.debug({ gameId, version, kind: change.kind, actor }, 'changed');
  }

  offered(seconds: number): void {
    this.#deliveryTime.observe(seconds);
  }

  updatesSkipped(count: number): void {
    this.#skipped.inc(count);
  }

  updateExecuted(): void {
    this.#executions.inc();
  }

  answerReused(): void {
    this.#reuses.inc();
  }

  subscribersChanged(by: 1 | -1): void {
    this.#subscribers.inc(by);
  }

  logWentBack(): void {
    this.log.error('the database has lost changes that it had stored; going on from what it has');
  }

  catchUpFailed(error: unknown): void {
    this.log.warn({ err: error }, 'could not read what is new');
  }

  /** Logged once a second at most, as every client meets it. */
  unavailable(cause: unknown): void {
    if (performance.now() < this.#outageLoggedAt + 1000) return;
    this.#outageLoggedAt = performance.now();
    this.log.warn({ err: cause }, 'database unavailable');
  }

  /** `file` is given for one that has just been written. */
  backedUp(at: number, file?: string): void {
    this.#backupTime.set(Math.floor(at / 1000));
    if (file) this.log.info({ file }, 'backed up');
  }

  backupFailed(why: string): void {
    this.#backupFailures.inc();
    this.log.error({ why }, 'the backup failed');
  }

  refused(code: string): void {
    this.#refusals.inc({ code });
    this.log.debug({ code }, 'refused');
  }

  #metric(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `live_lanes_${name}`, help, registers: [this.registry] };
  }
}
