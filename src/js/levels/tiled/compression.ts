// Unpacks into a buffer of the declared size, and stops as soon as the data proves larger.
import {
  Z_BUF_ERROR,
  Z_FINISH,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from 'pako';
import zstdBytes from './zstd.wasm';

/** Returns the length unpacked, which is all of `out` if there may be more. Throws if the data is damaged. */
type Unpack = (packed: Uint8Array, out: Uint8Array<ArrayBuffer>) => number;

const CUT_SHORT = 'it ends too soon';
const NOTHING = new Uint8Array(0);

/** The largest window, with either a zlib or a gzip header: like Tiled, this does not trust the label. */
const ANY_HEADER = 15 + 32;

/** An infinite map has thousands of small streams, and setting up takes longer than reading one. */
let stream: ZStream | undefined;

const inflate: Unpack = (input, output) => {
  if (stream) zlibInflateReset(stream);
  else zlibInflateInit2((stream = new ZStream()), ANY_HEADER);
  stream.input = input;
  stream.output = output;
  stream.avail_in = input.length;
  stream.avail_out = output.length;
  stream.next_in = stream.next_out = 0;
  const status = zlibInflate(stream, Z_FINISH);
  stream.input = stream.output = NOTHING;
  if (stream.avail_out === 0) return output.length;
  if (status !== Z_STREAM_END) throw new Error(status === Z_BUF_ERROR ? CUT_SHORT : stream.msg);
  if (stream.avail_in > 0) throw new Error('more follows its end');
  return stream.next_out;
};

/** The exports of zstd's own decoder. */
interface Zstd {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(address: number): void;
  /** Returns the length, or an error's number negated. */
  ZSTD_decompress(to: number, room: number, from: number, length: number): number;
}

const [ZSTD_NO_ROOM, ZSTD_WRONG_LENGTH] = [-70, -72];

/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped. */
const MOST_MEMORY_KEPT = 32 * 1024 * 1024;

let zstdModule: WebAssembly.Module | undefined;
let keptZstd: Zstd | undefined;

function startZstd(): Zstd {
  zstdModule ??= new WebAssembly.Module(zstdBytes);
  const env = { emscripten_notify_memory_growth() {} };
  return new WebAssembly.Instance(zstdModule, { env }).exports as unknown as Zstd;
}

const unzstd: Unpack = (packed, out) => {
  const zstd = keptZstd ?? startZstd();
  const from = zstd.malloc(packed.length + out.length);
  if (from === 0) throw new Error('there is no memory to unpack it');
  const to = from + packed.length;
  new Uint8Array(zstd.memory.buffer).set(packed, from);
  const length = zstd.ZSTD_decompress(to, out.length, from, packed.length);
  if (length > 0) out.set(new Uint8Array(zstd.memory.buffer, to, length));
  zstd.free(from);
  keptZstd = zstd.memory.buffer.byteLength <= MOST_MEMORY_KEPT ? zstd : undefined;

  if (length === ZSTD_NO_ROOM) return out.length;
  if (length === ZSTD_WRONG_LENGTH || packed.length === 0) throw new Error(CUT_SHORT);
  if (length < 0) throw new Error(`zstd error ${-length}`);
  return length;
};

export const UNPACKERS = new Map([
  ['zlib', inflate],
  ['gzip', inflate],
  ['zstd', unzstd],
]);
