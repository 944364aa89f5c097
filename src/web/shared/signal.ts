import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any component, and redraws those that use it. */
export class Signal<T> {
  private readonly watchers = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    this.watchers.forEach((watcher) => watcher());
  }

  /** Returns the function that stops it. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => signal.watch(() => redraw({})), [signal]);
  return signal.value;
}
