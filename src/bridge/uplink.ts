import { signal } from '@preact/signals-core';
import { setMaxListeners } from 'node:events';
import WebSocket from 'ws';
import { Link, PATIENCE_MS } from '../client/link';
import { request } from '../client/requests';
import { asRefusal } from '../refusal/refusal';
import { onceEach, type Surroundings } from './clock';
import { ReportDeckDocument, type ReportDeckMutation } from './operations.generated';
import type { Queue, Queued, Sighting } from './queue';

/** No later try would fare better. */
const HOPELESS = ['BAD_USER_INPUT', 'INVALID_BALL', 'FORBIDDEN', 'IDEMPOTENCY_KEY_REUSED'];
const MAX_INT = 2 ** 31 - 1;

export type Answer = ReportDeckMutation['reportDeck'];

/** The bridge's way to the server. It sends the queue in order, through any outage. */
export class Uplink {
  readonly link: Link;
  /** `blocked` while the readings wait for a token that works. */
  readonly state = signal<'empty' | 'sending' | 'blocked'>('empty');
  readonly #listeners = new WeakMap<Queued, (answer: Answer | undefined) => void>();

  constructor(
    server: string,
    token: () => string | undefined,
    private readonly queue: Queue,
    private readonly around: Surroundings,
  ) {
    let cause = 'it does not answer';
    class Socket extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol);
        this.on(
          'error',
          (error: NodeJS.ErrnoException) => (cause = error.message || `${error.code}`),
        );
        this.on('open', () => (cause = 'the connection was lost'));
      }
    }
    const link = (this.link = new Link(
      server.replace(/^http/, 'ws'),
      () => (token() ? [`Bearer ${token()}`] : []),
      Socket as never,
    ));
    const say = onceEach(around.log);
    link.status.subscribe((status) => {
      if (status === 'offline')
        say(`Cannot reach ${server}: ${cause}. Readings wait in the queue.`);
    });
    // Each lane listens to these, and Node would take more than ten for a leak.
    setMaxListeners(0, link.closing.signal);
    link.whenConnected((untilLost) => {
      setMaxListeners(0, untilLost);
      link.heardData();
      if (!link.isTokenRefused.value) say(`Connected to ${server}.`);
    });
    link.isTokenRefused.subscribe((isRefused) => {
      if (!isRefused) return;
      if (token())
        say(
          'The server has refused the token, which is wrong, expired or revoked. Readings wait in the queue.',
        );
      if (queue.size > 0) this.state.value = 'blocked';
    });
    around.stopping.addEventListener('abort', () => link.close());
    if (queue.size > 0) void this.#sendInOrder();
  }

  /** The reading is on disk when this returns. `onAnswer` may be called hours later, and gets undefined for a refusal. */
  report(sighting: Sighting, onAnswer?: (answer: Answer | undefined) => void): void {
    const queued = this.queue.add(sighting);
    if (onAnswer) this.#listeners.set(queued, onAnswer);
    if (this.state.value === 'empty') void this.#sendInOrder();
  }

  async #sendInOrder(): Promise<void> {
    const { queue, link, around } = this;
    const complain = onceEach(around.log);
    this.state.value = link.isTokenRefused.value ? 'blocked' : 'sending';
    for (let next = queue.first; next; next = queue.first) {
      try {
        await this.#send(next);
      } catch (error) {
        if (around.stopping.aborted) return;
        const { code, message } = asRefusal(error);
        if (HOPELESS.includes(code)) {
          around.log(`${describe(next)}: refused, and dropped. ${message}`);
          this.#listeners.get(next)?.(undefined);
          queue.remove(next);
          continue;
        }
        if (code === 'UNAUTHENTICATED') this.state.value = 'blocked';
        else complain(`Readings wait in the queue. ${message}`);
        const waitedOn = link.connections;
        let stop = (): void => undefined;
        // A new connection may have a new token.
        await new Promise<void>((resolve) => {
          around.clock.after(PATIENCE_MS, resolve);
          stop = link.whenConnected(() => link.connections === waitedOn || resolve());
        });
        stop();
      }
    }
    this.state.value = 'empty';
  }

  async #send(queued: Queued): Promise<void> {
    const { clock, log } = this.around;
    const { thrownAt, ...seen } = queued;
    const { reportDeck } = await request(this.link, ReportDeckDocument, () => ({
      ...seen,
      standing: [...seen.standing],
      // After the clock has gone back, another lane's ball may seem later than the newest.
      msAgo: Math.max(0, Math.min(Math.round(clock.now() - thrownAt), MAX_INT)),
    }));
    const { reading, ball } = reportDeck;
    const outcome = ball ? `scored ${ball.mark}` : reading.outcome.toLowerCase().replace('_', ' ');
    log(`${describe(queued)}: ${outcome}${ball?.isInDoubt ? ', in doubt' : ''}.`);
    this.#listeners.get(queued)?.(reportDeck);
    this.queue.remove(queued);
    this.state.value = 'sending';
  }
}

export function describe({ lane, standing, foul, speedKmh }: Sighting): string {
  const parts = [
    `${standing.join('-') || 'no pin'} standing`,
    foul && 'foul',
    speedKmh && `${speedKmh.toFixed(1)} km/h`,
  ];
  return `Lane ${lane}, ${parts.filter(Boolean).join(', ')}`;
}
