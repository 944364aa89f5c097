import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { analyse } from 'chardet';
import { decode } from 'iconv-lite';

/** A terminal's lines as they are typed; or a whole file's, in UTF-8, UTF-16 or Windows-1252. */
export async function linesOf(input: NodeJS.ReadStream): Promise<AsyncIterable<string> | string[]> {
  if (input.isTTY) return createInterface({ input });
  const bytes = await buffer(input);
  // On a few names, only chardet's verdicts on Unicode can be trusted: it takes Muñoz for Japanese.
  const unicode = analyse(bytes).find(
    ({ name, confidence }) => name.startsWith('UTF') && confidence >= 80,
  );
  return decode(bytes, unicode?.name ?? 'windows-1252').split(/\r\n?|\n/);
}
