import type { Context } from '../../api/context';
import { Queues } from '../../app/queues';
import { Refusal } from '../../refusal/refusal';
import type { ServerSettings } from '../settings';
import { MAX_HELD_BYTES, MAX_UNREAD_BYTES } from './limits';
import { TimeShare } from './time-share';

/** More than the pages' subscriptions hold, so that only their number limits them. */
const FREE_BYTES_PER_SUBSCRIPTION = 8 * 1024;
/** Fewer than the store's connections for reading, so that some are always left for others. */
const LOADS_AT_ONCE = 2;

/** Gives back what was held. Call it once. */
export type Release = () => void;

/** Who is asking: what resolvers get, and what that caller is using. */
export interface Client extends Context {
  readonly usage: Usage;
}

/** What one caller is using of this server: time, memory, sockets and subscriptions. */
export class Usage {
  /** Apart, so that a flood of one kind of work holds up no other kind from the same address. */
  readonly time = {
    parse: new TimeShare(),
    query: new TimeShare(),
    mutation: new TimeShare(),
    subscription: new TimeShare(),
  };
  readonly #loads = new Queues();
  readonly #held = { sockets: 0, subscriptions: 0, bytes: 0, unreadBytes: 0 };
  /** How many open operations use each. */
  readonly #shared = new Map<object, { users: number; release: Release }>();
  #loadsSoFar = 0;

  constructor(
    readonly key: string,
    private readonly settings: ServerSettings,
  ) {}

  get isIdle(): boolean {
    return Object.values(this.#held).every((amount) => amount === 0);
  }

  /** Reads from the database, a few at a time. */
  load<T>(read: () => T): Promise<Awaited<T>> {
    const queue = this.#loadsSoFar++ % LOADS_AT_ONCE;
    return this.#loads.run(queue, () => Promise.resolve(this.time.query.step(read)));
  }

  open(what: 'sockets' | 'subscriptions'): Release {
    const limit = this.settings[what === 'sockets' ? 'socketLimit' : 'subscriptionLimit'];
    if (limit === 0 || this.#held[what] < limit) return this.#add(what, 1);
    throw new Refusal('LIMIT_EXCEEDED', `One caller can have at most ${limit} ${what} at once.`);
  }

  hold(bytes: number): Release {
    const allowed = MAX_HELD_BYTES + this.#held.subscriptions * FREE_BYTES_PER_SUBSCRIPTION;
    if (this.#held.bytes + bytes <= allowed) return this.#add('bytes', bytes);
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `One caller's open operations can hold at most ${MAX_HELD_BYTES} bytes of memory. End some, or use the same document with other variables.`,
    );
  }

  /** Counts an object once, however many operations hold it. */
  holdShared(object: object, bytes: number): Release {
    const shared = this.#shared.get(object) ?? { users: 0, release: this.hold(bytes) };
    this.#shared.set(object, shared);
    shared.users++;
    return () => void (--shared.users === 0 && this.#shared.delete(object) && shared.release());
  }

  /** Counts large answers that the caller has yet to take. */
  leaveUnread(bytes: number): Release {
    return this.#add('unreadBytes', bytes);
  }

  /** Makes an answer in the caller's turn, unless too many are unread by then. */
  inTurn<T>(kind: keyof Usage['time'], make: () => T): T | Promise<Awaited<T>> {
    return this.time[kind].step(() => (this.checkIsReading(), make()));
  }

  checkIsReading(): void {
    if (this.#held.unreadBytes <= MAX_UNREAD_BYTES) return;
    throw new Refusal(
      'RATE_LIMITED',
      'Too many of your answers are still unread. Read them and try again.',
    );
  }

  #add(what: 'sockets' | 'subscriptions' | 'bytes' | 'unreadBytes', amount: number): Release {
    this.#held[what] += amount;
    return () => void (this.#held[what] -= amount);
  }
}
