import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** Whether the field being resolved may be asked for a field of its own whose name `isSought`. */
export function selects(
  { fieldNodes, fragments }: GraphQLResolveInfo,
  isSought: (name: string) => boolean,
): boolean {
  // A set grows while it is walked, and takes each fragment once however often it is spread.
  const sets = new Set<SelectionSetNode | undefined>(fieldNodes.map((node) => node.selectionSet));
  for (const set of sets) {
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.INLINE_FRAGMENT) sets.add(node.selectionSet);
      else if (node.kind === Kind.FRAGMENT_SPREAD)
        sets.add(fragments[node.name.value]?.selectionSet);
      else if (isSought(node.name.value)) return true;
    }
  }
  return false;
}

/** Whether the caller gave an argument of the field being resolved, rather than leave it to its default. */
export function wasGiven(
  { fieldNodes, variableValues }: GraphQLResolveInfo,
  name: string,
): boolean {
  const value = fieldNodes[0]?.arguments?.find((each) => each.name.value === name)?.value;
  return value?.kind === Kind.VARIABLE ? value.name.value in variableValues : value !== undefined;
}
