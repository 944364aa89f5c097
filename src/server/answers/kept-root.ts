import {
  type FieldNode,
  getArgumentValues,
  type GraphQLField,
  type GraphQLResolveInfo,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import { extensionsOf } from '../../api/extensions';
import { oneFor } from '../../one-for';
import type { Operation } from '../gate/documents';
import type { MeteredContext } from '../gate/gate';
import { meteredSchema } from './metered-schema';

const QUERIES = meteredSchema.getQueryType()?.getFields() ?? {};

export interface KeptRoot {
  readonly field: GraphQLField<unknown, unknown>;
  readonly node: FieldNode;
}

/** The root field of a query that has just one, if that is marked `Kept`. */
export const keptRootOf = oneFor((definition: OperationDefinitionNode): KeptRoot | undefined => {
  const [node, another] = definition.selectionSet.selections;
  if (definition.operation !== OperationTypeNode.QUERY || another) return undefined;
  if (node?.kind !== Kind.FIELD || node.directives?.length) return undefined;
  const field = QUERIES[node.name.value];
  return field && extensionsOf(field).isKept ? { field, node } : undefined;
});

/** Runs that field alone, and returns its value or its error. */
export async function loadRoot(
  { field, node }: KeptRoot,
  { values }: Operation,
  context: MeteredContext,
): Promise<object | null> {
  try {
    const args = getArgumentValues(field, node, values);
    return (await field.resolve?.(undefined, args, context, {} as GraphQLResolveInfo)) ?? null;
  } catch (error) {
    return error as Error;
  }
}
