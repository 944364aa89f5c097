import { Refusal } from './refusal';

/** Controls, halves of surrogate pairs, line breaks, and overrides of the text's direction. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

export function badInput(message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

/** For a request that could mean two things, until `argument` says which. */
export function needsArgument(argument: string, message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message, { argument });
}

export function checkRange(what: string, value: number, min: number, max: number): number {
  if (value < min || value > max) {
    throw badInput(`${what} must be from ${min} to ${max}, not ${value}.`);
  }
  return value;
}

/** Refuses text that is blank, or would not stay text on a screen or in a database. */
export function checkText(what: string, text: string): string {
  if (BLANK.test(text)) throw badInput(`${what} cannot be blank.`);
  if (CONTROL.test(text)) throw badInput(`${what} cannot hold control characters.`);
  return text;
}

/** For a name, a label or the like. Returns it trimmed. */
export function checkShortText(what: string, text: string, max: number): string {
  return checkLength(what, checkText(what, text.trim()), max, 'BAD_USER_INPUT');
}

export function checkLength(
  what: string,
  text: string,
  max: number,
  code: 'LIMIT_EXCEEDED' | 'BAD_USER_INPUT' = 'LIMIT_EXCEEDED',
): string {
  const { length } = [...text];
  if (length > max) {
    throw new Refusal(code, `${what} can have at most ${max} characters, not ${length}.`);
  }
  return text;
}
