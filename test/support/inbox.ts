const PATIENCE_MS = 30_000;

/** Things that arrive by themselves, for a test to await in order. */
export class Inbox<T> {
  /** All that has arrived, read or not. */
  readonly all: T[] = [];
  #read = 0;
  #wake = () => {};
  #failure?: Error;

  put(item: T) {
    this.all.push(item);
    this.#wake();
  }

  fail(reason: unknown) {
    this.#failure = reason instanceof Error ? reason : new Error(JSON.stringify(reason));
    this.#wake();
  }

  async next(awaited = 'the next item'): Promise<T> {
    while (this.#read === this.all.length) {
      if (this.#failure) throw this.#failure;
      let timer: NodeJS.Timeout | undefined;
      const hasArrived = await new Promise<boolean>((resolve) => {
        this.#wake = () => resolve(true);
        timer = setTimeout(resolve, PATIENCE_MS, false).unref();
      });
      clearTimeout(timer);
      if (hasArrived) continue;
      const last = JSON.stringify(this.all.at(-1))?.slice(0, 500);
      throw new Error(`Waited in vain for ${awaited}. The last of ${this.all.length} was ${last}.`);
    }
    return this.all[this.#read++]!;
  }

  /** Reads up to the first item that matches, and returns it. */
  async until(matches: (item: T) => unknown): Promise<T> {
    for (;;) {
      const item = await this.next(String(matches));
      if (matches(item)) return item;
    }
  }
}

/** For state that no event announces. Asks again until `check` stops throwing. */
export async function eventually<T>(check: () => T, withinMs = 15_000): Promise<Awaited<T>> {
  const deadline = performance.now() + withinMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      // Asking flat out would take the CPU from what is awaited.
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  }
}

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
