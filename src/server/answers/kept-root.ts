import { getArgumentValues, type GraphQLResolveInfo, Kind, OperationTypeNode } from 'graphql';
import { extensionsOf } from '../../api/extensions';
import type { Operation } from '../gate/cost';
import type { MeteredContext } from '../gate/gate';
import { meteredSchema } from './metered-schema';

const QUERIES = meteredSchema.getQueryType()?.getFields() ?? {};

/**
 * For a query of just one field that is marked `Kept`: runs that field alone, and returns its
 * value or its error. Undefined for any other operation, of which nothing is run.
 */
export async function loadKeptRoot(
  { definition, values }: Operation,
  context: MeteredContext,
): Promise<object | null | undefined> {
  const [node, another] = definition.selectionSet.selections;
  if (definition.operation !== OperationTypeNode.QUERY || another) return undefined;
  if (node?.kind !== Kind.FIELD || node.directives?.length) return undefined;
  const field = QUERIES[node.name.value];
  if (!field || !extensionsOf(field).isKept) return undefined;
  try {
    const args = getArgumentValues(field, node, values);
    return (await field.resolve?.(undefined, args, context, {} as GraphQLResolveInfo)) ?? null;
  } catch (error) {
    return error as Error;
  }
}
