import { constants, deflateRawSync } from 'node:zlib';
import type { Answer } from '../answers/answer';

/*
 * An answer leaves in one WebSocket frame, written in two parts:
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

export function frameOf(
  opening: Buffer,
  answer: Answer,
  mayCompress: boolean,
): [own: Buffer, shared: Buffer] {
  const compresses = mayCompress && answer.isWorthCompressing && opening.length <= MAX_STORED_BYTES;
  const shared = answer.as(compresses ? deflated : plain);
  const ownLength = opening.length + (compresses ? STORED_HEADER_BYTES : 0);
  const length = ownLength + shared.length;
  const header = length < 126 ? 2 : length < 65_536 ? 4 : 10;

  const own = Buffer.allocUnsafe(header + ownLength);
  own[0] = compresses ? FINAL_TEXT | COMPRESSED : FINAL_TEXT;
  own[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) own.writeUInt16BE(length, 2);
  if (header === 10) own.writeBigUInt64BE(BigInt(length), 2);
  if (compresses) {
    own[header] = 0;
    own.writeUInt16LE(opening.length, header + 1);
    own.writeUInt16LE(MAX_STORED_BYTES - opening.length, header + 3);
  }
  own.set(opening, own.length - opening.length);
  return [own, shared];
}
