import type { Writable } from 'node:stream';
import type { Release, Usage } from '../limits/usage';

/** Unsent bytes, beyond what the kernel has taken, at which a client counts as behind. */
const BACKED_UP_BYTES = 128 * 1024;

/** The socket or event stream that a client's answers are written to. It is dropped if it stays backed up for `patienceMs`. */
export class Sink {
  /** Whose unsent bytes these are, once that is known. */
  usage: Usage | undefined;
  #releaseUnsent: Release | undefined;
  #draining: Promise<void> | undefined;

  constructor(
    protected readonly stream: Writable,
    protected readonly patienceMs: number,
  ) {}

  get isBackedUp(): boolean {
    return this.stream.writableLength > BACKED_UP_BYTES && !this.stream.destroyed;
  }

  /** Only while backed up. Resolves when the client has caught up or is gone. */
  drained(): Promise<void> {
    return (this.#draining ??= new Promise((resolve) => {
      const stuck = setTimeout(() => this.stream.destroy(), this.patienceMs).unref();
      const done = (): void => {
        clearTimeout(stuck);
        this.stream.off('drain', done).off('close', done);
        this.#draining = undefined;
        this.#releaseUnsent?.();
        this.#releaseUnsent = undefined;
        resolve();
      };
      this.stream.on('drain', done).on('close', done);
    }));
  }

  /** Call after each write. */
  protected wrote(): void {
    if (!this.isBackedUp) return;
    this.#releaseUnsent?.();
    // An ordinary client that stalls stops just past the mark, and so costs its neighbours nothing.
    this.#releaseUnsent = this.usage?.leaveUnread(
      Math.max(0, this.stream.writableLength - 2 * BACKED_UP_BYTES),
    );
    void this.drained();
  }
}
