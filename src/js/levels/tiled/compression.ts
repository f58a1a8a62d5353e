// Unpacks into a buffer of the declared size, and stops as soon as the data proves larger.
import { Decompress } from 'fzstd';
import {
  Z_BUF_ERROR,
  Z_FINISH,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from 'pako';

/** Returns the length unpacked, which is all of `out` if there may be more. Throws if the data is damaged. */
type Unpack = (packed: Uint8Array, out: Uint8Array<ArrayBuffer>) => number;

const CUT_SHORT = 'it ends too soon';
const TOO_LONG = 'more follows its end';
const NOTHING = new Uint8Array(0);

/** The largest window, with either a zlib or a gzip header: like Tiled, this does not trust the label. */
const ANY_HEADER = 15 + 32;

/** An infinite map has thousands of small streams, and setting up takes longer than reading one. */
let stream: ZStream | undefined;

const inflate: Unpack = (input, output) => {
  if (stream) zlibInflateReset(stream);
  else zlibInflateInit2((stream = new ZStream()), ANY_HEADER);
  Object.assign(stream, {
    input,
    next_in: 0,
    avail_in: input.length,
    output,
    next_out: 0,
    avail_out: output.length,
  });
  const status = zlibInflate(stream, Z_FINISH);
  stream.input = stream.output = NOTHING;
  if (stream.avail_out === 0) return output.length;
  if (status !== Z_STREAM_END) throw new Error(status === Z_BUF_ERROR ? CUT_SHORT : stream.msg);
  if (stream.avail_in > 0) throw new Error(TOO_LONG);
  return stream.next_out;
};

const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const [SINGLE_SEGMENT, HAS_CHECKSUM] = [0x20, 0x04];
const MIN_WINDOW_LOG = 10;
const MAX_BYTES_MOVED = 2 ** 35;

/**
 * The decoder allocates whatever window a frame asks for, up to 2 GB, and moves all of it for each block.
 * So it gets the blocks under a new header, whose window is no larger than the cells need.
 */
function reframe(packed: Uint8Array, size: number): Uint8Array {
  if (ZSTD_MAGIC.some((byte, i) => packed[i] !== byte)) throw new Error('it has no zstd header');
  const flags = packed[4];
  const isSingle = (flags & SINGLE_SEGMENT) !== 0;
  const start = (isSingle ? 5 : 6) + [0, 1, 2, 4][flags & 3] + [isSingle ? 1 : 0, 2, 4, 8][flags >> 6];
  const askedLog = isSingle ? Infinity : MIN_WINDOW_LOG + Math.ceil(packed[5] / 8);
  const windowLog = Math.max(MIN_WINDOW_LOG, Math.min(askedLog, 32 - Math.clz32(size)));

  let end = start;
  for (let blocks = 1, isLast = false; !isLast; blocks++) {
    const header = packed[end] | (packed[end + 1] << 8) | (packed[end + 2] << 16);
    const isRun = ((header >> 1) & 3) === 1;
    isLast = (header & 1) === 1;
    end += 3 + (isRun ? 1 : header >> 3);
    if (!(end <= packed.length)) throw new Error(CUT_SHORT);
    if (blocks * 2 ** windowLog > MAX_BYTES_MOVED) throw new Error('it has too many blocks');
  }
  const spare = packed.length - end - (flags & HAS_CHECKSUM ? 4 : 0);
  if (spare !== 0) throw new Error(spare < 0 ? CUT_SHORT : TOO_LONG);

  const header = [...ZSTD_MAGIC, 0, (windowLog - MIN_WINDOW_LOG) * 8];
  const frame = new Uint8Array(header.length + end - start);
  frame.set(header);
  frame.set(packed.subarray(start, end), header.length);
  return frame;
}

const unzstd: Unpack = (packed, out) => {
  let length = 0;
  const decoder = new Decompress((block) => {
    length += block.length;
    // A block that does not fit makes this throw, which is the only way to stop the decoder.
    out.set(block, length - block.length);
  });
  try {
    decoder.push(reframe(packed, out.length), true);
  } catch (error) {
    if (length <= out.length) throw error;
  }
  return Math.min(length, out.length);
};

export const UNPACKERS = new Map([
  ['zlib', inflate],
  ['gzip', inflate],
  ['zstd', unzstd],
]);
