import { type DocumentNode, type OperationDefinitionNode, OperationTypeNode } from 'graphql';
import {
  type ComplexityEstimator,
  type ComplexityEstimatorArgs,
  getComplexity,
} from 'graphql-query-complexity';
import { extensionsOf } from '../../api/extensions';
import { schema } from '../../api/schema';
import { Refusal } from '../../refusal/refusal';
import { MAX_COST } from '../limits/limits';

const MAX_COMPILED_COST = 30_000;
/** Room for a tournament's whole board. */
const MAX_EVEN_COST = 100_000;
/** A longer alias counts as several fields, since every item of a list repeats it. */
const CHARACTERS_PER_FIELD = 32;
/** Work that selecting few fields does not spare, in fields' worth for each item. */
const ROOT_FIELD_COST: Record<string, number> = { Query: 200, Subscription: 200, Mutation: 2000 };
/** Introspection runs in one step, so it is weighed to let little more than one whole schema through. */
const INTROSPECTION_SIZES = new Map([
  ...Object.entries({ __schema: 12, types: 70, fields: 6 }),
  // These lead straight to the largest types.
  ...Object.entries({ __type: 400, queryType: 35, mutationType: 35, subscriptionType: 35 }),
]);

/** What an operation will do, as far as can be told before it runs. */
export interface Plan {
  /** Roughly how many fields it could return at worst. */
  cost: number;
  /** The same for one answer, which for a subscription is one update. */
  answerCost: number;
  readonly rootFields: Pick<ComplexityEstimatorArgs, 'field' | 'node'>[];
  /** Whether it is a query of just one field, which is marked `Kept`. */
  isKept?: boolean;
  /** Whether a field below the root takes arguments. */
  hasInnerArguments: boolean;
  /** Whether compiled code, which cannot be paced, would make its answer in a few milliseconds. */
  isCompilable?: boolean;
}

/** Throws if an argument is one that must be refused before the operation runs. */
export function planOf(
  query: DocumentNode,
  definition: OperationDefinitionNode,
  variables: Record<string, unknown>,
): Plan {
  const plan: Plan = { cost: 0, answerCost: 0, rootFields: [], hasInnerArguments: false };
  let isArgumentWritten = false;
  const estimator: ComplexityEstimator = ({ type, field, args, node, childComplexity }) => {
    const { size = INTROSPECTION_SIZES.get(field.name) ?? 1, checkArguments } = extensionsOf(field);
    checkArguments?.(args);
    const rootCost = ROOT_FIELD_COST[type.name];
    if (rootCost) plan.rootFields.push({ field, node });
    else if (field.args.length > 0) {
      plan.hasInnerArguments = true;
      isArgumentWritten ||= Boolean(node.arguments?.length);
    }
    if (type === schema.getSubscriptionType()) plan.answerCost += childComplexity;
    const own = Math.ceil((node.alias ?? node.name).value.length / CHARACTERS_PER_FIELD);
    return (
      (own + childComplexity + (rootCost ?? 0)) * (typeof size === 'number' ? size : size(args))
    );
  };
  const operationName = definition.name?.value;
  plan.cost = getComplexity({
    schema,
    query,
    operationName,
    variables,
    estimators: [estimator],
    maxQueryNodes: Infinity,
  });
  plan.answerCost ||= plan.cost;
  const [only, another] = plan.rootFields;
  plan.isKept = only && !another && extensionsOf(only.field).isKept;
  plan.isCompilable =
    only && !another && extensionsOf(only.field).isEvenlyCosted
      ? plan.answerCost <= MAX_EVEN_COST && !isArgumentWritten
      : plan.answerCost <= MAX_COMPILED_COST &&
        !plan.hasInnerArguments &&
        definition.operation !== OperationTypeNode.MUTATION;
  return plan;
}

export function checkCost({ cost }: Plan): void {
  if (cost <= MAX_COST) return;
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `An operation can cost at most ${MAX_COST}, and this one costs ${Math.ceil(cost)}. Ask for fewer fields or smaller pages.`,
  );
}
