import { Refusal } from '../refusal/refusal';
import { type Operation, refusalFrom } from './requests';

/** Sends one operation over HTTP, once. It is for those who have no token, to whom a private server gives no socket. */
export async function post<Result, Variables extends object>(
  url: string,
  operation: Operation<Result, Variables>,
  variables: Variables,
  headers: Record<string, string> = {},
): Promise<Result> {
  const { data, errors } = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ query: operation.toString(), variables }),
  })
    .then((response) => response.json() as Promise<{ data?: Result; errors?: Error[] }>)
    .catch(() => ({ data: undefined, errors: undefined }));
  if (errors?.[0]) throw refusalFrom(errors[0]);
  if (data) return data;
  throw new Refusal('UNAVAILABLE', 'The server did not answer. Try again.');
}
