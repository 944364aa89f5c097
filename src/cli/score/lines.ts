import { decode } from 'iconv-lite';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { encodingOf } from '../../text/encoding';

/** A terminal's lines as they are typed; or a whole file's, in UTF-8, UTF-16 or Windows-1252. */
export async function linesOf(input: NodeJS.ReadStream): Promise<AsyncIterable<string> | string[]> {
  if (input.isTTY) return createInterface({ input });
  const bytes = await buffer(input);
  return decode(bytes, encodingOf(bytes)).split(/\r\n?|\n/);
}
