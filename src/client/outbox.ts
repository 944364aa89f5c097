import { effect, signal } from '@preact/signals-core';
import { asRefusal, type Refusal } from '../refusal/refusal';
import type { KeyValueStore } from './api';
import { deliver, isOnTheSheet } from './deliver';
import { type Link, pause } from './link';
import type { Pending } from './pending';
import { isForToken, newKey } from './requests';

export const OUTBOX_KEY = 'live-lanes outbox';
/** How long an answer's update may be behind it. */
const LINGER_MS = 3000;
const RETRY_MS = 1000;

/** What is entered goes into storage, and from there to the server: each once, and in order. */
export class Outbox {
  /** Oldest first. */
  readonly waiting = signal<readonly Pending[]>([]);
  /** Answered a moment ago, and still drawn in case their updates are behind. */
  readonly answered = signal<readonly Pending[]>([]);
  /** The words of those that turned out to be on the sheet already. */
  readonly duplicates = signal<readonly string[]>([]);
  /** The visit that is being scored here. */
  visitId: string | undefined;
  /** And the lane, where one outbox serves several. */
  lane: number | undefined;
  /** Nothing may be entered before storage has been read. */
  loaded: Promise<unknown> = Promise.resolve();
  /** Resolves once storage has all that has been entered. */
  stored: Promise<unknown> = Promise.resolve();
  /** Games that this link's token may not score, which wait for a page whose token may. */
  readonly #foreignGames = new Set<string>();
  /** Storage that answers at once is a browser's, to which other tabs write too. */
  #isShared = false;
  #isSending = false;

  constructor(
    readonly link: Link,
    private readonly storage: KeyValueStore,
    readonly path = '',
    private readonly onRefusal?: (refusal: Refusal) => void,
  ) {}

  start(): this {
    this.load();
    effect(
      () =>
        void (this.waiting.value.length > 0 && Promise.resolve().then(() => this.#sendInOrder())),
    );
    this.link.whenConnected(() => void this.#sendInOrder());
    return this;
  }

  /** Call again when another tab has written to storage. */
  load(): void {
    const text = this.storage.getItem(OUTBOX_KEY);
    const take = (found: string | null): void =>
      void (this.waiting.value = JSON.parse(found ?? '[]') as Pending[]);
    this.#isShared = typeof text === 'string' || text === null;
    if (typeof text === 'string' || text === null) take(text);
    else this.loaded = text.then(take);
  }

  /** What a new entry begins with. */
  fresh(
    gameId: string,
    words: string,
  ): Pick<Pending, 'key' | 'gameId' | 'words' | 'path' | 'visitId' | 'lane'> {
    return {
      key: newKey(),
      gameId,
      words,
      path: this.path,
      visitId: this.visitId,
      lane: this.lane,
    };
  }

  add(pending: Pending): void {
    this.duplicates.value = [];
    this.change((all) => [...all, pending]);
    // Whoever entered it is told that it failed, and may enter it again.
    this.stored.catch(() => this.drop([pending]));
  }

  /** With any undo that follows from them. */
  drop(dropped: readonly Pending[]): void {
    const keys = new Set<string | undefined>(dropped.map(({ key }) => key));
    this.change((all) => {
      for (const each of all) if (each.kind === 'undo' && keys.has(each.ofKey)) keys.add(each.key);
      return all.filter(({ key }) => !keys.has(key));
    });
  }

  tryAgain(): void {
    this.#foreignGames.clear();
    this.change((all) => all.map((each) => ({ ...each, refusal: undefined })));
  }

  /** What has been entered that a game does not show yet, up to any refusal. */
  aheadOf({ id, version }: { readonly id: string; readonly version: number }): Pending[] {
    const own = [...this.answered.value, ...this.waiting.value].filter(
      ({ gameId, madeVersion = Infinity }) => gameId === id && madeVersion > version,
    );
    const refused = own.findIndex(({ refusal }) => refusal !== undefined);
    return refused === -1 ? own : own.slice(0, refused);
  }

  change(alter: (all: readonly Pending[]) => readonly Pending[]): void {
    if (this.#isShared) this.load();
    const all = alter(this.waiting.peek());
    const write = (): unknown => this.storage.setItem(OUTBOX_KEY, JSON.stringify(all));
    this.stored = this.#isShared ? Promise.resolve(write()) : this.stored.then(write, write);
    this.stored.catch(() => undefined);
    this.waiting.value = all;
  }

  #amend(key: string, changes: Pick<Pending, 'isSent' | 'refusal'>): void {
    this.change((all) => all.map((each) => (each.key === key ? { ...each, ...changes } : each)));
  }

  /** Nothing is handed over while the link is down, so that until then it can simply be taken back. */
  async #sendInOrder(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#next() && this.link.isConnected) {
      // Storage that fails, or a read that does, must not stop the sending for good.
      await this.#sendNext().catch(() => (this.link.closedBy ? undefined : pause(RETRY_MS)));
      if (this.link.closedBy) return;
    }
    this.#isSending = false;
  }

  async #sendNext(): Promise<void> {
    const next = this.#next();
    await this.stored.catch(() => undefined);
    if (!next || next !== this.#next() || !this.link.isConnected) return;
    try {
      await this.#send(next);
    } catch (error) {
      if (!this.link.closedBy) await this.#settle(next, asRefusal(error));
    }
  }

  /** A refusal holds up all that is behind it in its game. */
  #next(): Pending | undefined {
    const held = new Set(this.#foreignGames);
    for (const pending of this.waiting.peek()) {
      if (pending.refusal !== undefined) held.add(pending.gameId);
      if (!held.has(pending.gameId)) return pending;
    }
    return undefined;
  }

  async #send(pending: Pending): Promise<void> {
    const { answered } = this;
    const { key } = pending;
    this.#amend(key, { isSent: true });
    const madeVersion = await deliver(this.link, pending);
    const made = { ...pending, madeVersion };
    answered.value = [...answered.value, made];
    setTimeout(() => (answered.value = answered.value.filter((each) => each !== made)), LINGER_MS);
    this.change((all) =>
      all
        .filter((each) => each.key !== key)
        .map((each) =>
          each.kind === 'undo' && each.ofKey === key ? { ...each, version: madeVersion } : each,
        ),
    );
  }

  async #settle(pending: Pending, refusal: Refusal): Promise<void> {
    const { key, gameId, path, words } = pending;
    if (isForToken(refusal) && path !== this.path) return void this.#foreignGames.add(gameId);
    const isDuplicate = !isForToken(refusal) && (await isOnTheSheet(this.link, pending));
    const isTakenBack =
      pending.kind === 'ball' &&
      this.waiting.value.some((each) => each.kind === 'undo' && each.ofKey === key);
    if (isDuplicate && !isTakenBack) this.duplicates.value = [...this.duplicates.value, words];
    if (isDuplicate || isTakenBack) return this.drop([pending]);
    this.onRefusal?.(refusal);
    const isConflict = refusal.code === 'VERSION_CONFLICT';
    this.#amend(key, {
      refusal: isConflict
        ? 'The game has changed since. Tap a frame to correct it.'
        : refusal.message,
    });
  }
}
