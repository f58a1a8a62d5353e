import { SIZE } from './scene.js';

/**
 * The controls as one frame sees them. The pointer's button is the key 'pointer'.
 * @typedef {object} Sample
 * @property {string[]} held
 * @property {string[]} pressed those of `held` that went down since the frame before
 * @property {number[]} pointer x, y, startX and startY; empty until it is first used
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

  /** Whether anything is down, or has been since the last frame. */
  get isActive() {
    return this.#holders.size + this.#pressed.size > 0;
  }

  /** @param {string} key @param {boolean} down */
  setKey(key, down, device = 'keyboard') {
    const holders = this.#holders.get(key) ?? new Set();
    if (down && holders.size === 0) {
      this.#pressed.add(key);
      const [x = SIZE / 2, y = SIZE / 2] = this.#pointer;
      if (key === 'pointer') this.#pointer = [x, y, x, y];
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

  /** @param {number} x @param {number} y */
  point(x, y) {
    const [, , startX = x, startY = y] = this.#pointer;
    this.#pointer = [x, y, startX, startY];
  }

  /** Forgets the taps that no frame has seen. What is still held stays held. */
  dropTaps() {
    for (const key of this.#pressed) if (!this.#holders.has(key)) this.#pressed.delete(key);
  }

  /** @returns {Sample} */
  sample() {
    const pressed = [...this.#pressed].sort();
    this.#pressed.clear();
    return {
      held: [...new Set([...this.#holders.keys(), ...pressed])].sort(),
      pressed,
      pointer: this.#pointer,
    };
  }
}
