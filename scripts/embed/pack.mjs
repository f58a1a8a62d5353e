// Turns a wasm file into a JavaScript module whose default export returns its bytes, by way of unpack.c.
//
// Base64 would gzip 40% larger, as it shifts bytes across characters and hides their repeats. Here operands of
// one kind are gathered into a stream of their own, and each common byte or run of bytes is one character.
// The text is printable ASCII, which no bundler or wrongly declared charset can damage.
import { readFileSync } from 'node:fs';

const UNPACKER = 'build/embed/unpack.wasm';
const FIRST_CHARACTER = 35;
const SINGLES = 89;
const PAIRS = 16;

// For each stream after the first, the bytes that such an operand follows: the opcodes for locals, for
// i32.const and for calls, and the usual alignments, which come before an offset. Any bytes survive the trip;
// a wrong guess costs only size.
const OPERAND_FOLLOWS = [[0x20, 0x21, 0x22], [0x41], [0x10], [2, 3]];
const BYTES = [...Array(256).keys()];
const STREAM_AFTER = BYTES.map((byte) => 1 + OPERAND_FOLLOWS.findIndex((leaders) => leaders.includes(byte)));

function splitIntoStreams(bytes) {
  const streams = [[], ...OPERAND_FOLLOWS.map(() => [])];
  let stream = 0;
  for (const byte of bytes) {
    streams[stream].push(byte);
    if (stream === 0) stream = STREAM_AFTER[byte];
    else if (byte < 128) stream = 0;
  }
  return streams;
}

function commonestPair(symbols, kinds) {
  const counts = new Uint32Array(kinds * kinds);
  let best = 0;
  for (let i = 1; i < symbols.length; i++) {
    const pair = symbols[i - 1] * kinds + symbols[i];
    if (++counts[pair] > counts[best]) best = pair;
  }
  return [Math.floor(best / kinds), best % kinds];
}

/** Byte-pair encoding: the symbol 256 + i stands for pairs[i]. */
function mergePairs(symbols) {
  const pairs = [];
  while (pairs.length < PAIRS) {
    const merged = 256 + pairs.length;
    const [first, second] = commonestPair(symbols, merged);
    pairs.push([first, second]);
    const shorter = [];
    for (let i = 0; i < symbols.length; i++) {
      const matches = symbols[i] === first && symbols[i + 1] === second;
      shorter.push(matches ? merged : symbols[i]);
      if (matches) i++;
    }
    symbols = shorter;
  }
  return { symbols, pairs };
}

function spell(rank) {
  const digits = rank < SINGLES ? [rank] : [SINGLES - 1 + Math.floor(rank / SINGLES), rank % SINGLES];
  return String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit));
}

/** The text, and the words of unpack.c's tables. Symbols are numbered from the commonest. */
function pack(bytes) {
  const streams = splitIntoStreams(bytes);
  const { symbols, pairs } = mergePairs(streams.flat());
  const counts = Array(256 + PAIRS).fill(0);
  for (const symbol of symbols) counts[symbol]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const rankOf = (symbol) => byRank.indexOf(symbol);

  const starts = streams.map((_, stream) => streams.slice(0, stream).flat().length);
  const meanings = byRank.flatMap((symbol) => pairs[symbol - 256]?.map(rankOf) ?? [symbol, -1]);
  return { text: symbols.map(rankOf).map(spell).join(''), tables: [...starts, ...STREAM_AFTER, ...meanings] };
}

export function embedWasm(bytes) {
  const { text, tables } = pack(bytes);
  // Places in the unpacker's memory, above its stack.
  const tablesAt = 1 << 16;
  const textAt = tablesAt + 4 * tables.length;
  const streamsAt = textAt + text.length;
  const outAt = streamsAt + bytes.length;

  return `export default function bytes() {
    const unpacker = new WebAssembly.Module(Uint8Array.of(${[...readFileSync(UNPACKER)]}));
    const { memory, unpack } = new WebAssembly.Instance(unpacker).exports;
    new Int32Array(memory.buffer, ${tablesAt}).set([${tables}]);
    const text = ${JSON.stringify(text)};
    const copy = new Uint8Array(memory.buffer, ${textAt});
    // Worklets and jsdom have no TextEncoder.
    if (globalThis.TextEncoder?.prototype.encodeInto) new TextEncoder().encodeInto(text, copy);
    else for (let i = 0; i < text.length; i++) copy[i] = text.charCodeAt(i);
    unpack(${tablesAt}, ${textAt}, ${streamsAt}, ${outAt}, ${bytes.length});
    return new Uint8Array(memory.buffer, ${outAt}, ${bytes.length});
  }`;
}
