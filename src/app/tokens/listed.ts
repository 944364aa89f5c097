import type { Store } from '../../store/contract/store';
import type { Token } from '../access/caller';
import { byId } from '../ids';
import type { WakeUp, WakeUpListener } from '../live/wake-ups';

/** Not every use is written. One that renews may expire early by this, or by a tenth of its term. */
const NOTE_EVERY_MS = 30 * 60_000;

export type TokenEnd = 'expired' | 'been revoked';

/** A token works only while the database lists it. That is asked once for each sweep, not for each request. */
export class ListedTokens implements WakeUpListener {
  readonly #recent = new Map<string, Promise<Token | undefined>>();
  readonly #watchers = new Map<string, Set<(why: TokenEnd) => void>>();

  /** Those whose use is being written, or could not be since the last sweep. */
  readonly #noted = new Set<string>();
  #noting: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: Store) {}

  find(id: string): Promise<Token | undefined> {
    let found = this.#recent.get(id);
    if (!found) {
      this.#recent.set(id, (found = this.store.tokens([id]).then(([token]) => token)));
      found.catch(() => this.#recent.delete(id));
    }
    return found;
  }

  /** Nothing waits for this, and a full disk fails no read: the next use tries again. */
  noteUse(tokens: readonly Token[]): void {
    const isDue = ({ id, lastUsedAt, renewsMs }: Token): boolean =>
      !this.#noted.has(id) &&
      Math.abs(Date.now() - (lastUsedAt ?? 0)) >=
        Math.min(NOTE_EVERY_MS, (renewsMs ?? Infinity) / 10);
    const ids = tokens
      .filter(isDue)
      .map(({ id }) => id)
      .sort();
    if (ids.length === 0) return;
    for (const id of ids) this.#noted.add(id);
    this.#noting = this.#noting
      .then(() => this.store.transact((transaction) => transaction.useTokens(ids)))
      .then(() => {
        for (const id of ids) for (const each of [this.#recent, this.#noted]) each.delete(id);
      })
      .catch(() => undefined);
  }

  async idle(): Promise<void> {
    await this.#noting;
  }

  /** For a socket or a stream, which outlives its request. Returns the function that stops watching. */
  watch(id: string, onEnd: (why: TokenEnd) => void): () => void {
    const watchers = this.#watchers.get(id) ?? new Set();
    this.#watchers.set(id, watchers.add(onEnd));
    return () => void (watchers.delete(onEnd) && watchers.size === 0 && this.#watchers.delete(id));
  }

  onWakeUp(wakeUp: WakeUp): void {
    if (wakeUp.kind === 'token') this.#end(wakeUp.id, 'been revoked');
    // Passes have gone to another player.
    if (wakeUp.kind === 'pass') this.#recent.clear();
  }

  async sweep(): Promise<void> {
    this.#recent.clear();
    this.#noted.clear();
    const ids = [...this.#watchers.keys()];
    const listed = byId(await this.store.tokens(ids));
    // An open socket is a use.
    const works = ({ expiresAt, renewsMs }: Token): boolean => !!renewsMs || expiresAt > Date.now();
    this.noteUse([...listed.values()].filter(works));
    for (const id of ids) {
      const token = listed.get(id);
      if (!token || !works(token)) this.#end(id, token ? 'expired' : 'been revoked');
    }
  }

  #end(id: string, why: TokenEnd): void {
    this.#recent.delete(id);
    for (const onEnd of this.#watchers.get(id) ?? []) onEnd(why);
  }
}
