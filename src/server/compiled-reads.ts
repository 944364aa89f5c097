import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  getVariableValues,
  OperationTypeNode,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { refusalIn } from './errors';

/** Compiling costs about ten executions, which a document sent once would never repay. */
const USES_BEFORE_COMPILING = 3;

/** How often a document has been used, until it is compiled or found unfit. */
const documents = new WeakMap<DocumentNode, number | CompiledQuery | 'unfit'>();

/**
 * Executes a query, or a subscription on one update, as code compiled for its document: about six
 * times quicker for a sheet. Returns undefined where graphql-js must do it instead.
 */
export async function executeCompiled(args: ExecutionArgs): Promise<ExecutionResult | undefined> {
  const { schema, document, operationName, variableValues, rootValue, contextValue } = args;
  const operation = getOperationAST(document, operationName);
  if (!operation || operation.operation === OperationTypeNode.MUTATION) return undefined;

  let known = documents.get(document) ?? 0;
  if (typeof known === 'number') {
    known = known < USES_BEFORE_COMPILING ? known + 1 : compile(args);
    documents.set(document, known);
  }
  if (typeof known !== 'object') return undefined;

  // graphql-jit takes "7" for an Int and misses some defaults, so graphql-js reads the variables.
  const definitions = operation.variableDefinitions ?? [];
  const { coerced } = getVariableValues(schema, definitions, variableValues ?? {});
  if (!coerced) return undefined;
  try {
    const result = await known.query(rootValue, contextValue, coerced);
    // A read can be run again, so any fault but a refusal is left for graphql-js to judge.
    return (result.errors ?? []).every(refusalIn) ? result : undefined;
  } catch {
    return undefined;
  }
}

/** Only the plain case: one operation, and no `@skip` or `@include` for the two to disagree on. */
function compile({ schema, document }: ExecutionArgs): CompiledQuery | 'unfit' {
  let hasDirective = false;
  visit(document, { Directive: () => void (hasDirective = true) });
  // With several operations and none named, this gives errors instead.
  const query = hasDirective ? undefined : compileQuery(schema, document);
  return query && isCompiledQuery(query) ? query : 'unfit';
}
