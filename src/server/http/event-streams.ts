import { OperationTypeNode } from 'graphql';
import type { ServerResponse } from 'node:http';
import { Refusal } from '../../refusal/refusal';
import { Answer } from '../answers/answer';
import { Sink } from '../answers/sink';
import { errorsIn, isPassing } from '../errors';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import type { Pipeline } from '../pipeline';
import { Unreadable } from './errors';
import { EVENT_STREAM } from './negotiation';
import { adviseRetry } from './reply';

const asEvent = (answer: Answer): Buffer => answer.between('event: next\ndata: ', '\n\n');

/** One operation's response. Ending it without `complete` makes the client ask again. */
class EventStream extends Sink {
  constructor(
    private readonly response: ServerResponse,
    patienceMs: number,
  ) {
    super(response, patienceMs);
    // A comment now and then keeps proxies from closing it, and shows a client that has gone.
    const heartbeat = setInterval(() => this.write(':\n\n'), patienceMs / 2);
    response.once('close', () => clearInterval(heartbeat));
  }

  write(text: string | Buffer): void {
    const { response } = this;
    if (response.writableEnded || response.closed) return;
    if (!response.headersSent) {
      response.writeHead(200, {
        'content-type': EVENT_STREAM,
        'cache-control': 'no-store',
        // Or nginx would hold events back.
        'x-accel-buffering': 'no',
        connection: 'close',
      });
    }
    response.write(text);
    this.wrote();
  }

  complete(last?: Answer): void {
    if (last) this.write(last.as(asEvent));
    this.end('event: complete\ndata:\n\n');
  }

  end(text: string): void {
    this.write(text);
    if (this.response.closed) return;
    // A client that has stopped reading would keep it from closing.
    const stuck = setTimeout(() => this.response.destroy(), this.patienceMs).unref();
    this.response.once('close', () => clearTimeout(stuck)).end();
  }
}

/** Server-sent events, as in the "distinct connections" mode of graphql-sse. */
export class EventStreams {
  readonly #open = new Set<EventStream>();

  constructor(private readonly pipeline: Pipeline) {}

  /** Resolves when the operation is over. Rejects only with what must be refused before the stream begins. */
  async serve(
    client: Client,
    prepare: () => Promise<Operation>,
    response: ServerResponse,
  ): Promise<void> {
    if (response.closed) return;
    // A stream that is queued behind another would never hear that its client has gone.
    if (!response.socket) throw new Unreadable(400, 'an event stream cannot be pipelined.');
    const { pipeline } = this;
    const stream = new EventStream(response, pipeline.settings.socketPatienceMs);
    stream.usage = client.usage;
    let isSubscription = false;
    const fail = (error: unknown): void => {
      const answer = Answer.of(pipeline.telemetry, { errors: errorsIn(error) });
      if (!response.headersSent) adviseRetry(response, answer);
      // EventSource gives up for good on any status but 200.
      if (isSubscription && isPassing(answer.code)) stream.end(`: ${String(answer.code)}\n\n`);
      else stream.complete(answer);
    };
    const disconnect = pipeline.connect(client, (why) =>
      fail(new Refusal('UNAUTHENTICATED', `${why}.`)),
    );
    response.once('close', disconnect).once('close', () => this.#open.delete(stream));
    this.#open.add(stream);

    try {
      const operation = await prepare();
      isSubscription = operation.type === OperationTypeNode.SUBSCRIPTION;
      if (!isSubscription) return stream.complete(await pipeline.execute(client, operation));
      const why = await pipeline.subscribe(client, operation, {
        sink: stream,
        send: (answer) => stream.write(answer.as(asEvent)),
        onStart: (stop) =>
          response.closed ? stop() : (response.once('close', stop), stream.write(':\n\n')),
      });
      if (why === 'completed') stream.complete();
      else stream.end(': Subscribe again\n\n');
    } catch (error) {
      if (error instanceof Unreadable) throw error;
      fail(error);
    }
  }

  interruptAll(): void {
    for (const stream of this.#open) stream.end(': The server is stopping\n\n');
  }
}
