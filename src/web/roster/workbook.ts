// Bundled apart, so that it is loaded only when a workbook is chosen.
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import { unparse } from 'papaparse';
import { readSheet } from 'read-excel-file/universal';

/** Unpacked. A sheet with borders on thousands of empty rows has a few megabytes. */
const MAX_BYTES = 20_000_000;

export interface Workbook {
  /** Its first visible sheet that has anything, as a spreadsheet would copy it. */
  readonly text: string;
  /** The names of that sheet, and of the other such sheets. */
  readonly sheets: readonly string[];
}

/** Undefined for one that is too large. */
export async function readWorkbook(file: File): Promise<Workbook | undefined> {
  let bytes = 0;
  const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (bytes += originalSize) <= MAX_BYTES,
  });
  if (bytes > MAX_BYTES) return undefined;
  const sheets = visibleSheetsIn(parts).filter(({ xml }) => xml.querySelector('c > *'));
  const [first] = sheets;
  if (!first) return { text: '', sheets: [] };

  spellOutFaults(first.xml);
  parts[first.path] = strToU8(new XMLSerializer().serializeToString(first.xml));
  // Not compressed, as the reader would unpack a large part in a worker, which the page may not start.
  const rows = await readSheet(new Blob([zipSync(parts, { level: 0 })]), first.name);
  return {
    text: unparse(
      rows.map((row) => row.map((cell) => (cell instanceof Date ? asShown(cell) : cell))),
      { delimiter: '\t', newline: '\n' },
    ),
    sheets: sheets.map(({ name }) => name),
  };
}

/** The reader does not tell a hidden sheet, or a chart, from any other. */
function visibleSheetsIn(parts: Unzipped): { name: string; path: string; xml: Document }[] {
  const read = (path: string): Document =>
    new DOMParser().parseFromString(strFromU8(parts[path] ?? new Uint8Array()), 'text/xml');
  const links = Array.from(read('xl/_rels/workbook.xml.rels').querySelectorAll('Relationship'));
  return Array.from(read('xl/workbook.xml').querySelectorAll('sheet')).flatMap((sheet) => {
    const id = Array.from(sheet.attributes).find(({ localName }) => localName === 'id')?.value;
    const target =
      links.find((each) => each.getAttribute('Id') === id)?.getAttribute('Target') ?? '';
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    const isHidden = /hidden/i.test(sheet.getAttribute('state') ?? '');
    return isHidden ? [] : { name: sheet.getAttribute('name') ?? '', path, xml: read(path) };
  });
}

/** The reader takes an error, or a formula that was never worked out, for an empty cell. As text, they are refused where they matter. */
function spellOutFaults(sheet: Document): void {
  for (const { parentElement: cell } of Array.from(sheet.querySelectorAll('c > f'))) {
    const value = cell?.querySelector('v');
    if (!cell || value?.textContent || (value && cell.getAttribute('t') === 'str')) continue;
    (value ?? cell.appendChild(sheet.createElementNS(cell.namespaceURI, 'v'))).textContent =
      '#UNCALCULATED!';
    cell.setAttribute('t', 'e');
  }
  for (const cell of Array.from(sheet.querySelectorAll('c[t="e"]'))) cell.setAttribute('t', 'str');
}

/** A workbook's dates have no time zone, and the reader gives them as if in UTC. Its day zero is for a time alone. */
function asShown(date: Date): string {
  const rounded = new Date(Math.round(+date / 1000) * 1000).toISOString();
  return rounded
    .slice(0, 19)
    .replace('T', ' ')
    .replace(/^1899-12-3. | 00:00:00$/, '');
}
