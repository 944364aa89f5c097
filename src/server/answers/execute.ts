import { execute, type ExecutionArgs, type ExecutionResult, executeSync } from 'graphql';
import { refusalIn } from '../errors';
import type { Operation } from '../gate/documents';
import type { MeteredContext } from '../gate/gate';
import { compiledFor } from './compiled-reads';
import { meteredSchema } from './metered-schema';

export function executionArgs(operation: Operation, contextValue?: MeteredContext): ExecutionArgs {
  const { document, definition, variables: variableValues } = operation;
  return {
    schema: meteredSchema,
    document,
    operationName: definition.name?.value,
    variableValues,
    contextValue,
  };
}

/** Runs a query or a mutation that the gate has vetted. */
export async function executeOperation(
  operation: Operation,
  context: MeteredContext,
): Promise<ExecutionResult> {
  return (await executeCompiled(operation, context)) ?? execute(executionArgs(operation, context));
}

/** Undefined if it is not compiled, or fails with anything but a refusal. graphql-js must then run it. */
export async function executeCompiled(
  operation: Operation,
  context: MeteredContext,
): Promise<ExecutionResult | undefined> {
  try {
    // graphql-jit takes "7" for an Int and misses some defaults, so it gets graphql-js's values.
    const result = await compiledFor(operation)?.query(undefined, context, operation.values);
    return (result?.errors ?? []).every(refusalIn) ? result : undefined;
  } catch {
    return undefined;
  }
}

/** Runs an operation on an update, or on its root field's value. Those are fully loaded. */
export function executeOn(operation: Operation, rootValue: object | null): ExecutionResult {
  try {
    const result = compiledFor(operation)?.query(rootValue, undefined, operation.values);
    if (result && 'data' in result && !result.errors) return result;
  } catch {
    // graphql-js runs it again, and reports the fault properly.
  }
  return executeSync({ ...executionArgs(operation), rootValue });
}
