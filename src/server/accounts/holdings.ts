import type { DocumentNode } from 'graphql';
import { Refusal } from '../../refusal';
import { MAX_HELD_BYTES } from '../limits';
import type { ServerSettings } from '../settings';
import { bytesHeldBy, type TextRequest } from '../gate/documents';

/** More than the pages' subscriptions hold, so that only their number limits them. */
const FREE_BYTES_PER_SUBSCRIPTION = 6 * 1024;

/** Parsed JSON can take this much memory for each character. A document's text takes two bytes. */
const BYTES_PER_CHARACTER = 24;

/** Gives back what was held. Call it once. */
export type Release = () => void;

/** What one caller keeps open, and the memory that it ties up. */
export class Holdings {
  #sockets = 0;
  #subscriptions = 0;
  #bytes = 0;
  /** How many subscriptions use each. */
  readonly #documents = new Map<DocumentNode, number>();

  constructor(private readonly settings: ServerSettings) {}

  get isEmpty(): boolean {
    return this.#sockets + this.#subscriptions === 0;
  }

  socket(): Release {
    checkRoom('sockets', this.#sockets, this.settings.socketLimit);
    this.#sockets++;
    return () => void this.#sockets--;
  }

  memory(bytes: number): Release {
    if (this.#bytes + bytes > MAX_HELD_BYTES + this.#subscriptions * FREE_BYTES_PER_SUBSCRIPTION) {
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `One caller's open operations can hold at most ${MAX_HELD_BYTES} bytes of memory. End some, or use the same document with other variables.`,
      );
    }
    this.#bytes += bytes;
    return () => void (this.#bytes -= bytes);
  }

  /** For a request that stays open, and was parsed from this many characters of JSON. */
  request({ query }: TextRequest, characters: number): Release {
    const others = characters - JSON.stringify(query).length;
    return this.memory(2 * query.length + BYTES_PER_CHARACTER * others);
  }

  /** A document is counted once, however many subscriptions use it. */
  subscription(document: DocumentNode): Release {
    checkRoom('subscriptions', this.#subscriptions, this.settings.subscriptionLimit);
    const users = this.#documents.get(document) ?? 0;
    if (users === 0) this.memory(bytesHeldBy(document));
    this.#documents.set(document, users + 1);
    this.#subscriptions++;
    return () => {
      this.#subscriptions--;
      const others = (this.#documents.get(document) ?? 1) - 1;
      if (others > 0) return void this.#documents.set(document, others);
      this.#documents.delete(document);
      this.#bytes -= bytesHeldBy(document);
    };
  }
}

function checkRoom(what: string, open: number, limit: number): void {
  if (limit === 0 || open < limit) return;
  throw new Refusal('LIMIT_EXCEEDED', `One caller can have at most ${limit} ${what} at once.`);
}
