import type { Fetcher } from '@graphiql/toolkit';
import {
  type FormattedExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  OperationTypeNode,
} from 'graphql';
import { saveToken, token } from '../../browser/token';
import { isRefused, link } from '../../connection/page';
import { askIfForToken } from '../../connection/token-dialog';

type Result = FormattedExecutionResult;

const LOST = {
  errors: [
    {
      message:
        'The connection was lost before the answer came. A change may or may not have been made.',
    },
  ],
};

const BAD_HEADER = {
  errors: [
    new GraphQLError(
      'The token in the Authorization header is not valid here, so nothing was sent.',
    ),
  ],
};

/** A token in the headers becomes the page's, once the server has accepted it. */
export const fetcher: Fetcher = async (request, options = {}) => {
  const given: unknown = Object.entries(options.headers ?? {}).find(
    ([name]) => name.toLowerCase() === 'authorization',
  )?.[1];
  if (typeof given === 'string' && given !== token.value) {
    if (await isRefused(given)) return BAD_HEADER;
    saveToken(given);
  }
  return send(request, options);
};

/** Runs everything on the page's connection, so that a subscription outlasts an outage or a change of token. */
const send: Fetcher = ({ query, variables, operationName }, { documentAST } = {}) => {
  const payload = {
    query,
    operationName,
    variables: variables as Record<string, unknown> | undefined,
  };
  const run = (show: (result: Result) => void, complete: () => void): (() => void) =>
    link.client.subscribe(payload, {
      next(result) {
        const error = result.errors?.[0];
        if (error) askIfForToken({ code: String(error.extensions?.code), message: error.message });
        show(result as Result);
      },
      error(errors) {
        show(Array.isArray(errors) ? { errors: errors as GraphQLFormattedError[] } : LOST);
        complete();
      },
      complete,
    });

  const type = documentAST && getOperationAST(documentAST, operationName)?.operation;
  if (type === OperationTypeNode.SUBSCRIPTION) {
    const subscribe = ({
      next,
      complete,
    }: {
      next: (result: Result) => void;
      complete: () => void;
    }) => ({ unsubscribe: run(next, complete) });
    // GraphiQL's type lists every way to call an observable, and it uses this one.
    return { subscribe } as unknown as ReturnType<Fetcher>;
  }
  return new Promise<Result>((resolve) => {
    if (type !== OperationTypeNode.MUTATION) return void run(resolve, () => undefined);
    // graphql-ws would send it again after a break, and one without a key would then count twice.
    let isSent = false;
    const stopWaiting = link.whenConnected((untilLost) => {
      if (isSent) return;
      isSent = true;
      const stop = run(resolve, () => stopWaiting());
      untilLost.addEventListener('abort', () => {
        stop();
        resolve(LOST);
      });
    });
  }) as Promise<never>;
};
