// A picture is one Float32Array of records, in canvas coordinates: [kind, length, colour, alpha, ...rest],
// where `length` counts `rest`. In a list of points, a pair of NaN lifts the pen.

/** Each kind of record, with what its `rest` holds. */
export const FILL = 1; // points, in closed loops
export const STROKE = 2; // width, dash, points
export const DISCS = 3; // x, y and radius of each
export const SQUARES = 4; // x, y and half the width of each
export const RING = 5; // x, y, radius, width
export const TEXT = 6; // x, y, size, anchor (0 left to 1 right), bold, mono, UTF-16 code units

export const HEADER = 4;
export const MAX_PICTURE = 2 ** 21;
export const MAX_TEXT = 200;

/** A record's colour is 0xrrggbb, or -1 - i for the name at i here. */
export const COLOUR_NAMES = [
  'paper',
  'faint',
  'grey',
  'ink',
  'blue',
  'red',
  'green',
  'amber',
  'violet',
  'teal',
];

/** @param {string} colour */
function encodeColour(colour) {
  const index = COLOUR_NAMES.indexOf(colour);
  if (index >= 0) return -1 - index;
  if (/^#[\da-f]{6}$/i.test(colour)) return parseInt(colour.slice(1), 16);
  if (/^#[\da-f]{3}$/i.test(colour)) return parseInt(colour.slice(1).replace(/./g, '$&$&'), 16);
  throw new Error(`There is no colour “${colour}”. Use #rrggbb or one of ${COLOUR_NAMES.join(', ')}.`);
}

export class PictureWriter {
  #numbers = new Float32Array(4096);
  #length = 0;
  #record = -1;

  /** @param {number} kind @param {string} colour @param {number} alpha */
  begin(kind, colour, alpha) {
    const code = encodeColour(colour);
    this.#close();
    this.#record = this.#length;
    this.pair(kind, 0);
    this.pair(code, alpha);
  }

  /** @param {number} value */
  add(value) {
    if (this.#length === this.#numbers.length) this.#grow();
    this.#numbers[this.#length++] = value;
  }

  /** @param {number} first @param {number} second */
  pair(first, second) {
    this.add(first);
    this.add(second);
  }

  /** Returns the picture and starts an empty one. */
  finish() {
    this.#close();
    const picture = this.#numbers.slice(0, this.#length);
    this.#length = 0;
    return picture;
  }

  #close() {
    if (this.#record >= 0) this.#numbers[this.#record + 1] = this.#length - this.#record - HEADER;
    this.#record = -1;
  }

  #grow() {
    if (this.#length >= MAX_PICTURE) {
      throw new Error('The scene draws too much in one frame. For many small shapes, use pen.dots.');
    }
    const larger = new Float32Array(this.#length * 2);
    larger.set(this.#numbers);
    this.#numbers = larger;
  }
}
