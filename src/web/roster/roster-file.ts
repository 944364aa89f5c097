import { encodingOf } from '../../text/encoding';
import { addressOf } from '../browser/address';
import { inShort } from '../ui/words';
import type * as workbook from './workbook';

const FOR_A_ROSTER = {
  maxBytes: 2_000_000,
  tooLarge: 'is too large for a roster. Keep only the sheet with the bowlers.',
  orElse: ', or copy its rows and paste them above',
  forOtherSheets: ' To add their bowlers, paste them in above.',
};

/** The most that is read, and the words that differ with what the file is for. */
type Purpose = Pick<typeof FOR_A_ROSTER, 'maxBytes'> & Partial<typeof FOR_A_ROSTER>;

/** A spreadsheet's text, or words for why a file has none. */
export interface FileText {
  readonly text: string;
  readonly fault?: string;
  /** What of the file was left out. */
  readonly note?: string;
}

export async function readFile(file: File, purpose: Purpose = FOR_A_ROSTER): Promise<FileText> {
  const { maxBytes, tooLarge = 'is too large.', orElse = '', forOtherSheets = '' } = purpose;
  const saveAs = `Save it as CSV or as an Excel workbook (.xlsx)${orElse}.`;
  const refuse = (cause: string): FileText => ({ text: '', fault: `“${file.name}” ${cause}` });
  const isWorkbook = /\.xlsx$/i.test(file.name);
  if (!isWorkbook && !/\.(csv|tsv|txt)$/i.test(file.name))
    return refuse(`is not a kind of file that can be read here. ${saveAs}`);
  if (file.size > maxBytes) return refuse(tooLarge);
  try {
    const read = isWorkbook ? await fromWorkbook(file, forOtherSheets) : await fromText(file);
    if (!read) return refuse(tooLarge);
    return read.text.trim() ? read : refuse('has no rows that can be seen.');
  } catch {
    return refuse(`could not be read. ${saveAs}`);
  }
}

async function fromWorkbook(file: File, advice: string): Promise<FileText | undefined> {
  const { readWorkbook } = (await import(addressOf('assets/workbook.js'))) as typeof workbook;
  const read = await readWorkbook(file);
  const [first, ...others] = read?.sheets.map((name) => `“${name}”`) ?? [];
  const note = `Read the sheet ${first}, and left out ${inShort(others)}.${advice}`;
  return read && { text: read.text, ...(others.length > 0 && { note }) };
}

async function fromText(file: File): Promise<FileText> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { text: new TextDecoder(encodingOf(bytes)).decode(bytes) };
}
