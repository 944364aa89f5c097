import type { IncomingMessage } from 'node:http';
import type { TextRequest } from '../gate/documents';

export type ApiRequest = IncomingMessage & { body?: unknown };

export function searchOf({ url = '' }: IncomingMessage): string {
  return url.includes('?') ? url.slice(url.indexOf('?')) : '';
}

/** The operation in a GET's address or a POST's body; undefined if it is malformed. */
export function paramsOf(request: ApiRequest): TextRequest | undefined {
  const { method, body } = request;
  const fields = method === 'GET' ? fieldsIn(searchOf(request)) : method === 'POST' && body;
  const { query, operationName, variables } = (fields || {}) as Record<string, unknown>;
  const isWellFormed =
    typeof query === 'string' &&
    typeof (operationName ?? '') === 'string' &&
    typeof (variables ?? {}) === 'object' &&
    !Array.isArray(variables);
  return isWellFormed ? ({ query, operationName, variables } as TextRequest) : undefined;
}

function fieldsIn(search: string): object | undefined {
  const fields = Object.fromEntries(new URLSearchParams(search));
  try {
    return { ...fields, variables: JSON.parse(fields.variables ?? 'null') as unknown };
  } catch {
    return undefined;
  }
}
