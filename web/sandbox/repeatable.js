// Edited code will reach for Math.random and Math.sin, whose results differ between runs or browsers.
import { math } from 'carom';
import { seeded } from '../runtime/random.js';

const unseeded = Math.random;
let random = seeded(0);
let isInRun = false;

export function makeMathRepeatable() {
  Math.random = () => (isInRun ? random() : unseeded());
  for (const name of /** @type {const} */ (['sin', 'cos', 'atan2', 'exp', 'log'])) {
    const native = Math[name];
    Math[name] = (/** @type {number[]} */ ...args) => {
      try {
        return Reflect.apply(math[name], math, args);
      } catch {
        // Carom refuses what has no finite answer, and on those every browser agrees.
        return Reflect.apply(native, Math, args);
      }
    };
  }
}

/** Drawing happens any number of times, so it must not use up the run's numbers. @param {string} request */
export function prepareRandom(request) {
  isInRun = request !== 'view' && request !== 'state' && request !== 'ping';
}

export function restartRandom() {
  random = seeded(0);
}
