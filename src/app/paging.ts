import { setTimeout as delay } from 'node:timers/promises';
import { checkLength, checkRange } from '../refusal/checks';
import { Refusal } from '../refusal/refusal';
import type { Period, Search } from '../store/contract/players';

export const MAX_PAGE = 100;
const MAX_SEARCH_LENGTH = 200;
const MAX_PAGE_BYTES = 48 * 1024 * 1024;
const LOADING_WITHOUT_REST_MS = 5;

export interface SearchRequest extends Pick<Search, 'after' | 'publicOr'> {
  readonly search?: string | null;
  /** Only the leagues or tournaments of this player. */
  readonly playerId?: string | null;
  readonly first: number;
}

export interface PeriodRequest {
  readonly since?: Date | null;
  readonly until?: Date | null;
}

export function checkFirst(first: number, max = MAX_PAGE): number {
  return checkRange('first', first, 0, max);
}

export function checkSearch({ search, first, after, publicOr }: SearchRequest): Search {
  return {
    text: search && checkLength('A search', search, MAX_SEARCH_LENGTH),
    after,
    publicOr,
    limit: checkFirst(first),
  };
}

export function periodOf({ since, until }: PeriodRequest): Period {
  return { since: since?.getTime(), until: until?.getTime() };
}

/**
 * Loads a list's items one at a time, and rests for as long as it works, so that a long list leaves
 * the thread and the database's connections free for rolls. With `bytesOf`, it refuses a page that
 * would take too much memory.
 */
export async function loadEach<Ref, Item>(
  refs: readonly Ref[],
  load: (ref: Ref) => Promise<Item>,
  bytesOf?: (item: Item) => number,
): Promise<Item[]> {
  const items: Item[] = [];
  let [bytes, restedAt] = [0, performance.now()];
  for (const ref of refs) {
    const worked = performance.now() - restedAt;
    if (worked > LOADING_WITHOUT_REST_MS)
      restedAt = await delay(worked).then(() => performance.now());
    const item = await load(ref);
    bytes += bytesOf?.(item) ?? 0;
    if (bytes > MAX_PAGE_BYTES) {
      const message = `This page is too large to load. Ask for at most ${items.length} at a time.`;
      throw new Refusal('LIMIT_EXCEEDED', message);
    }
    items.push(item);
  }
  return items;
}
