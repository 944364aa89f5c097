import { unparse } from 'papaparse';
import { readSheet } from 'read-excel-file/universal';

// Bundled apart, so that it is loaded only when a workbook is chosen.

/** A workbook's first sheet, as a spreadsheet would copy it. */
export async function textOfWorkbook(file: File): Promise<string> {
  return unparse(await readSheet(file), { delimiter: '\t', newline: '\n' });
}
