/** Few enough that a statement stays within both databases' limits on parameters. */
const BATCH_SIZE = 1000;

/** Runs a statement on a list of any length, a part at a time. Returns all the rows. */
export async function inBatches<Item, Row>(
  items: readonly Item[],
  run: (batch: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    rows.push(...(await run(items.slice(start, start + BATCH_SIZE))));
  }
  return rows;
}
