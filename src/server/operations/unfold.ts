import {
  type DocumentNode,
  type FieldNode,
  Kind,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { Refusal } from '../../refusal/refusal';

const MAX_SELECTIONS = 10_000;
/** Validation compares each pair of fields that share one place in the answer. */
const MAX_PAIRS = 2000;

interface Place {
  readonly fields: Set<FieldNode>;
  readonly below: Map<string, Place>;
}

/**
 * How many selections a document has with its fragments unfolded, skipped ones too. Each item of a
 * written list or object counts as one, as it is read again at every spread. It refuses a document
 * that would take long to validate or to walk. The fragments must not form a cycle.
 */
export function countUnfolded({ definitions }: DocumentNode): number {
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const byName = new Map(fragments.map(({ name, selectionSet }) => [name.value, selectionSet]));
  let [selections, pairs] = [0, 0];

  function unfold(set: SelectionSetNode | undefined, places: Map<string, Place>): void {
    for (const node of set?.selections ?? []) {
      if (++selections > MAX_SELECTIONS) refuse(`unfold into at most ${MAX_SELECTIONS} selections`);
      if (node.kind === Kind.FRAGMENT_SPREAD) unfold(byName.get(node.name.value), places);
      else if (node.kind === Kind.INLINE_FRAGMENT) unfold(node.selectionSet, places);
      else {
        for (const { value } of node.arguments ?? []) selections += countInside(value);
        const name = (node.alias ?? node.name).value;
        const place = places.get(name) ?? { fields: new Set(), below: new Map<string, Place>() };
        if (!place.fields.has(node)) pairs += place.fields.size;
        if (pairs > MAX_PAIRS) refuse('not select the same field so many times');
        place.fields.add(node);
        places.set(name, place);
        unfold(node.selectionSet, place.below);
      }
    }
  }

  for (const each of definitions)
    if (each.kind === Kind.OPERATION_DEFINITION) unfold(each.selectionSet, new Map());
  return selections;
}

function countInside(value: ValueNode): number {
  const items = value.kind === Kind.LIST ? value.values : [];
  const fields = value.kind === Kind.OBJECT ? value.fields.map((field) => field.value) : [];
  return [...items, ...fields].reduce((count, each) => count + 1 + countInside(each), 0);
}

function refuse(rule: string): never {
  throw new Refusal('LIMIT_EXCEEDED', `A document may ${rule}.`);
}
