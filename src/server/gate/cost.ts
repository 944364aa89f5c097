import {
  getNamedType,
  getNullableType,
  GraphQLError,
  type GraphQLField,
  isLeafType,
  isListType,
} from 'graphql';
import {
  type ComplexityEstimator,
  type ComplexityEstimatorArgs,
  getComplexity,
} from 'graphql-query-complexity';
import { extensionsOf } from '../../api/extensions';
import { schema } from '../../api/schema';
import type { Operation } from './documents';

/** Only introspection has lists that state no size. */
const UNSTATED_LIST_SIZE = 10;
/** A longer alias counts as several fields, since every item of a list repeats it. */
const CHARACTERS_PER_FIELD = 32;
/** Work that selecting few fields does not spare, in fields' worth for each item. */
const ROOT_FIELD_COST: Record<string, number> = { Query: 200, Subscription: 200, Mutation: 2000 };

/** Roughly how many fields an operation could return at worst. */
export function costOf(operation: Operation): number {
  return sumOverFields(operation, ({ type, field, args, node, childComplexity }) => {
    const own = Math.ceil((node.alias ?? node.name).value.length / CHARACTERS_PER_FIELD);
    return (own + childComplexity + (ROOT_FIELD_COST[type.name] ?? 0)) * sizeOf(field, args);
  });
}

/** How many fields an operation names, with its fragments unfolded. */
export function countFields(operation: Operation): number {
  return sumOverFields(operation, ({ childComplexity }) => 1 + childComplexity);
}

export function listsObjects({ type }: GraphQLField<unknown, unknown>): boolean {
  return isListType(getNullableType(type)) && !isLeafType(getNamedType(type));
}

/** Visits each field that would run, with its arguments. Throws if they do not fit the field. */
export function sumOverFields(
  { document, definition, variables }: Operation,
  estimator: ComplexityEstimator,
): number {
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: definition.name?.value,
      variables: variables ?? {},
      estimators: [estimator],
    });
  } catch (error) {
    // The library gives up on fragments that unfold into too many fields to count.
    const gaveUp = error instanceof GraphQLError && error.message.includes('number of nodes');
    if (gaveUp) return Infinity;
    throw error;
  }
}

function sizeOf(
  field: GraphQLField<unknown, unknown>,
  args: ComplexityEstimatorArgs['args'],
): number {
  const { size = listsObjects(field) ? UNSTATED_LIST_SIZE : 1 } = extensionsOf(field);
  return typeof size === 'number' ? size : size(args);
}
