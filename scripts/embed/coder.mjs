// Writes choices as text, each in as many bits as its odds deserve (rANS). unpack.c reads them back.

const WORD_BITS = 32;
const LEAST_STATE = 1n << 24n;
const STATE_LIMIT = LEAST_STATE << BigInt(WORD_BITS);

// Letters count down from the tilde, and a space stands in for the backslash. The first stand for six bits and the
// rest for seven, so gzip's codes fit them exactly, and there are too many for it to find repeats by chance.
const SIX_BIT_LETTERS = 36;

function lettersOf(bits) {
  let text = '';
  for (let at = 0; at < bits.length;) {
    const read = (count) => parseInt(bits.slice(at, at + count).padEnd(count, '0'), 2);
    const isShort = read(6) < SIX_BIT_LETTERS;
    text += String.fromCharCode('~'.charCodeAt(0) - (isShort ? read(6) : read(7) - SIX_BIT_LETTERS));
    at += isShort ? 6 : 7;
  }
  return text.replaceAll('\\', ' ');
}

export const floorLog2 = (value) => 31 - Math.clz32(value);

export class Coder {
  #choices = [];

  /** A choice that takes up `width` of 2^bits slots, from slot `start` on. */
  choose({ start, width, bits }) {
    this.#choices.push([start, width, bits].map(BigInt));
  }

  bits(value, bits) {
    this.choose({ start: value, width: 1, bits });
  }

  flag(isSo) {
    this.bits(Number(isSo), 1);
    return isSo;
  }

  /** Any whole number, in fewer bits the smaller it is (Elias gamma). */
  number(value) {
    const bits = floorLog2(value + 1);
    for (let i = 0; i <= bits; i++) this.flag(i === bits);
    this.bits(value + 1 - 2 ** bits, bits);
  }

  /** Printable ASCII that needs no escapes. It is worked out from its end. */
  text() {
    const words = [];
    let state = LEAST_STATE;
    const giveWord = () => {
      words.push(BigInt.asUintN(WORD_BITS, state).toString(2).padStart(WORD_BITS, '0'));
      state >>= BigInt(WORD_BITS);
    };
    for (const [start, width, bits] of this.#choices.toReversed()) {
      if (state >= (STATE_LIMIT >> bits) * width) giveWord();
      state = ((state / width) << bits) + (state % width) + start;
    }
    while (state > 0n) giveWord();
    return lettersOf(words.reverse().join(''));
  }
}
