import type { TokenReader } from '../../store/contract/tokens';
import type { Token } from '../access/caller';
import type { WakeUp, WakeUpListener } from '../live/wake-ups';

export type TokenEnd = 'expired' | 'been revoked';

/** A token works only while the database lists it. That is asked once for each sweep, not for each request. */
export class ListedTokens implements WakeUpListener {
  readonly #recent = new Map<string, Promise<Token | undefined>>();
  readonly #watchers = new Map<string, Set<(why: TokenEnd) => void>>();

  constructor(private readonly store: TokenReader) {}

  find(id: string): Promise<Token | undefined> {
    let found = this.#recent.get(id);
    if (!found) {
      this.#recent.set(id, (found = this.store.tokens([id]).then(([token]) => token)));
      found.catch(() => this.#recent.delete(id));
    }
    return found;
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
    const ids = [...this.#watchers.keys()];
    const expiries = new Map(
      (await this.store.tokens(ids)).map((each) => [each.id, each.expiresAt]),
    );
    for (const id of ids) {
      const expiresAt = expiries.get(id);
      if (expiresAt === undefined) this.#end(id, 'been revoked');
      else if (expiresAt <= Date.now()) this.#end(id, 'expired');
    }
  }

  #end(id: string, why: TokenEnd): void {
    this.#recent.delete(id);
    for (const onEnd of this.#watchers.get(id) ?? []) onEnd(why);
  }
}
