import { setImmediate as nextTurn } from 'node:timers/promises';
import { SLICE_MS } from '../limits/time-share';

/** Sends one update. It must not throw. */
type Delivery = () => void;

const IN_A_ROW = 16;

/** Sends updates to a crowd a slice at a time, going from caller to caller, so that rolls come in between. */
export class Deliveries {
  readonly #due = new Map<object, Set<Delivery>>();
  #isRunning = false;

  add(caller: object, delivery: Delivery): void {
    const due = this.#due.get(caller);
    if (due) due.add(delivery);
    else this.#due.set(caller, new Set([delivery]));
    if (!this.#isRunning) void this.#run();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    // The rest of the crowd is being offered the same update.
    let sliceEnds = await Promise.resolve(performance.now() + SLICE_MS);
    for (const [caller, due] of this.#due) {
      let sent = 0;
      for (const delivery of due) {
        due.delete(delivery);
        delivery();
        if (++sent === IN_A_ROW || performance.now() > sliceEnds) break;
      }
      this.#due.delete(caller);
      if (due.size > 0) this.#due.set(caller, due);
      if (performance.now() > sliceEnds)
        sliceEnds = await nextTurn().then(() => performance.now() + SLICE_MS);
    }
    this.#isRunning = false;
  }
}
