import { getArgumentValues, type GraphQLField, type GraphQLResolveInfo } from 'graphql';
import { extensionsOf } from '../../api/extensions';
import { schema } from '../../api/schema';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';

/** Whether it is a query of just one field, which is marked `Kept`. */
export function isKept(operation: Operation): boolean {
  const field = fieldOf(operation);
  return operation.plan.rootFields.length === 1 && !!field && !!extensionsOf(field).isKept;
}

/** Runs a kept query's or a subscription's one field, without what is selected below it. */
export function runRootField(
  client: Client,
  operation: Operation,
  step: 'resolve' | 'subscribe',
): unknown {
  const [field, node] = [fieldOf(operation), operation.plan.rootFields[0]];
  const args = field && node && getArgumentValues(field, node, operation.values);
  return field?.[step]?.(undefined, args, client, {} as GraphQLResolveInfo);
}

function fieldOf({ type, plan }: Operation): GraphQLField<unknown, unknown> | undefined {
  return schema.getRootType(type)?.getFields()[plan.rootFields[0]?.name.value ?? ''];
}
