import { encodingOf } from '../../../text/encoding';
import { addressOf } from '../address';
import type * as workbook from './workbook';

const MAX_FILE_BYTES = 2_000_000;
const SAVE_AS =
  'Save it as CSV or as an Excel workbook (.xlsx), or copy its rows and paste them above.';

/** A roster's text, or words for why the file has none. */
export async function readFile(file: File): Promise<{ text: string; fault?: string }> {
  const refuse = (cause: string): { text: string; fault: string } => ({
    text: '',
    fault: `“${file.name}” ${cause}`,
  });
  const isWorkbook = /\.xlsx$/i.test(file.name);
  if (!isWorkbook && !/\.(csv|tsv|txt)$/i.test(file.name))
    return refuse(`is not a kind of file that can be read here. ${SAVE_AS}`);
  if (file.size > MAX_FILE_BYTES)
    return refuse('is too large for a roster. Keep only the sheet with the bowlers.');
  try {
    return { text: isWorkbook ? await fromWorkbook(file) : await fromText(file) };
  } catch {
    return refuse(`could not be read. ${SAVE_AS}`);
  }
}

async function fromWorkbook(file: File): Promise<string> {
  const { textOfWorkbook } = (await import(addressOf('assets/workbook.js'))) as typeof workbook;
  return textOfWorkbook(file);
}

async function fromText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
