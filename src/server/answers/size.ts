import { type ExecutionResult, locatedError } from 'graphql';
import { Refusal } from '../../refusal';
import { MAX_ANSWER_BYTES } from '../limits';

/** Roughly the length of a value as JSON, which may be a thousand times the memory that it takes. */
function lengthAsJson(value: unknown): number {
  if (typeof value === 'string') return value.length + 3;
  if (typeof value !== 'object' || value === null) return 4;
  let length = 2;
  if (Array.isArray(value)) for (const item of value) length += lengthAsJson(item);
  else for (const key in value) length += key.length + 3 + lengthAsJson(value[key as keyof object]);
  return length;
}

export function tooLarge(): ExecutionResult {
  const message = `An answer can have at most ${MAX_ANSWER_BYTES} bytes. Ask for fewer fields or smaller pages.`;
  return { errors: [locatedError(new Refusal('LIMIT_EXCEEDED', message), undefined)] };
}

/** An operation's cost is only an estimate, so its result is measured before it is written out. */
export function isTooLarge(result: object): boolean {
  return lengthAsJson(result) > MAX_ANSWER_BYTES;
}
