import { setTimeout as delay } from 'node:timers/promises';
import { badInput, checkLength, checkRange } from '../refusal/checks';
import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import type { CompetitionKind, CompetitionReader } from '../store/contract/competitions';
import type { Period, Search } from '../store/contract/players';
import { isId, noSuch } from './ids';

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

export interface CursorRequest {
  readonly first: number;
  readonly after?: string | null;
}

export interface Page<Node> {
  readonly edges: readonly { readonly cursor: string; readonly node: Node }[];
  readonly pageInfo: {
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor?: string;
    endCursor?: string;
  };
}

/** One page of a list whose rows are numbered, highest first. */
export function pageOf<Row extends { readonly number: number }, Node>(
  noun: string,
  request: CursorRequest,
  list: (range: { before: number | null; limit: number }) => Promise<Row[]>,
  load: (rows: Row[]) => Node[] | Promise<Node[]>,
): Promise<Page<Node>> {
  const order = { noun, shape: /^\d{1,15}$/, placeOf: ({ number }: Row) => String(number) };
  return pageBy(
    order,
    request,
    (after, limit) => list({ before: after ? Number(after) : null, limit }),
    load,
  );
}

/** One page of any list. A cursor holds a row's place, which has this `shape`. */
export async function pageBy<Row, Node>(
  { noun, shape, placeOf }: { noun: string; shape: RegExp; placeOf: (row: Row) => string },
  { first, after }: CursorRequest,
  list: (after: string, limit: number) => Promise<Row[]>,
  load: (rows: Row[]) => Node[] | Promise<Node[]>,
): Promise<Page<Node>> {
  const [named, place = ''] = Buffer.from(after ?? '', 'base64url')
    .toString()
    .split(':');
  if (after != null && !(named === noun && shape.test(place)))
    throw badInput(`${quote(after)} is not a cursor from a page of ${noun}s.`);
  const rows = await list(place, checkFirst(first) + 1);
  const edges = (await load(rows.slice(0, first))).map((node, index) => ({
    cursor: Buffer.from(`${noun}:${placeOf(rows[index] as Row)}`).toString('base64url'),
    node,
  }));
  const [startCursor, endCursor] = [edges[0]?.cursor, edges.at(-1)?.cursor];
  const [hasNextPage, hasPreviousPage] = [rows.length > first, after != null];
  return { edges, pageInfo: { hasNextPage, hasPreviousPage, startCursor, endCursor } };
}

/** Searches leagues or tournaments, and loads each that is found. */
export async function searchAmong<View>(
  store: CompetitionReader,
  kind: CompetitionKind,
  request: SearchRequest,
  load: (id: string) => Promise<View | undefined>,
  bytesOf: (view: View) => number,
): Promise<View[]> {
  const { after, playerId } = request;
  if (after != null && !(isId(after) && (await store.publicityOf(kind, [after]))[0]))
    throw noSuch(kind, after);
  const among =
    playerId == null
      ? undefined
      : isId(playerId)
        ? await store.competitionsOf(kind, playerId, true)
        : [];
  const ids = await store.searchCompetitions(kind, checkSearch(request), among);
  return (await loadEach(ids, load, (view) => (view ? bytesOf(view) : 0))).filter(
    (view) => view !== undefined,
  );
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
