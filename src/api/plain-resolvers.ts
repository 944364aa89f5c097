import { type GraphQLSchema, isIntrospectionType, isObjectType } from 'graphql';

type Methods = Record<string, ((argument: unknown) => unknown) | undefined>;

/**
 * type-graphql hands over any argument by a promise, but an update is rendered in one step. So below
 * the root a field is a plain property, or a method that takes its arguments as one object. And a
 * subscription's own method takes just the update.
 */
export function withPlainResolvers(
  schema: GraphQLSchema,
  resolvers: readonly { prototype: object }[],
): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    if (type === schema.getQueryType() || type === schema.getMutationType()) continue;
    for (const field of Object.values(type.getFields())) {
      const { name } = field;
      if (type === schema.getSubscriptionType()) {
        const methods = resolvers.find(({ prototype }) => name in prototype)?.prototype as Methods;
        field.resolve = (update) => methods[name]?.(update);
      } else {
        field.resolve =
          field.args.length > 0 ? (source: Methods, args) => source[name]?.(args) : undefined;
      }
    }
  }
  return schema;
}
