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

  async next(): Promise<T> {
    while (this.#read === this.all.length) {
      if (this.#failure) throw this.#failure;
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return this.all[this.#read++]!;
  }

  /** Reads up to the first item that matches, and returns it. */
  async until(matches: (item: T) => unknown): Promise<T> {
    for (;;) {
      const item = await this.next();
      if (matches(item)) return item;
    }
  }
}

/** For state that no event announces. Asks again until `check` stops throwing. */
export async function eventually(check: () => unknown, withinMs = 10_000) {
  const deadline = Date.now() + withinMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise(setImmediate);
    }
  }
}

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
