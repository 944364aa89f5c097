import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { detect } from 'chardet';
import { decode } from 'iconv-lite';

/** A terminal's lines as they are typed; or a whole file's, in whatever encoding it was saved. */
export async function linesOf(input: NodeJS.ReadStream): Promise<AsyncIterable<string> | string[]> {
  if (input.isTTY) return createInterface({ input });
  const bytes = await buffer(input);
  // As in a browser, ASCII is read as Windows-1252: chardet gives that name to both.
  const encoding = (detect(bytes) ?? 'UTF-8').replace('ASCII', 'windows-1252');
  return decode(bytes, encoding).split(/\r\n?|\n/);
}
