import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** Whether the field being resolved may be asked for this field of its own. */
export function selects({ fieldNodes, fragments }: GraphQLResolveInfo, name: string): boolean {
  const isIn = (set: SelectionSetNode | undefined): boolean =>
    (set?.selections ?? []).some((node) => {
      if (node.kind === Kind.FIELD) return node.name.value === name;
      return isIn(
        (node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value])?.selectionSet,
      );
    });
  return fieldNodes.some((node) => isIn(node.selectionSet));
}
