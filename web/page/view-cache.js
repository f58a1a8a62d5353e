/** @import { View } from '../runtime/engine.js' */

const MAX_BYTES = 48 * 2 ** 20;
/** What a view is taken to cost beside its picture. */
const OVERHEAD = 2048;
/** Frames that were run in one go have no view of their own, and borrow a neighbour's. */
const NEARBY = [0, -1, 1, -2, 2];

/** @param {View} view */
const sizeOf = (view) => view.picture.buffer.byteLength + OVERHEAD;

/** The latest frames as they looked, to show at once while a heavy scene is still being rewound. */
export class ViewCache {
  /** @type {Map<number, View>} */
  #views = new Map();
  #bytes = 0;

  /** @param {number} frame */
  near(frame) {
    return NEARBY.map((offset) => this.#views.get(frame + offset)).find(Boolean);
  }

  /** @param {number} frame @param {View} view */
  keep(frame, view) {
    this.#drop(frame);
    this.#views.set(frame, view);
    this.#bytes += sizeOf(view);
    for (const oldest of this.#views.keys()) {
      if (this.#bytes <= MAX_BYTES) break;
      this.#drop(oldest);
    }
  }

  /** @param {number} first */
  forgetFrom(first) {
    for (const frame of this.#views.keys()) if (frame >= first) this.#drop(frame);
  }

  /** @param {number} frame */
  #drop(frame) {
    const view = this.#views.get(frame);
    if (view) this.#bytes -= sizeOf(view);
    this.#views.delete(frame);
  }
}
