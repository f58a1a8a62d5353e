// Writes choices as text, each in as many bits as its odds deserve (rANS). unpack.c reads them back.

const DIGIT_BITS = 6n;
const DIGITS_AT_ONCE = 6;
const LEAST_STATE = 1n << 24n;
const STATE_LIMIT = LEAST_STATE << (DIGIT_BITS * BigInt(DIGITS_AT_ONCE));
const FIRST_DIGIT = '('.charCodeAt(0);
const BACKSLASH = '\\'.charCodeAt(0);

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
    const letters = [];
    let state = LEAST_STATE;
    const giveDigits = () => {
      for (let i = 0; i < DIGITS_AT_ONCE; i++, state >>= DIGIT_BITS) {
        const letter = FIRST_DIGIT + Number(state % (1n << DIGIT_BITS));
        letters.push(letter < BACKSLASH ? letter : letter + 1);
      }
    };
    for (const [start, width, bits] of this.#choices.toReversed()) {
      if (state >= (STATE_LIMIT >> bits) * width) giveDigits();
      state = ((state / width) << bits) + (state % width) + start;
    }
    while (state > 0n) giveDigits();
    return Buffer.from(letters.reverse()).toString();
  }
}
