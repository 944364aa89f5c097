import { type DocumentNode, isObjectType, type OperationDefinitionNode, visit } from 'graphql';
import { LRUCache } from 'lru-cache';
import { extensionsOf } from '../../api/extensions';
import { schema } from '../../api/schema';
import { oneFor } from '../../one-for';
import { Refusal } from '../../refusal';
import { MAX_COST } from '../limits';
import { costOf, sumOverFields } from './cost';
import type { Operation } from './documents';

/** The names of the fields whose arguments bear on an assessment. */
const SENSITIVE_FIELDS = new Set(
  Object.values(schema.getTypeMap())
    .flatMap((type) => (isObjectType(type) ? Object.values(type.getFields()) : []))
    .filter(
      (field) =>
        typeof extensionsOf(field).size === 'function' || extensionsOf(field).checkArguments,
    )
    .map((field) => field.name),
);

let operationsSoFar = 0;
const idOf = oneFor((_definition: OperationDefinitionNode) => ++operationsSoFar);
const costs = new LRUCache<string, number>({
  maxSize: 1024 * 1024,
  sizeCalculation: (_cost, key) => 100 + key.length,
});

/** Refuses an operation for its arguments or its cost, and otherwise returns the cost. */
export function assess(operation: Operation): number {
  const key = keyOf(operation);
  let cost = costs.get(key);
  if (cost === undefined) {
    checkArguments(operation);
    costs.set(key, (cost = costOf(operation)));
  }
  if (cost <= MAX_COST) return cost;
  const size = cost === Infinity ? 'too much to count' : cost;
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `An operation can cost at most ${MAX_COST}, and this one costs ${size}. Ask for fewer fields or smaller pages.`,
  );
}

function checkArguments(operation: Operation): void {
  sumOverFields(operation, ({ field, args }) => {
    extensionsOf(field).checkArguments?.(args);
    return 0;
  });
}

/** The same for two uses of an operation only if their assessments must be. Any null can matter. */
function keyOf({ document, definition, values }: Operation): string {
  const sensitive = sensitiveIn(document);
  const relevant = Object.entries(values).filter(
    ([name, value]) => value === null || sensitive.has(name),
  );
  return `${idOf(definition)} ${JSON.stringify(relevant)}`;
}

const sensitiveIn = oneFor((document: DocumentNode): ReadonlySet<string> => {
  const names = new Set<string>();
  const collect = {
    Variable: ({ name }: { name: { value: string } }) => void names.add(name.value),
  };
  visit(document, {
    Directive: (node) => void visit(node, collect),
    Field({ name, arguments: args = [] }) {
      if (SENSITIVE_FIELDS.has(name.value)) for (const arg of args) visit(arg, collect);
    },
  });
  return names;
});
