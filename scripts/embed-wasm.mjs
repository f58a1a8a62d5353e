// Turns a wasm file into a JavaScript module whose default export returns its bytes.
//
// Base64 shifts bytes across character boundaries, which hides their repeats from gzip. Here each of the
// commonest byte values is one character and each of the rest is two, so repeats stay repeats. The text is
// printable ASCII, which no bundler or wrongly declared charset can damage.

const FIRST_CHARACTER = 35;
const SINGLES = 90;

function encodeRank(rank) {
  const digits = rank < SINGLES ? [rank] : [SINGLES - 1 + Math.floor(rank / SINGLES), rank % SINGLES];
  return String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit));
}

export function embedWasm(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const text = Array.from(bytes, (byte) => encodeRank(byRank.indexOf(byte))).join('');

  return `export default function bytes() {
    const text = ${JSON.stringify(text)};
    const byRank = ${JSON.stringify(byRank)};
    const out = new Uint8Array(${bytes.length});
    for (let from = 0, to = 0; to < ${bytes.length}; to++) {
      let rank = text.charCodeAt(from++) - ${FIRST_CHARACTER};
      if (rank >= ${SINGLES}) {
        rank = (rank - ${SINGLES - 1}) * ${SINGLES} + text.charCodeAt(from++) - ${FIRST_CHARACTER};
      }
      out[to] = byRank[rank];
    }
    return out;
  }`;
}
