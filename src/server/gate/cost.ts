import {
  type DocumentNode,
  getNamedType,
  getNullableType,
  GraphQLError,
  isLeafType,
  isListType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  visit,
} from 'graphql';
import {
  type ComplexityEstimator,
  type ComplexityEstimatorArgs,
  getComplexity,
} from 'graphql-query-complexity';
import { schema } from '../../api/schema';
import { checkHistoryPage, type HistoryPage } from '../../center/read/history';
import { MAX_PAGE } from '../../center/read/reads';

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
/** A subscription to everything opens with every lane. Half, so that it may select the game twice. */
const SNAPSHOTS_OF_ALL_LANES = 50;
const ARGUMENTS_THAT_MATTER = ['first', 'afterVersion', 'if'];

/** Work that selecting few fields does not spare, in fields' worth for each item. */
const ROOT_FIELD_COST: Record<string, number> = { Query: 200, Subscription: 200, Mutation: 2000 };

const fixedCosts = new WeakMap<OperationDefinitionNode, number>();

/** Roughly how many fields an operation could return at worst. Throws on a bad page of history. */
export function costOf(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): number {
  const fixed = fixedCosts.get(operation);
  if (fixed !== undefined) return fixed;
  const cost = estimate(document, operation, variables, fieldCost);
  const isSubscription = operation.operation === OperationTypeNode.SUBSCRIPTION;
  if (!isSubscription && !variesWithVariables(document)) fixedCosts.set(operation, cost);
  return cost;
}

/** How many fields an operation names, with its fragments unfolded. */
export function countFields(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): number {
  return estimate(document, operation, variables, ({ childComplexity }) => 1 + childComplexity);
}

function estimate(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
  estimator: ComplexityEstimator,
): number {
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: operation.name?.value,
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

function fieldCost({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const each = 1 + childComplexity + (ROOT_FIELD_COST[type.name] ?? 0);
  if (field.name === 'scoreUpdated' && args.lane == null && args.gameId == null) {
    return each * SNAPSHOTS_OF_ALL_LANES;
  }
  if (field.name === 'history') {
    checkHistoryPage(args as HistoryPage);
    return each * Math.max(args.first as number, 1);
  }
  if (typeof args.first === 'number') {
    // A `first` out of range returns nothing, and its own refusal says more than this one would.
    return each * (args.first >= 1 && args.first <= MAX_PAGE ? args.first : 1);
  }
  const listsObjects =
    isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type));
  return listsObjects ? each * (LIST_SIZES[field.name] ?? INTROSPECTION_LIST_SIZE) : each;
}

function variesWithVariables(document: DocumentNode): boolean {
  let varies = false;
  visit(document, {
    Argument({ name, value }) {
      varies ||= value.kind === Kind.VARIABLE && ARGUMENTS_THAT_MATTER.includes(name.value);
    },
  });
  return varies;
}
