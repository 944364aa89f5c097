import { GraphQLError, type GraphQLFormattedError, locatedError } from 'graphql';
import { Refusal } from '../refusal/refusal';
import { MAX_DOCUMENT_TOKENS } from './limits/limits';
import type { Telemetry } from './telemetry';

const INTERNAL = 'INTERNAL_SERVER_ERROR';

// graphql-js tells these from other errors only by their wording.
const TOO_MANY_TOKENS = /^Syntax Error: Document contains more tha[nt] \d+ tokens/;
const BAD_VALUE = /^(Variable "\$|Argument "|Too many errors processing variables)/;

/** Gives an error that graphql-js made the code that Apollo would give it. */
export function withCode({ message, source, positions }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { source, positions, extensions: { code } });
}

export function refusalIn(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  return error instanceof GraphQLError ? refusalIn(error.originalError) : undefined;
}

/** A step of the pipeline throws one error, or several as an `AggregateError`. */
export function errorsIn(thrown: unknown): GraphQLError[] {
  const errors: unknown[] = thrown instanceof AggregateError ? thrown.errors : [thrown];
  return errors.map((each) =>
    each instanceof GraphQLError ? each : locatedError(each, undefined),
  );
}

/** Whether the same request may well succeed a moment later. */
export function isPassing(code: unknown): boolean {
  return code === 'RATE_LIMITED' || code === 'UNAVAILABLE';
}

export function badRequest(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'BAD_REQUEST' } });
}

/** What a client sees of any error, on any transport. Our own faults are logged and masked. */
export function formatError(telemetry: Telemetry, error: unknown): GraphQLFormattedError {
  const located = error instanceof GraphQLError ? error : undefined;
  const { message, code, details } = explain(error);
  if (code === INTERNAL) {
    telemetry.log.error({ err: located?.originalError ?? error, path: located?.path }, 'failed');
  }
  const outage = refusalIn(error)?.cause;
  if (outage) telemetry.unavailable(outage);
  telemetry.refused(code);
  return { ...located?.toJSON(), message, extensions: { code, ...details } };
}

function explain(error: unknown): { message: string; code: string; details?: object } {
  const refusal = refusalIn(error);
  if (refusal) return refusal;
  if (error instanceof GraphQLError) {
    const { message, extensions } = error;
    if (TOO_MANY_TOKENS.test(message)) {
      const limit = `A document can have at most ${MAX_DOCUMENT_TOKENS} tokens.`;
      return { message: limit, code: 'LIMIT_EXCEEDED' };
    }
    if (typeof extensions.code === 'string' && extensions.code !== INTERNAL) {
      return { message, code: extensions.code };
    }
    if (BAD_VALUE.test(message)) return { message, code: 'BAD_USER_INPUT' };
  }
  return { message: 'Something went wrong on the server.', code: INTERNAL };
}
