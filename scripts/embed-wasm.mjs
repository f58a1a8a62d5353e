// Turns a wasm file into a JavaScript module whose default export returns its bytes.
//
// Base64 would gzip 40% larger, as it shifts bytes across characters and hides their repeats. Here operands of
// one kind are gathered into a stream of their own, and each of the commonest byte values is one character.
// The text is printable ASCII, which no bundler or wrongly declared charset can damage.

const FIRST_CHARACTER = 35;
const SINGLES = 90;

// For each stream after the first, the bytes that such an operand follows: the opcodes for locals, for
// i32.const and for calls, and the usual alignments, which come before an offset. Any bytes survive the trip;
// a wrong guess costs only size.
const OPERAND_FOLLOWS = [[0x20, 0x21, 0x22], [0x41], [0x10], [2, 3]];

function splitIntoStreams(bytes) {
  const streams = [[], ...OPERAND_FOLLOWS.map(() => [])];
  let stream = 0;
  for (const byte of bytes) {
    streams[stream].push(byte);
    if (stream === 0) stream = 1 + OPERAND_FOLLOWS.findIndex((leaders) => leaders.includes(byte));
    else if (byte < 128) stream = 0;
  }
  return streams;
}

function encodeRank(rank) {
  const digits = rank < SINGLES ? [rank] : [SINGLES - 1 + Math.floor(rank / SINGLES), rank % SINGLES];
  return String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit));
}

export function embedWasm(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const encode = (byte) => encodeRank(byRank.indexOf(byte));
  const texts = splitIntoStreams(bytes).map((stream) => stream.map(encode).join(''));
  const starts = texts.map((_, stream) => texts.slice(0, stream).join('').length);

  return `export default function bytes() {
    const text = ${JSON.stringify(texts.join(''))};
    const byRank = Uint8Array.of(${byRank});
    const cursors = Int32Array.of(${starts});
    const streamAfter = new Uint8Array(256);
    ${JSON.stringify(OPERAND_FOLLOWS)}.forEach((leaders, i) => leaders.forEach((byte) => (streamAfter[byte] = i + 1)));

    const out = new Uint8Array(${bytes.length});
    for (let to = 0, stream = 0; to < ${bytes.length}; to++) {
      let rank = text.charCodeAt(cursors[stream]++) - ${FIRST_CHARACTER};
      if (rank >= ${SINGLES}) {
        rank = (rank - ${SINGLES - 1}) * ${SINGLES} + text.charCodeAt(cursors[stream]++) - ${FIRST_CHARACTER};
      }
      const byte = (out[to] = byRank[rank]);
      if (stream === 0) stream = streamAfter[byte];
      else if (byte < 128) stream = 0;
    }
    return out;
  }`;
}
