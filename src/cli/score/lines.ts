import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';

/** A stream's lines, with any system's line ends, as they arrive. */
export function linesOf(input: AsyncIterable<Buffer>): AsyncIterable<string> {
  return createInterface({ input: Readable.from(decode(input)), crlfDelay: Infinity });
}

/** UTF-8, unless a byte-order mark says UTF-16, as Notepad and PowerShell may write. */
async function* decode(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const encodings: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
  let decoder: TextDecoder | undefined;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodings[chunk.toString('hex', 0, 2)]);
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}
