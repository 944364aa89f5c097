import { type DocumentNode, OperationTypeNode, visit } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { countFields } from '../gate/cost';
import { bytesHeldBy, type Operation } from '../gate/documents';
import { meteredSchema } from './metered-schema';

/** Compiling costs about ten executions, which a document sent once would never repay. */
const USES_BEFORE_COMPILING = 3;
/** Compiling blocks the process, and both its time and its code grow with the fields. */
const MAX_FIELDS = 400;
const BYTES_PER_FIELD = 4096;

const uses = new WeakMap<DocumentNode, number>();
const compiled = new LRUCache<DocumentNode, CompiledQuery>({ maxSize: 24 * 1024 * 1024 });

/** Counts a use of a read. Once it keeps coming, returns code made for it: six times quicker for a scorecard. */
export function compiledFor(operation: Operation): CompiledQuery | undefined {
  const { document, definition } = operation;
  if (definition.operation === OperationTypeNode.MUTATION) return undefined;
  if (!compiled.has(document)) {
    const count = (uses.get(document) ?? 0) + 1;
    uses.set(document, count);
    // One that is unfit counts on, and is not tried again. One that is evicted starts over.
    if (count === USES_BEFORE_COMPILING + 1 && compile(operation)) uses.delete(document);
  }
  return compiled.get(document);
}

export function forgetCompiled(): void {
  compiled.clear();
}

/** Only the plain case: one small operation, with nothing for the two executors to disagree on. */
function compile(operation: Operation): boolean {
  const { document } = operation;
  let isPlain = true;
  visit(document, {
    Directive: () => void (isPlain = false),
    Name: ({ value }) => void (isPlain &&= value !== '__proto__'),
  });
  const fields = countFields(operation);
  if (!isPlain || fields > MAX_FIELDS) return false;
  // With several operations and none named, this gives errors instead.
  const query = compileQuery(meteredSchema, document);
  if (!isCompiledQuery(query)) return false;
  // Its code repeats each alias, so the document's size counts twice.
  compiled.set(document, query, { size: 2 * bytesHeldBy(document) + fields * BYTES_PER_FIELD });
  return true;
}
