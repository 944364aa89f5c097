import type { GameRef } from '../../game/game';
import type { PubSub } from '../../pubsub/pubsub';
import type { Revocation } from '../../store/contract/people';
import { NewerFormat, type Store } from '../../store/contract/store';
import type { Observer } from '../observer';

/** The most that a lost wake-up can delay an update. */
const SWEEP_INTERVAL_MS = 2000;

/** What a wake-up can say has changed. */
export type Changed =
  | ({ readonly kind: 'game' } & GameRef)
  | ({ readonly kind: 'token' } & Revocation)
  | { readonly kind: 'match' | 'league'; readonly id: string }
  | { readonly kind: 'erasure' };

export interface NewsListener {
  /** Must not throw. */
  onChanged(changed: Changed): void;
  /** Must find in the database whatever a lost wake-up would have told. */
  sweep(): Promise<void>;
  onNewerFormat(): void;
}

/** How a server learns of changes, its own included: by wake-ups, and by a sweep in case one is lost. */
export class News {
  #sweeper: NodeJS.Timeout | undefined;
  #unsubscribe: (() => void) | undefined;
  #isSweeping = false;

  constructor(
    private readonly store: Store,
    private readonly pubSub: PubSub,
    private readonly observer: Observer,
  ) {}

  listen(listener: NewsListener): void {
    const sweep = (): void => void this.#sweep(listener);
    this.#sweeper = setInterval(sweep, SWEEP_INTERVAL_MS);
    this.#unsubscribe = this.pubSub.subscribe({
      onMessage(message) {
        const changed = read(message);
        if (changed) listener.onChanged(changed);
      },
      onResume: sweep,
    });
  }

  announce(changed: Changed): void {
    this.pubSub.publish(JSON.stringify(changed));
  }

  stop(): void {
    clearInterval(this.#sweeper);
    this.#unsubscribe?.();
  }

  async #sweep(listener: NewsListener): Promise<void> {
    // Sweeps that wait for a blocked database would take every connection.
    if (this.#isSweeping) return;
    this.#isSweeping = true;
    try {
      await this.store.checkFormat();
      await listener.sweep();
    } catch (error) {
      if (error instanceof NewerFormat) listener.onNewerFormat();
      else this.observer.catchUpFailed(error);
    } finally {
      this.#isSweeping = false;
    }
  }
}

/** Anyone who may use the database can send a wake-up, so one may be noise. */
function read(message: string): Changed | null {
  try {
    return JSON.parse(message) as Changed | null;
  } catch {
    return null;
  }
}
