import { useEffect, useState } from 'preact/hooks';
import { type Ask, useRead } from './hooks';

const PAGE = 20;

/** Reads a list whose pages are named by the last id before them. It goes back to one page when `inputs` change, but not for a new `revision`. */
export function usePages<Item extends { readonly id: string }>(
  readPage: (ask: Ask, page: { first: number; after?: string }) => Promise<readonly Item[]>,
  inputs: readonly unknown[],
  revision?: number,
): { items: Item[] | null | undefined; more: (() => void) | undefined } {
  const [wanted, setWanted] = useState(PAGE);
  useEffect(() => setWanted(PAGE), inputs);
  const items = useRead(
    async (ask) => {
      const read: Item[] = [];
      // One more than is shown tells whether there are more.
      for (let isFull = true; isFull && read.length <= wanted;) {
        const first = Math.min(wanted + 1 - read.length, 100);
        const page = await readPage(ask, { first, after: read[read.length - 1]?.id });
        read.push(...page);
        isFull = page.length === first;
      }
      return read;
    },
    [wanted, revision, ...inputs],
  );
  const hasMore = items && items.length > wanted;
  return {
    items: items && items.slice(0, wanted),
    more: hasMore ? () => setWanted(wanted + PAGE) : undefined,
  };
}

interface Connection<Node> {
  readonly edges: readonly { readonly node: Node }[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor?: string | null };
}

/** Reads page after page, until it has at least so many. */
export async function readUpTo<Node>(
  wanted: number,
  read: (after?: string | null) => Promise<Connection<Node>>,
): Promise<{ nodes: Node[]; hasMore: boolean }> {
  const nodes: Node[] = [];
  for (let after: string | null | undefined; ;) {
    const { edges, pageInfo } = await read(after);
    nodes.push(...edges.map(({ node }) => node));
    if (!pageInfo.hasNextPage || nodes.length >= wanted)
      return { nodes, hasMore: pageInfo.hasNextPage };
    after = pageInfo.endCursor;
  }
}
