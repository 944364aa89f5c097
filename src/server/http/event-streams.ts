import type { ServerResponse } from 'node:http';
import { type GraphQLError, locatedError, OperationTypeNode } from 'graphql';
import { Refusal } from '../../refusal';
import { Answer } from '../answers/answer';
import { Outlet } from '../answers/outlet';
import { Subscription } from '../answers/subscription';
import { isPassing } from '../errors';
import { seemsSubscription, type TextRequest } from '../gate/documents';
import type { MeteredContext } from '../gate/gate';
import { beginStay } from '../gate/stay';
import type { Services } from '../services';
import { unreadable } from './errors';
import { EVENT_STREAM } from './negotiation';
import { adviseRetry } from './reply';

const asEvent = (answer: Answer): Buffer => answer.between('event: next\ndata: ', '\n\n');

/** One operation's response. Ending it without `complete` makes the client ask again. */
class EventStream extends Outlet {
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
    if (response.writableEnded) return;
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
    // A client that has stopped reading would keep it from closing.
    const stuck = setTimeout(() => this.response.destroy(), this.patienceMs).unref();
    this.response.once('close', () => clearTimeout(stuck)).end();
  }
}

/** Server-sent events, as in the "distinct connections" mode of graphql-sse. */
export class EventStreams {
  readonly #open = new Set<EventStream>();

  constructor(private readonly services: Services) {}

  /** Rejects only with what must be refused before the stream begins. */
  async serve(
    context: MeteredContext,
    request: TextRequest,
    response: ServerResponse,
  ): Promise<void> {
    if (response.closed) return;
    // One that is queued behind another would never hear that its client has gone.
    if (!response.socket) throw unreadable(400, 'an event stream cannot be pipelined.');
    const { gate, answers, settings, telemetry } = this.services;
    const stream = new EventStream(response, settings.socketPatienceMs);
    stream.account = context.account;
    const fail = (errors: readonly GraphQLError[]): void => {
      const answer = Answer.of(telemetry, { errors });
      if (!response.headersSent) adviseRetry(response, answer);
      // EventSource gives up for good on any status but 200.
      if (isPassing(answer.code) && seemsSubscription(request))
        stream.end(`: ${String(answer.code)}\n\n`);
      else stream.complete(answer);
    };
    const onTokenEnd = (why: string): void =>
      fail([locatedError(new Refusal('UNAUTHENTICATED', `${why}.`), undefined)]);

    response.once('close', beginStay(context, onTokenEnd));
    response.once(
      'close',
      context.account.holdings.request(request, JSON.stringify(request).length),
    );
    response.once('close', () => this.#open.delete(stream));
    this.#open.add(stream);

    const operation = await gate.vetText(context, request);
    if (response.closed || response.writableEnded) return;
    if ('errors' in operation) return fail(operation.errors);
    const { operation: type } = operation.definition;
    if (type === OperationTypeNode.MUTATION && response.req.method === 'GET') {
      response.setHeader('allow', 'POST');
      throw unreadable(405, 'a mutation must be sent by POST.');
    }
    if (type !== OperationTypeNode.SUBSCRIPTION)
      return stream.complete(await answers.run(operation, context));

    const subscription = new Subscription(context.account, stream, (answer) =>
      stream.write(answer.as(asEvent)),
    );
    response.once('close', () => subscription.close());
    stream.write(':\n\n');
    try {
      if ((await subscription.run(operation, context, answers)) === 'completed') stream.complete();
      else stream.end(': Subscribe again\n\n');
    } catch (error) {
      fail([locatedError(error, undefined)]);
    }
  }

  interruptAll(): void {
    for (const stream of this.#open) stream.end(': The server is stopping\n\n');
  }
}
