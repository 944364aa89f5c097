import type { ServerResponse } from 'node:http';
import { Refusal, type RefusalCode } from '../../refusal';
import { Answer } from '../answers/answer';
import { badRequest, formatError } from '../errors';
import { MAX_MESSAGE_BYTES } from '../limits';
import type { Telemetry } from '../telemetry';
import { reply } from './reply';

const STATUSES: Partial<Record<RefusalCode, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** For a request refused before it runs. One refused by a resolver is answered with 200. */
export function statusOf(refusal: Refusal | undefined): number {
  return (refusal && STATUSES[refusal.code]) ?? 400;
}

/** For a request whose form is at fault. The cause completes "The request cannot be read: ". */
export function unreadable(status: number, cause: string): Error {
  return Object.assign(new Error(cause), { status });
}

/** Answers in GraphQL's shape, so that a client has one kind of error to read. */
export function refuse(telemetry: Telemetry, response: ServerResponse, thrown: unknown): void {
  const [status, error] = classify(thrown);
  const formatted = formatError(telemetry, error);
  if (response.headersSent) return void response.destroy();
  reply(
    response,
    status,
    new Answer(JSON.stringify({ errors: [formatted] }), formatted.extensions?.code),
  );
}

export function classify(error: unknown): [status: number, error: unknown] {
  if (error instanceof Refusal) return [statusOf(error), error];
  // Express and its body parser mark the client's faults as fit to expose.
  const {
    status = 500,
    expose,
    message,
  } = error as { status?: number; expose?: boolean; message: string };
  if (status === 413) {
    const limit = `A request can have at most ${MAX_MESSAGE_BYTES} bytes.`;
    return [status, new Refusal('LIMIT_EXCEEDED', limit)];
  }
  if (status >= 500 || expose === false) return [500, error];
  return [status, badRequest(`The request cannot be read: ${message}`)];
}
