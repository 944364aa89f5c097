import { type GraphQLSchema, isIntrospectionType, isObjectType } from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import { extensionsOf } from './extensions';

type Methods = Record<string, ((update: unknown) => unknown) | undefined>;

/**
 * One answer is shared between callers, so nothing below a root field may depend on who asks. Such a
 * field is a plain property, or a method that takes its arguments as one object, and a
 * subscription's own method takes just the update. type-graphql's resolvers for them are dropped.
 */
export function withPlainResolvers(
  schema: GraphQLSchema,
  resolvers: readonly { prototype: object }[],
): GraphQLSchema {
  checkNothingIsDropped();
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    if (type === schema.getQueryType() || type === schema.getMutationType()) continue;
    const isSubscription = type === schema.getSubscriptionType();
    for (const field of Object.values(type.getFields())) {
      const { name } = field;
      const methods = resolvers.find(({ prototype }) => name in prototype)?.prototype as Methods;
      field.resolve = isSubscription ? (update) => methods[name]?.(update) : undefined;
      if (extensionsOf(field).isAwaited)
        field.resolve = (source: Record<string, unknown>) => source[name];
    }
  }
  return schema;
}

/** A guard that was dropped in silence would leak what it guards. */
function checkNothingIsDropped(): void {
  const stored = getMetadataStorage();
  const [guard] = [
    ...[...stored.middlewares, ...stored.authorizedFields].map(
      ({ target, fieldName }) => `${target.name}.${fieldName}`,
    ),
    ...[...stored.resolverMiddlewares, ...stored.authorizedResolver].map(
      ({ target }) => target.name,
    ),
  ];
  if (guard) throw new Error(`${guard} has middleware. Rights belong in app/access/rights.ts.`);

  const unplain = stored.fieldResolvers.find(
    ({ kind, target, methodName }) =>
      kind === 'external' ||
      stored.params.some(
        (each) =>
          each.target === target &&
          each.methodName === methodName &&
          (each.kind !== 'args' || each.index > 0),
      ),
  );
  if (!unplain) return;
  throw new Error(
    `${unplain.target.name}.${unplain.methodName} must be a property, or a method that takes only @Args.`,
  );
}
