import { LRUCache } from 'lru-cache';
import type { Head } from '../../store/contract/competitions';
import { isSameState, type Watched } from './watcher';

/** The latest view of each thing. One is used only once the database has vouched for it, by giving its head. */
export class ViewCache<View extends Watched> {
  readonly #views: LRUCache<string, View>;
  /** Loads under way, which all who find the same head share. */
  readonly #loading = new Map<string, Promise<View | undefined>>();

  constructor(maxBytes: number, bytesOf: (view: View) => number) {
    // The largest is kept too, alone if need be.
    const sizeCalculation = (view: View): number => Math.min(bytesOf(view), maxBytes);
    this.#views = new LRUCache({ maxSize: maxBytes, sizeCalculation });
  }

  async at(head: Head, load: () => Promise<View | undefined>): Promise<View | undefined> {
    const cached = this.#views.get(head.id);
    if (isSameState(cached?.head, head)) return cached;
    const key = JSON.stringify(head);
    const loading =
      this.#loading.get(key) ??
      load()
        .then((view) => {
          this.#views.set(head.id, view);
          return view;
        })
        .finally(() => this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }

  /** May be out of date. */
  peek(id: string): View | undefined {
    return this.#views.peek(id);
  }

  clear(): void {
    this.#views.clear();
  }
}
