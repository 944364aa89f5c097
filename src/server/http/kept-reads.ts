import type { ServerResponse } from 'node:http';
import { getOperationAST } from 'graphql';
import { Answer } from '../answers/answer';
import { keptRootOf } from '../answers/kept-root';
import { refusalIn } from '../errors';
import { knownDocument, type TextRequest } from '../gate/documents';
import type { MeteredContext, ParsedRequest } from '../gate/gate';
import type { Services } from '../services';
import { statusOf } from './errors';
import { reply } from './reply';

/** Undefined unless its answer may be kept, and its document has been here before. */
export function asKeptRead({
  query,
  operationName,
  variables,
}: TextRequest): ParsedRequest | undefined {
  const document = knownDocument(query);
  const definition = document && getOperationAST(document, operationName);
  return definition && keptRootOf(definition) ? { document, operationName, variables } : undefined;
}

/** For a request that the gate has admitted. Apollo would only add to the cost of sending kept bytes. */
export async function answerKeptRead(
  { gate, answers, telemetry }: Services,
  context: MeteredContext,
  request: ParsedRequest,
  askedAt: number,
  response: ServerResponse,
): Promise<void> {
  const operation = await gate.vet(context, request);
  if ('errors' in operation) {
    return reply(
      response,
      statusOf(refusalIn(operation.errors[0])),
      Answer.of(telemetry, operation),
    );
  }
  reply(response, 200, await answers.run(operation, context, askedAt), context.account);
}
