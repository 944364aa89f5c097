import type { Duplex } from 'node:stream';
import { CloseCode } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocket } from 'ws';
import type { Account } from '../gate/account';

/** Unsent bytes, beyond what the kernel has taken, at which a client counts as behind. */
const BACKED_UP_BYTES = 128 * 1024;
/** A timer set for longer, about 25 days, fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const TRY_AGAIN_LATER = 1013;

const FINAL_TEXT_FRAME = 0x81;

/** One client's socket, which is dropped if it falls silent or stops reading. */
export class Connection {
  /** Whose unsent bytes these are, once that is known. */
  account: Account | undefined;
  #unsentCounted = 0;
  readonly #heartbeat: NodeJS.Timeout;
  #unansweredPings = 0;
  #expiry: NodeJS.Timeout | undefined;
  #draining: Promise<void> | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly tcp: Duplex,
    private readonly patienceMs: number,
    private readonly log: Logger,
  ) {
    this.#heartbeat = setInterval(() => this.#beat(), patienceMs / 2);
    socket
      .on('pong', () => (this.#unansweredPings = 0))
      .on('ping', () => this.#throttle())
      // `ws` closes the socket itself, with the code that fits.
      .on('error', (error) => log.debug({ err: error }, 'socket failed'));
  }

  get protocol(): string {
    return this.socket.protocol;
  }

  get isBackedUp(): boolean {
    return this.isOpen && this.socket.bufferedAmount > BACKED_UP_BYTES;
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  onMessage(handle: (message: string) => Promise<void>): void {
    this.socket.on('message', (data: Buffer) => {
      // A client that ignores our close frame, its token having expired, gets nothing more done.
      if (!this.isOpen) return;
      handle(data.toString()).catch((error: unknown) => {
        this.log.warn({ err: error }, 'could not handle a message');
        this.close(CloseCode.BadRequest, 'Unexpected message');
      });
    });
  }

  /** Must be called, once: it also ends the timers. */
  onClose(handle: (code: number, reason: string) => Promise<void>): void {
    this.socket.on('close', (code, reason) => {
      clearInterval(this.#heartbeat);
      clearTimeout(this.#expiry);
      void handle(code, reason.toString());
    });
  }

  send(message: string): void {
    if (!this.isOpen) return;
    this.socket.send(message);
    this.#throttle();
  }

  /**
   * Sends one text message in two parts, with one system call and no copy of the second. Writing past
   * `ws` is safe only while it queues nothing of its own, which it does only to compress.
   */
  sendParts(opening: Buffer, rest: Buffer): void {
    if (!this.isOpen) return;
    this.tcp.cork();
    this.tcp.write(framed(opening, opening.length + rest.length));
    this.tcp.write(rest);
    this.tcp.uncork();
    this.#throttle();
  }

  /** Only while backed up. Resolves when the client has caught up or is gone, dropped if stuck. */
  drained(): Promise<void> {
    return (this.#draining ??= new Promise((resolve) => {
      const stuck = setTimeout(() => this.socket.terminate(), this.patienceMs).unref();
      const done = (): void => {
        clearTimeout(stuck);
        this.tcp.off('drain', done).off('close', done);
        this.#draining = undefined;
        this.#countUnsent(0);
        this.socket.resume();
        resolve();
      };
      this.tcp.on('drain', done).on('close', done);
    }));
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
  }

  /** Closes with the code that makes a client connect and subscribe again. */
  closeForNow(reason: string): void {
    this.close(TRY_AGAIN_LATER, reason);
  }

  expireAt(time: number): void {
    const wait = time - Date.now();
    if (wait <= 0) this.close(CloseCode.Forbidden, 'The token has expired');
    else if (this.isOpen) {
      this.#expiry = setTimeout(() => this.expireAt(time), Math.min(wait, LONGEST_TIMER_MS));
    }
  }

  #beat(): void {
    if (++this.#unansweredPings > 2) this.socket.terminate();
    else if (this.isOpen) this.socket.ping();
  }

  /** A client that does not read our answers is not read either, so they cannot pile up. */
  #throttle(): void {
    if (!this.isBackedUp) return;
    this.socket.pause();
    // An ordinary client that stalls stops just past the mark, and so costs its neighbours nothing.
    this.#countUnsent(Math.max(0, this.socket.bufferedAmount - 2 * BACKED_UP_BYTES));
    void this.drained();
  }

  #countUnsent(bytes: number): void {
    if (!this.account) return;
    this.account.unsentBytes += bytes - this.#unsentCounted;
    this.#unsentCounted = bytes;
  }
}

/** The opening of a message of this length, after its frame's header (RFC 6455, section 5.2). */
function framed(opening: Buffer, length: number): Buffer {
  const header = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const bytes = Buffer.allocUnsafe(header + opening.length);
  bytes[0] = FINAL_TEXT_FRAME;
  bytes[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) bytes.writeUInt16BE(length, 2);
  if (header === 10) bytes.writeBigUInt64BE(BigInt(length), 2);
  bytes.set(opening, header);
  return bytes;
}
