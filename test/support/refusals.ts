import { Refusal } from '../../src';

/** What `action` is refused with, as a client would see it; undefined if it is not. */
export function refusalOf(action: () => unknown) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message, ...error.details };
  }
}
