import { Args, type ClassType, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from './context';

/** By name: each mutation's arguments, and its description. */
type Table<Request extends { readonly kind: string }> = {
  readonly [Kind in Request['kind']]?: readonly [
    new () => Omit<Extract<Request, { kind: Kind }>, 'kind'>,
    string,
  ];
};

/** A resolver of mutations that answer with one type. Each is handed to `run` as its arguments, with its name as `kind`. */
export function mutations<Request extends { readonly kind: string }>(
  type: ClassType,
  run: (context: Context, request: Request) => Promise<object>,
  table: NoInfer<Table<Request>>,
): ClassType {
  @Resolver()
  class Mutations {}
  const { prototype } = Mutations;
  for (const [kind, [args, description]] of Object.entries(table) as [
    string,
    [ClassType, string],
  ][]) {
    const value = (given: object, context: Context): Promise<object> =>
      run(context, { kind, ...given } as Request);
    Object.assign(prototype, { [kind]: value });
    Args(() => args)(prototype, kind, 0);
    Ctx()(prototype, kind, 1);
    Mutation(() => type, { description })(prototype, kind, { value });
  }
  return Mutations;
}
