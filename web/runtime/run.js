/** @import { Sample } from './controls.js' */
/** @import { Game, Scene, SceneFile, Values } from './types.js' */
import { createInputReader } from './input.js';
import { seeded } from './random.js';

/** The share of each new frame in the times shown, which would flicker if they were not smoothed. */
const SMOOTHING = 0.1;

/** @typedef {Awaited<ReturnType<typeof startRun>>} Run */

/**
 * Sets a scene up, at frame 0.
 * @param {Scene} scene
 * @param {Values} values one for each of its parameters
 * @param {readonly SceneFile[]} files
 */
export async function startRun(scene, values, files) {
  const params = { ...values };
  const readInput = createInputReader();
  /** Milliseconds by label. @type {Map<string, number>} */
  const times = new Map();
  /** @type {Map<string, number>} */
  const timesThisFrame = new Map();

  /** @template T @param {string} label @param {() => T} work */
  function timed(label, work) {
    const start = performance.now();
    const result = work();
    timesThisFrame.set(label, (timesThisFrame.get(label) ?? 0) + performance.now() - start);
    return result;
  }

  /** @type {Partial<Game> | undefined} */
  const made = await scene.setup({ params, files, seeded, timed });
  if (typeof made?.update !== 'function' || typeof made.draw !== 'function') {
    throw new Error('setup must return an object with the functions update and draw.');
  }
  const game = /** @type {Game} */ (made);

  return {
    game,
    params,
    times,
    frame: 0,
    /** @param {Sample} sample */
    step(sample) {
      const input = readInput(sample, this.frame);
      game.handlePointer?.(input);
      game.update(input);
      this.frame++;
      for (const [label, time] of timesThisFrame) {
        const shown = times.get(label) ?? time;
        times.set(label, shown + (time - shown) * SMOOTHING);
      }
      timesThisFrame.clear();
    },
    /** Between two frames. @param {Sample} sample */
    point(sample) {
      game.handlePointer?.(readInput(sample, this.frame));
    },
    state: () => game.state?.() ?? {},
    readouts: () => game.readouts?.() ?? game.state?.() ?? {},
  };
}
