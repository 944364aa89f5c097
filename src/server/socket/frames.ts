import type { Writable } from 'node:stream';
import { constants, deflateRawSync } from 'node:zlib';
import type { Answer } from '../answers/answer';

/*
 * An answer leaves in one WebSocket frame, which has two parts:
 *
 *     header {"id":"7","type":"next","payload":  {"data":{…}}}
 *     └────────── each client's own ──────────┘  └── shared ─┘
 *
 * Compressed, the client's own text goes in a deflate block that is merely stored, and the shared
 * blocks follow it unchanged. See RFC 6455 section 5.2, RFC 7692, and RFC 1951 section 3.2.4.
 */

const FINAL_TEXT = 0x81;
const COMPRESSED = 0x40;
const STORED_HEADER_BYTES = 5;
const MAX_STORED_BYTES = 0xffff;
/** A flush ends with four bytes that the receiver adds itself. */
const FLUSH_BYTES = 4;

const plain = (answer: Answer): Buffer => answer.between('', '}');

const deflated = (answer: Answer): Buffer =>
  Buffer.from(
    deflateRawSync(answer.between('', '}'), { finishFlush: constants.Z_SYNC_FLUSH }).subarray(
      0,
      -FLUSH_BYTES,
    ),
  );

export function openingFor(id: string): Buffer {
  return Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
}

/** One buffer is cheaper to write than two, and this one is used again whenever the kernel has taken it all. */
let spare = Buffer.allocUnsafeSlow(16 * 1024);

export function writeFrame(
  stream: Writable,
  opening: Buffer,
  answer: Answer,
  mayCompress: boolean,
): void {
  const compresses = mayCompress && answer.isWorthCompressing && opening.length <= MAX_STORED_BYTES;
  const shared = answer.as(compresses ? deflated : plain);
  const ownLength = opening.length + (compresses ? STORED_HEADER_BYTES : 0);
  const length = ownLength + shared.length;
  const header = length < 126 ? 2 : length < 65_536 ? 4 : 10;

  const fits = header + length <= spare.length && stream.writableLength === 0;
  const own = fits ? spare : Buffer.allocUnsafe(header + ownLength);
  own[0] = compresses ? FINAL_TEXT | COMPRESSED : FINAL_TEXT;
  own[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) own.writeUInt16BE(length, 2);
  if (header === 10) own.writeBigUInt64BE(BigInt(length), 2);
  if (compresses) {
    own[header] = 0;
    own.writeUInt16LE(opening.length, header + 1);
    own.writeUInt16LE(MAX_STORED_BYTES - opening.length, header + 3);
  }
  own.set(opening, header + ownLength - opening.length);
  if (!fits) return void (stream.write(own), stream.write(shared));
  own.set(shared, header + ownLength);
  stream.write(own.subarray(0, header + length));
  if (stream.writableLength > 0) spare = Buffer.allocUnsafeSlow(spare.length);
}
