import type { Revocation } from '../../store/contract/people';
import type { Store } from '../../store/contract/store';

/** The tokens that have been revoked, kept in memory so that no request has to ask the database. */
export class Revocations {
  readonly #expiries = new Map<string, number>();
  readonly #watchers = new Map<string, Set<() => void>>();
  #countSeen = 0;

  constructor(private readonly store: Store) {}

  has(id: string): boolean {
    return this.#expiries.has(id);
  }

  add({ id, expiresAt }: Revocation): void {
    this.#expiries.set(id, expiresAt);
    for (const onRevoked of this.#watchers.get(id) ?? []) onRevoked();
  }

  /** Returns the function that stops watching. */
  watch(id: string, onRevoked: () => void): () => void {
    if (this.has(id)) onRevoked();
    const watchers = this.#watchers.get(id) ?? new Set();
    this.#watchers.set(id, watchers.add(onRevoked));
    return () =>
      void (watchers.delete(onRevoked) && watchers.size === 0 && this.#watchers.delete(id));
  }

  async sweep(): Promise<void> {
    const count = await this.store.countRevocations();
    if (count === this.#countSeen) return;
    for (const revocation of await this.store.revocations()) this.add(revocation);
    this.#countSeen = count;
    for (const [id, expiresAt] of this.#expiries)
      if (expiresAt < Date.now()) this.#expiries.delete(id);
  }
}
