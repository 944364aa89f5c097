import { DirectiveLocation, GraphQLDirective, GraphQLObjectType, GraphQLSchema } from 'graphql';
import { schema as api } from '../../api/schema';
import { paced, type Resolver } from './pacing';

const query = api.getQueryType()?.toConfig();
for (const field of Object.values(query?.fields ?? {})) {
  const resolve = field.resolve as Resolver;
  // A kept query's one field has been loaded already, and its value is given as the source.
  field.resolve = paced((source, args, context, info) =>
    source === undefined ? context.usage.load(() => resolve(source, args, context, info)) : source,
  );
}

/** The API's schema as it is served: each root field of a query waits for its caller's turn. */
export const schema = new GraphQLSchema({
  ...api.toConfig(),
  types: undefined,
  query: query && new GraphQLObjectType(query),
  // Python's graphql-core cannot load a schema that names this location.
  directives: api.getDirectives().map((directive) => {
    const locations = directive.locations.filter(
      (each) => each !== DirectiveLocation.DIRECTIVE_DEFINITION,
    );
    return new GraphQLDirective({ ...directive.toConfig(), locations });
  }),
});
