import {
  type DocumentNode,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type OperationDefinitionNode,
  type OperationTypeNode,
} from 'graphql';
import { schema } from '../../api/schema';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { MAX_JSON_DEPTH } from '../limits/limits';
import { type Plan, planOf } from './cost';

/** An operation as a client sends it, on any transport. */
export interface OperationRequest {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown> | null;
}

/** An operation of a valid document, with variables that fit it. */
export interface Operation {
  readonly type: OperationTypeNode;
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  /** As sent. */
  readonly variables: Record<string, unknown>;
  /** As resolvers get them, with defaults filled in. */
  readonly values: Record<string, unknown>;
  readonly plan: Readonly<Plan>;
}

/** Some clients send an empty name for none. */
export function chooseOperation(
  document: DocumentNode,
  name?: string | null,
): OperationDefinitionNode {
  const definition = getOperationAST(document, name || undefined);
  if (definition) return definition;
  const message = name
    ? `There is no operation named ${quote(name)}.`
    : 'Name the operation to run.';
  throw new GraphQLError(message, { extensions: { code: 'OPERATION_RESOLUTION_FAILURE' } });
}

const lastPlans = new WeakMap<OperationDefinitionNode, { key: string; plan: Plan }>();

export function operationOf(
  document: DocumentNode,
  definition: OperationDefinitionNode,
  variables: Record<string, unknown>,
): Operation {
  const { operation: type, variableDefinitions = [] } = definition;
  const { coerced: values, errors } = getVariableValues(schema, variableDefinitions, variables, {
    maxErrors: 10,
  });
  if (errors) throw new AggregateError(errors);

  // A plan can depend on numbers, on booleans and on what is missing, but never on text, which may be a name.
  const key = JSON.stringify(values, (name, value: unknown) =>
    name && (typeof value === 'string' || (value && typeof value === 'object')) ? '' : value,
  );
  const last = lastPlans.get(definition);
  const plan = last?.key === key ? last.plan : planOf(document, definition, variables);
  lastPlans.set(definition, { key, plan });
  return { type, document, definition, variables, values, plan };
}

/** Refuses parsed JSON that would overflow the stack of whatever walks it. */
export function checkDepth(value: unknown, room = MAX_JSON_DEPTH): void {
  if (typeof value !== 'object' || value === null) return;
  if (room === 0)
    throw new Refusal('LIMIT_EXCEEDED', `A request can be nested at most ${MAX_JSON_DEPTH} deep.`);
  for (const each of Object.values(value)) checkDepth(each, room - 1);
}

/** Roughly the memory that a request keeps. Parsed JSON can take 24 bytes for each character. */
export function bytesOfRequest({ query, ...rest }: OperationRequest): number {
  checkDepth(rest);
  return 2 * query.length + 24 * JSON.stringify(rest).length;
}
