import { type DocumentNode, visit } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { MB } from '../limits/limits';
import { bytesOfDocument } from '../operations/documents';
import { countUnfolded } from '../operations/unfold';
import { schema } from './schema';

/** Compiling costs about ten executions, which a document sent once would never repay. */
const USES_BEFORE_COMPILING = 3;
/** Compiling is one step, and both its time and its code grow with the selections. */
const MAX_SELECTIONS = 600;
const BYTES_PER_SELECTION = 4096;

/** Code made for documents that keep coming: six times quicker than graphql-js for a scorecard. */
export class CompiledDocuments {
  readonly #uses = new WeakMap<DocumentNode, number>();
  readonly #compiled = new LRUCache<DocumentNode, CompiledQuery>({ maxSize: 16 * MB });

  /** Counts a use, and returns the code once there is some. */
  use(document: DocumentNode): CompiledQuery | undefined {
    if (!this.#compiled.has(document)) {
      const count = (this.#uses.get(document) ?? 0) + 1;
      this.#uses.set(document, count);
      // A document that is unfit counts on, and is not tried again. An evicted one starts over.
      if (count === USES_BEFORE_COMPILING + 1 && this.#compile(document))
        this.#uses.delete(document);
    }
    return this.#compiled.get(document);
  }

  clear(): void {
    this.#compiled.clear();
  }

  /** Only the plain case: one small operation, with nothing for the two executors to disagree on. */
  #compile(document: DocumentNode): boolean {
    const selections = countUnfolded(document);
    let isPlain = selections <= MAX_SELECTIONS;
    visit(document, {
      Directive: () => void (isPlain = false),
      Name: ({ value }) => void (isPlain &&= value !== '__proto__'),
    });
    // With several operations and none named, this gives errors instead.
    const query = isPlain && compileQuery(schema, document);
    if (!query || !isCompiledQuery(query)) return false;
    const size = bytesOfDocument(document) + selections * BYTES_PER_SELECTION;
    this.#compiled.set(document, query, { size });
    return true;
  }
}
