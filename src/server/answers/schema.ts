import {
  defaultFieldResolver,
  getArgumentValues,
  GraphQLObjectType,
  type GraphQLResolveInfo,
  GraphQLSchema,
  isIntrospectionType,
  isObjectType,
} from 'graphql';
import { extensionsOf } from '../../api/extensions';
import { schema as api } from '../../api/schema';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import { paced, type Resolver } from './pacing';

const query = api.getQueryType()?.toConfig();
for (const field of Object.values(query?.fields ?? {})) {
  const resolve = field.resolve as Resolver;
  // A kept query's one field has been loaded already, and its value is given as the source.
  field.resolve = paced((source, args, context, info) =>
    source === undefined ? context.usage.load(() => resolve(source, args, context, info)) : source,
  );
}

// Compiled code calls a method only if its field has a resolver.
for (const type of Object.values(api.getTypeMap())) {
  const fields =
    isObjectType(type) && !isIntrospectionType(type) ? Object.values(type.getFields()) : [];
  for (const field of fields)
    if (field.args.length > 0 || extensionsOf(field).isLazy)
      field.resolve ??= paced(defaultFieldResolver);
}

/** The API's schema as it is served: each root field of a query waits for its caller's turn. */
export const schema = new GraphQLSchema({
  ...api.toConfig(),
  types: undefined,
  query: query && new GraphQLObjectType(query),
});

/** Runs a kept query's or a subscription's one field, without what is selected below it. */
export function runRootField(
  client: Client,
  { plan, values }: Operation,
  step: 'resolve' | 'subscribe',
): Promise<object | null | undefined> {
  const [root] = plan.rootFields;
  const args = root && getArgumentValues(root.field, root.node, values);
  const info = {} as GraphQLResolveInfo;
  return client.usage.load(() => root?.field[step]?.(undefined, args, client, info) as object);
}
