import {
  type DocumentNode,
  getNamedType,
  getNullableType,
  GraphQLError,
  isLeafType,
  isListType,
  Kind,
  type OperationDefinitionNode,
  visit,
} from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity';
import { MAX_HISTORY_PAGE } from '../api/game/game.type';
import { schema } from '../api/schema';
import { MAX_PAGE } from '../center/reads';

export type Variables = Record<string, unknown> | null | undefined;

/** The lists that have no `first` to say how long they are. A page's edges count at `games`. */
const LIST_SIZES: Record<string, number> = {
  lanes: 100,
  bowlers: 16,
  frames: 10,
  balls: 3,
  edges: 1,
};
const INTROSPECTION_LIST_SIZE = 10;

/** Work that selecting few fields does not spare, in fields' worth for each item. */
const ROOT_FIELD_COST = { Query: 200, Subscription: 200, Mutation: 2000 } as Record<string, number>;

const fixedCosts = new WeakMap<OperationDefinitionNode, number>();

/** Roughly how many fields an operation could return at worst. Throws on bad variables. */
export function costOf(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): number {
  const fixed = fixedCosts.get(operation);
  if (fixed !== undefined) return fixed;
  const cost = estimate(document, operation, variables);
  if (!variesWithVariables(document)) fixedCosts.set(operation, cost);
  return cost;
}

function estimate(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): number {
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: operation.name?.value,
      variables: variables ?? {},
      estimators: [fieldCost],
    });
  } catch (error) {
    // The library gives up on fragments that unfold into too many fields to count.
    const gaveUp = error instanceof GraphQLError && error.message.includes('number of nodes');
    if (gaveUp) return Infinity;
    throw error;
  }
}

function fieldCost({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const each = 1 + childComplexity + (ROOT_FIELD_COST[type.name] ?? 0);
  if (typeof args.first === 'number') {
    // A `first` out of range returns nothing, and its own refusal says more than this one would.
    const largest = field.name === 'history' ? MAX_HISTORY_PAGE : MAX_PAGE;
    return each * (args.first >= 1 && args.first <= largest ? args.first : 1);
  }
  const listsObjects =
    isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type));
  return listsObjects ? each * (LIST_SIZES[field.name] ?? INTROSPECTION_LIST_SIZE) : each;
}

function variesWithVariables(document: DocumentNode): boolean {
  let varies = false;
  visit(document, {
    Argument({ name, value }) {
      varies ||= value.kind === Kind.VARIABLE && ['first', 'if'].includes(name.value);
    },
  });
  return varies;
}
