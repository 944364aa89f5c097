import type { ErrorRequestHandler } from 'express';
import { GraphQLError } from 'graphql';
import { Refusal, type RefusalCode } from '../../refusal';
import { formatError } from '../errors';
import { MAX_MESSAGE_BYTES } from '../limits';
import type { Telemetry } from '../telemetry';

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

export function notAcceptable(): Error {
  const cause =
    'its Accept header must allow application/json or application/graphql-response+json.';
  return Object.assign(new Error(cause), { status: 406 });
}

/** Answers in GraphQL's shape, so that a client has one kind of error to read. */
export function answerErrors(telemetry: Telemetry): ErrorRequestHandler {
  return (thrown: unknown, _request, response, next) => {
    if (response.headersSent) return next(thrown);
    const [status, error] = classify(thrown);
    if (status === 401) response.set('www-authenticate', 'Bearer');
    response.status(status).json({ errors: [formatError(telemetry, error)] });
  };
}

function classify(error: unknown): [status: number, error: unknown] {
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
  const extensions = { code: 'BAD_REQUEST' };
  return [status, new GraphQLError(`The request cannot be read: ${message}`, { extensions })];
}
