import { SIZE } from './scene.js';

/**
 * The controls as one frame sees them. The pointer's button is the key 'pointer'.
 * @typedef {object} Sample
 * @property {string[]} held
 * @property {string[]} pressed those of `held` that went down since the frame before
 * @property {number[]} pointer x, y, startX and startY; empty until it is first used. Then, unless both are 0:
 *   1 if it has left the canvas, and the radius of a fingertip
 */

/** @type {Sample} */
export const AT_REST = { held: [], pressed: [], pointer: [] };

/** Gathers presses and movements as they come, and hands them out a frame at a time. */
export class Controls {
  /** Which devices hold each key, so that letting go of one leaves the others working.
   * @type {Map<string, Set<string>>} */
  #holders = new Map();
  /** @type {Set<string>} */
  #pressed = new Set();
  /** @type {number[]} */
  #pointer = [];
  /** Whether the pointer has done something that no sample has seen. */
  pointerIsNew = false;

  /** Whether anything is down, or has been since the last frame. */
  get isActive() {
    return this.#holders.size + this.#pressed.size > 0;
  }

  /** Whether the pointer has gone down since the last sample. */
  get pointerIsPressed() {
    return this.#pressed.has('pointer');
  }

  /** @param {string} key @param {boolean} down */
  setKey(key, down, device = 'keyboard') {
    const holders = this.#holders.get(key) ?? new Set();
    if (key === 'pointer' && down !== holders.has(device)) this.pointerIsNew = true;
    if (down && holders.size === 0) {
      this.#pressed.add(key);
      const [x = SIZE / 2, y = SIZE / 2] = this.#pointer;
      if (key === 'pointer') this.#pointer = [x, y, x, y, ...this.#pointer.slice(4)];
    }
    if (down) holders.add(device);
    else holders.delete(device);
    if (holders.size > 0) this.#holders.set(key, holders);
    else this.#holders.delete(key);
  }

  /** @param {string} device */
  releaseAll(device) {
    for (const key of this.#holders.keys()) this.setKey(key, false, device);
  }

  /** @param {number} x @param {number} y @param {number} radius of a fingertip */
  point(x, y, radius = 0) {
    const [, , startX = x, startY = y] = this.#pointer;
    this.#pointer = [x, y, startX, startY, ...(radius ? [0, radius] : [])];
    this.pointerIsNew = true;
  }

  /** The mouse has left the canvas. */
  leave() {
    if (this.#pointer.length === 0) return;
    this.#pointer = [...this.#pointer.slice(0, 4), 1, 0];
    this.pointerIsNew = true;
  }

  /** Forgets the taps that no frame has seen. What is still held stays held. */
  dropTaps() {
    for (const key of this.#pressed) if (!this.#holders.has(key)) this.#pressed.delete(key);
  }

  /** @returns {Sample} */
  sample() {
    const pressed = [...this.#pressed].sort();
    const held = [...new Set([...this.#holders.keys(), ...pressed])].sort();
    const { pointer } = this.samplePointer();
    this.#pressed.clear();
    return { held, pressed, pointer };
  }

  /** The pointer alone. Keys wait for the next frame. @returns {Sample} */
  samplePointer() {
    const [pressed, down] = [this.#pressed.delete('pointer'), this.#holders.has('pointer')];
    // A tap is down in this sample, so its release is still to be seen.
    this.pointerIsNew = pressed && !down;
    return {
      held: pressed || down ? ['pointer'] : [],
      pressed: pressed ? ['pointer'] : [],
      pointer: this.#pointer,
    };
  }
}
