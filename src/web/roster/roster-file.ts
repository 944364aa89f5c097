import { encodingOf } from '../../text/encoding';
import { addressOf } from '../browser/address';
import { inShort } from '../ui/words';
import type * as workbook from './workbook';

const MAX_FILE_BYTES = 2_000_000;
const SAVE_AS =
  'Save it as CSV or as an Excel workbook (.xlsx), or copy its rows and paste them above.';
const TOO_LARGE = 'is too large for a roster. Keep only the sheet with the bowlers.';

/** A roster's text, or words for why a file has none. */
export interface RosterText {
  readonly text: string;
  readonly fault?: string;
  /** What of the file was left out. */
  readonly note?: string;
}

export async function readFile(file: File): Promise<RosterText> {
  const refuse = (cause: string): RosterText => ({ text: '', fault: `“${file.name}” ${cause}` });
  const isWorkbook = /\.xlsx$/i.test(file.name);
  if (!isWorkbook && !/\.(csv|tsv|txt)$/i.test(file.name))
    return refuse(`is not a kind of file that can be read here. ${SAVE_AS}`);
  if (file.size > MAX_FILE_BYTES) return refuse(TOO_LARGE);
  try {
    const read = isWorkbook ? await fromWorkbook(file) : await fromText(file);
    if (!read) return refuse(TOO_LARGE);
    return read.text.trim() ? read : refuse('has no rows that can be seen.');
  } catch {
    return refuse(`could not be read. ${SAVE_AS}`);
  }
}

async function fromWorkbook(file: File): Promise<RosterText | undefined> {
  const { readWorkbook } = (await import(addressOf('assets/workbook.js'))) as typeof workbook;
  const read = await readWorkbook(file);
  const [first, ...others] = read?.sheets.map((name) => `“${name}”`) ?? [];
  const note = `Read the sheet ${first}, and left out ${inShort(others)}. To add their bowlers, paste them in above.`;
  return read && { text: read.text, ...(others.length > 0 && { note }) };
}

async function fromText(file: File): Promise<RosterText> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { text: new TextDecoder(encodingOf(bytes)).decode(bytes) };
}
