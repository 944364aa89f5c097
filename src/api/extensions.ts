import type { GraphQLField } from 'graphql';
import { Extensions } from 'type-graphql';

// What a field tells the server about itself.

type Arguments = Record<string, unknown>;

interface FieldExtensions {
  readonly size?: number | ((args: Arguments) => number);
  readonly checkArguments?: (args: Arguments) => void;
  readonly isKept?: boolean;
  readonly isAwaited?: boolean;
  readonly isLazy?: boolean;
  readonly isEvenlyCosted?: boolean;
}

/**
 * How many times a field's selection counts in an operation's cost. Every list of objects needs one.
 * It may depend on whether a text argument is given, but not on the text.
 */
export function Size<Args>(size: number | ((args: Args) => number)): ReturnType<typeof Extensions> {
  return Extensions({ size });
}

/** The size of a page. One out of range counts 1, as its own refusal says more than its cost would. */
export function SizeOfPage(max: number): ReturnType<typeof Extensions> {
  return Size(({ first }: { first: number }) => (first >= 1 && first <= max ? first : 1));
}

/** For a field that a mutation can select: refused any later, the change would already be stored. */
export function CheckedBeforehand<Args>(
  checkArguments: (args: Args) => void,
): ReturnType<typeof Extensions> {
  return Extensions({ checkArguments });
}

/**
 * Lets a query's answer be kept for the next caller. The resolver still runs each time, with no
 * `info`, and must return the same object only for as long as nothing in it has changed.
 */
export function Kept(): ReturnType<typeof Extensions> {
  return Extensions({ isKept: true });
}

/**
 * For a root field below which nothing takes much longer than its size says, methods included. Its
 * answers may be compiled although they are large, as long as no argument is written below it.
 */
export function EvenlyCosted(): ReturnType<typeof Extensions> {
  return Extensions({ isEvenlyCosted: true });
}

/** For a field below the root whose value may be a promise. Compiled code awaits no other. */
export function Awaited(): ReturnType<typeof Extensions> {
  return Extensions({ isAwaited: true });
}

/** For a field that holds a function, which is called only if the field is asked for. */
export function Lazy(): ReturnType<typeof Extensions> {
  return Extensions({ isLazy: true });
}

export function extensionsOf(field: GraphQLField<unknown, unknown>): FieldExtensions {
  return field.extensions;
}
