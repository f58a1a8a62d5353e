// Writes bits, numbers and choices as text. A choice takes as many bits as its odds deserve (rANS).
// unpack.c reads them back.

export const SLOT_BITS = 12;
const STATE_BITS = 64;
const WORD_BITS = 44;

// Letters count down from the tilde, and a space stands in for the backslash. The first stand for six bits and the
// rest for seven, so gzip's codes fit them exactly, and there are too many for it to find repeats by chance.
const SIX_BIT_LETTERS = 36;

export const floorLog2 = (value) => 31 - Math.clz32(value);

/** The low bits of a value, lowest first. */
const bitsOf = (value, count) =>
  Array.from({ length: count }, (_, i) => Number((BigInt(value) >> BigInt(i)) & 1n));

function lettersOf(bits) {
  let text = '';
  for (let at = 0; at < bits.length;) {
    let number = bits.slice(at, (at += 6)).reduce((sum, bit, i) => sum + (bit << i), 0);
    if (number >= SIX_BIT_LETTERS && bits[at++]) number += 64 - SIX_BIT_LETTERS;
    text += String.fromCharCode('~'.charCodeAt(0) - number);
  }
  return text.replaceAll('\\', ' ');
}

export class Coder {
  // Each gives its bits. They are called from last to first, since choices are worked out backwards.
  #parts = [];

  bits(value, count) {
    this.#parts.push(() => bitsOf(value, count));
  }

  flag(isSo) {
    this.bits(Number(isSo), 1);
    return isSo;
  }

  /** Any whole number, in fewer bits the smaller it is (Elias gamma). */
  number(value) {
    const size = floorLog2(value + 1);
    this.bits(2 ** size, size + 1);
    this.bits(value + 1, size);
  }

  /** Writes the first state of a series of choices. Gives a function that writes one, from its slots. */
  series() {
    let state = 1n << BigInt(STATE_BITS - WORD_BITS);
    const choose = (start, width) => {
      const isFull = state >> BigInt(STATE_BITS - SLOT_BITS) >= width;
      const word = bitsOf(state, isFull ? WORD_BITS : 0);
      state >>= BigInt(word.length);
      state = ((state / width) << BigInt(SLOT_BITS)) + (state % width) + start;
      return word;
    };
    this.#parts.push(() => bitsOf(state, STATE_BITS));
    return ({ start, width }) => this.#parts.push(() => choose(BigInt(start), BigInt(width)));
  }

  /** Printable ASCII that needs no escapes. */
  text() {
    const backwards = this.#parts.toReversed().map((part) => part());
    return lettersOf(backwards.reverse().flat());
  }
}
