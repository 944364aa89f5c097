import type { Clock, Surroundings } from './clock';
import { sendHeartbeats } from './heartbeats';
import { readLines } from './lines';
import { type KitOptions, startOpenLaneLink } from './openlanelink/openlanelink';
import { pairWhenNeeded, type TokenHolder } from './pairing';
import { Queue } from './queue';
import { Uplink } from './uplink';

export interface BridgeOptions {
  /** The server's `http(s)://…/graphql`. */
  readonly server: string;
  readonly token: TokenHolder;
  readonly queue: string;
  readonly lanes?: readonly number[];
}

/** Runs beside the lanes, and tells the server what their sensors see. Each kind of equipment is one method. */
export class Bridge {
  readonly #stopping = new AbortController();
  readonly #around: Surroundings;
  readonly #queue: Queue;
  readonly #uplink: Uplink;

  constructor(
    private readonly options: BridgeOptions,
    clock: Clock,
    log: (line: string) => void,
  ) {
    this.#around = { clock, log, stopping: this.#stopping.signal };
    this.#queue = new Queue(options.queue, this.#around);
    if (this.#queue.size > 0) log(`Readings that wait from before: ${this.#queue.size}.`);
    this.#uplink = new Uplink(options.server, options.token.get, this.#queue, this.#around);
    const { get, keep } = options.token;
    if (keep) pairWhenNeeded(options.server, this.#uplink.link, { get, keep }, this.#around);
  }

  /** Resolves once the input has ended, and all that is queued has been sent. */
  async lines(input: NodeJS.ReadableStream): Promise<void> {
    const { link, state } = this.#uplink;
    if (this.options.lanes) sendHeartbeats(link, this.options.lanes, () => undefined, this.#around);
    await readLines(input, this.#uplink, this.#around);
    const ends = this.options.token.keep ? ['empty'] : ['empty', 'blocked'];
    await new Promise<void>((resolve) =>
      state.subscribe((now) => void (ends.includes(now) && resolve())),
    );
    const { size, path } = this.#queue;
    if (size > 0)
      throw new Error(
        `Set LIVE_LANES_TOKEN to a pinsetter's token that works. Readings kept in ${path}: ${size}.`,
      );
  }

  openlanelink(options: KitOptions): Promise<void> {
    return startOpenLaneLink(options, this.#uplink, this.#around);
  }

  /** It leaves each machine as it is. */
  stop(): void {
    this.#stopping.abort();
    this.#queue.close();
  }
}
