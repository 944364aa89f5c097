import type { GameRef } from '../../game/game';
import type { PubSub } from '../../pubsub/pubsub';
import { NewerFormat, type Store } from '../../store/contract/store';
import type { Observer } from '../observer';

/** A hint that something has changed. One from another server may come late, twice or never. */
export type WakeUp =
  | ({ readonly kind: 'game'; readonly lanes?: readonly number[] } & GameRef)
  | {
      readonly kind: 'lane' | 'match' | 'league' | 'tournament' | 'token' | 'pass';
      readonly id: string;
    }
  | { readonly kind: 'erasure' };

/** A part of the app that keeps up with the database. */
export interface WakeUpListener {
  /** Must not throw. */
  onWakeUp?(wakeUp: WakeUp): void;
  /** Must find in the database whatever a lost wake-up would have told. */
  sweep(): Promise<void>;
  /** Sends its subscribers away, to subscribe again. */
  interruptAll?(): void;
  /** Resolves once all that it has heard of has been offered. */
  idle?(): Promise<void>;
}

/** How a server learns of changes, its own included: by wake-ups, and by a sweep in case one is lost. */
export class WakeUps {
  #listeners: readonly WakeUpListener[] = [];
  #sweeper: NodeJS.Timeout | undefined;
  #unsubscribe: (() => void) | undefined;
  #isSweeping = false;

  constructor(
    private readonly store: Store,
    private readonly pubSub: PubSub,
    private readonly observer: Observer,
  ) {}

  listen(listeners: readonly WakeUpListener[], sweepIntervalMs: number): void {
    this.#listeners = listeners;
    const sweep = (): void => void this.#sweep();
    this.#sweeper = setInterval(sweep, sweepIntervalMs);
    this.#unsubscribe = this.pubSub.subscribe({
      onMessage(message) {
        const wakeUp = read(message);
        if (wakeUp) for (const listener of listeners) listener.onWakeUp?.(wakeUp);
      },
      onResume: sweep,
    });
  }

  send(wakeUp: WakeUp): void {
    this.pubSub.publish(JSON.stringify(wakeUp));
  }

  /** Resolves once all that was heard has been offered. */
  async stop(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#unsubscribe?.();
    for (const listener of this.#listeners) await listener.idle?.();
  }

  async #sweep(): Promise<void> {
    // Sweeps that wait for a blocked database would take every connection.
    if (this.#isSweeping) return;
    this.#isSweeping = true;
    try {
      await this.store.checkFormat();
      for (const listener of this.#listeners) await listener.sweep();
    } catch (error) {
      if (!(error instanceof NewerFormat)) this.observer.catchUpFailed(error);
      else for (const listener of this.#listeners) listener.interruptAll?.();
    } finally {
      this.#isSweeping = false;
    }
  }
}

/** Anyone who may use the database can send a wake-up, so one may be noise. */
function read(message: string): WakeUp | null {
  try {
    return JSON.parse(message) as WakeUp | null;
  } catch {
    return null;
  }
}
