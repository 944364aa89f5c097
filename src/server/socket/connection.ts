import { CloseCode } from 'graphql-ws';
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import { WebSocket } from 'ws';
import type { Answer } from '../answers/answer';
import { Sink } from '../answers/sink';
import { writeFrame } from './frames';

const TRY_AGAIN_LATER = 1013;

/** One client's socket, which is dropped if it falls silent or stops reading. */
export class Connection extends Sink {
  readonly #heartbeat: NodeJS.Timeout;
  #unansweredPings = 0;

  constructor(
    private readonly socket: WebSocket,
    tcp: Duplex,
    private readonly mayCompress: boolean,
    patienceMs: number,
    private readonly log: Logger,
  ) {
    super(tcp, patienceMs);
    this.#heartbeat = setInterval(() => this.#beat(), patienceMs / 2);
    socket
      .on('pong', () => (this.#unansweredPings = 0))
      .on('ping', () => this.wrote())
      // `ws` closes the socket itself, with the code that fits.
      .on('error', (error) => log.debug({ err: error }, 'socket failed'));
  }

  get protocol(): string {
    return this.socket.protocol;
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

  /** Must be called, once: it also ends the heartbeat. */
  onClose(handle: (code: number, reason: string) => Promise<void>): void {
    this.socket.on('close', (code, reason) => {
      clearInterval(this.#heartbeat);
      void handle(code, reason.toString());
    });
  }

  send(message: string): void {
    if (!this.isOpen) return;
    this.socket.send(message, { compress: false });
    this.wrote();
  }

  /** Writing past `ws` is safe only while it queues nothing of its own, so it must never be left to compress. */
  sendAnswer(opening: Buffer, answer: Answer): void {
    if (!this.isOpen) return;
    writeFrame(this.stream, opening, answer, this.mayCompress);
    this.wrote();
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
  }

  /** Closes with the code that makes a client connect and subscribe again. */
  closeForNow(reason: string): void {
    this.close(TRY_AGAIN_LATER, reason);
  }

  /** A client that does not read our answers is not read either, so they cannot pile up. */
  protected override wrote(): void {
    super.wrote();
    if (!this.isBackedUp || this.socket.isPaused) return;
    this.socket.pause();
    void this.drained().then(() => this.socket.resume());
  }

  #beat(): void {
    if (++this.#unansweredPings > 2) this.socket.terminate();
    else if (this.isOpen) this.socket.ping();
  }
}
