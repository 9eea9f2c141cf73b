import { concatBytes } from '@noble/hashes/utils.js';
import { Inflate, deflateSync } from 'fflate';
import type { Compression } from './link-code';

/** Deflate packs a thousandfold at most, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 512;

export const DEFLATE: Compression = {
  pack: (bytes) => deflateSync(bytes, { level: 9 }),
  unpack(packed, mostBytes) {
    const pieces: Uint8Array[] = [];
    let length = 0;
    const inflate = new Inflate((piece) => {
      pieces.push(piece);
      length += piece.length;
    });
    for (let at = 0; at < packed.length && length <= mostBytes; at += PIECE_BYTES) {
      inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
    return length > mostBytes ? null : concatBytes(...pieces);
  },
};
