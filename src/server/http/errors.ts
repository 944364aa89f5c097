import type { ServerResponse } from 'node:http';
import { MAX_MESSAGE_BYTES } from '../../refusal/message-size';
import { Refusal } from '../../refusal/refusal';
import { Answer } from '../answers/answer';
import { badRequest, errorsIn } from '../errors';
import type { Telemetry } from '../telemetry';
import { reply } from './reply';

/** By code, for a request that is refused before it runs. Any other is 400. */
const STATUSES: Record<string, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
};

/** For a request whose form is at fault. The message completes "The request cannot be read: ". */
export class Unreadable extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Answers in GraphQL's shape, so that a client has one kind of error to read. */
export function refuse(telemetry: Telemetry, response: ServerResponse, thrown: unknown): void {
  const [status, answer] = refusalFor(telemetry, thrown);
  if (response.headersSent) response.destroy();
  else reply(response, status, answer);
}

export function refusalFor(telemetry: Telemetry, thrown: unknown): [status: number, Answer] {
  // Express and its body parser give the client's faults a status too, and mark them as fit to expose.
  const { status = 500, expose, message } = thrown as Partial<Unreadable> & { expose?: boolean };
  const isUnreadable = status < 500 && expose !== false;
  let error = isUnreadable ? badRequest(`The request cannot be read: ${message}`) : thrown;
  if (status === 413)
    error = new Refusal('LIMIT_EXCEEDED', `A request can have at most ${MAX_MESSAGE_BYTES} bytes.`);
  const answer = Answer.of(telemetry, { errors: errorsIn(error) });
  return [isUnreadable ? status : (STATUSES[String(answer.code)] ?? 400), answer];
}
