import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  type OperationDefinitionNode,
  OperationTypeNode,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { countFields } from '../gate/cost';
import { coerceVariables } from '../gate/documents';
import { refusalIn } from '../errors';

/** Compiling costs about ten executions, which a document sent once would never repay. */
const USES_BEFORE_COMPILING = 3;
/** Compiling blocks the process, and both its time and its code grow with the fields. */
const MAX_FIELDS = 300;

/** How often a document has been used, until it is compiled or found unfit. */
const documents = new LRUCache<DocumentNode, number | CompiledQuery | 'unfit'>({ max: 200 });

/**
 * Executes a query, or a subscription on one update, as code compiled for its document: about six
 * times quicker for a sheet. The gate must have vetted it. Returns undefined where graphql-js must
 * do it instead.
 */
export async function executeCompiled(args: ExecutionArgs): Promise<ExecutionResult | undefined> {
  const { document, operationName, variableValues, rootValue, contextValue } = args;
  const operation = getOperationAST(document, operationName);
  if (!operation || operation.operation === OperationTypeNode.MUTATION) return undefined;

  // A read can be run again, so any fault but a refusal is left for graphql-js to judge.
  try {
    const compiled = countUse(args, operation);
    if (!compiled) return undefined;
    // graphql-jit takes "7" for an Int and misses some defaults, so graphql-js reads the variables.
    const { coerced } = coerceVariables(operation, variableValues);
    const result = await compiled.query(rootValue, contextValue, coerced);
    return (result.errors ?? []).every(refusalIn) ? result : undefined;
  } catch {
    return undefined;
  }
}

function countUse(
  args: ExecutionArgs,
  operation: OperationDefinitionNode,
): CompiledQuery | undefined {
  let known = documents.get(args.document) ?? 0;
  if (typeof known === 'number') {
    known = known < USES_BEFORE_COMPILING ? known + 1 : compile(args, operation);
    documents.set(args.document, known);
  }
  return typeof known === 'object' ? known : undefined;
}

/** Only the plain case: one small operation, with nothing for the two executors to disagree on. */
function compile(
  { schema, document, variableValues }: ExecutionArgs,
  operation: OperationDefinitionNode,
): CompiledQuery | 'unfit' {
  let isPlain = true;
  visit(document, {
    Directive: () => void (isPlain = false),
    Name: ({ value }) => void (isPlain &&= value !== '__proto__'),
  });
  if (!isPlain || countFields(document, operation, variableValues) > MAX_FIELDS) return 'unfit';
  // With several operations and none named, this gives errors instead.
  const query = compileQuery(schema, document);
  return isCompiledQuery(query) ? query : 'unfit';
}
