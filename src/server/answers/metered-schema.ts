import {
  DirectiveLocation,
  GraphQLDirective,
  type GraphQLFieldResolver,
  GraphQLObjectType,
  GraphQLSchema,
} from 'graphql';
import { schema } from '../../api/schema';
import type { Account } from '../accounts/account';
import type { MeteredContext } from '../gate/gate';
import { untilIdle } from '../accounts/time-budget';

/** A longer list is answered this many items at a time. */
const ITEMS_PER_SLICE = 100;

type Resolver = GraphQLFieldResolver<unknown, MeteredContext>;
type Meter = (account: Account, resolve: () => unknown) => Promise<unknown>;

const asRead: Meter = async (account, resolve) => {
  const loaded = await account.load(resolve);
  return Array.isArray(loaded) && loaded.length > ITEMS_PER_SLICE
    ? inSlices(account, loaded)
    : loaded;
};

/**
 * The API's schema, with every root field run on its caller's account. Only root fields wait for
 * anything, so the rest of an answer is made in the slice in which its root field returns.
 */
export const meteredSchema = new GraphQLSchema({
  ...schema.toConfig(),
  types: undefined,
  directives: schema.getDirectives().map(forOlderClients),
  query: metered(schema.getQueryType(), 'resolve', asRead),
  mutation: metered(schema.getMutationType(), 'resolve', (account, resolve) =>
    account.commit(resolve),
  ),
  subscription: metered(schema.getSubscriptionType(), 'subscribe', asRead),
});

function metered(
  root: GraphQLObjectType | null | undefined,
  step: 'resolve' | 'subscribe',
  meter: Meter,
): GraphQLObjectType | undefined {
  const config = root?.toConfig();
  for (const field of Object.values(config?.fields ?? {})) {
    const original = field[step] as Resolver;
    // `executeOn` gives a kept root's loaded value as the source, so that it is not loaded again.
    const wrapped: Resolver = (source, args, context, info) =>
      source === undefined
        ? meter(context.account, () => original(source, args, context, info))
        : source;
    field[step] = wrapped;
  }
  return config && new GraphQLObjectType(config);
}

/** Python's graphql-core cannot load a schema that names this location. */
function forOlderClients(directive: GraphQLDirective): GraphQLDirective {
  const locations = directive.locations.filter(
    (each) => each !== DirectiveLocation.DIRECTIVE_DEFINITION,
  );
  return new GraphQLDirective({ ...directive.toConfig(), locations });
}

/** A long list is answered a part at a time, so that it can be given up half-way. */
function inSlices(account: Account, items: readonly unknown[]): Promise<unknown>[] {
  let slice = Promise.resolve();
  return items.map((item, index) => {
    if (index > 0 && index % ITEMS_PER_SLICE === 0)
      slice = slice.then(untilIdle).then(() => account.continueRead());
    return slice.then(() => item);
  });
}
