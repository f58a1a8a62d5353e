/** Seconds. After a stall a scene catches up on this much at most, and spends no longer than that on it. */
const MAX_DEBT = 0.25;
const MAX_WORK = 0.05;

/** Says how many fixed frames are due, whatever the display's rate. */
export class Pacer {
  /** @type {number | undefined} */
  #lastTime;
  #debt = 0;
  #frameCost = 0;

  stop() {
    this.#lastTime = undefined;
  }

  /** @param {number} time in milliseconds @param {number} rate frames a second */
  take(time, rate) {
    // Starting half a frame in keeps a display's jitter away from the edge between two frames.
    if (this.#lastTime === undefined) this.#debt = 0.5;
    else
      this.#debt = Math.min(
        this.#debt + (Math.max(time - this.#lastTime, 0) * rate) / 1000,
        1 + MAX_DEBT * rate,
      );
    this.#lastTime = time;
    const frames = Math.min(Math.floor(this.#debt), Math.ceil(MAX_WORK / this.#frameCost));
    this.#debt -= frames;
    return frames;
  }

  /** @param {number} frames @param {number} milliseconds */
  spent(frames, milliseconds) {
    this.#frameCost = milliseconds / 1000 / frames;
  }
}
