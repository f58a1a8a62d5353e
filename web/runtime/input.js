/** @import { Placed } from 'carom' */
/** @import { Sample } from './controls.js' */
/** @import { Input } from './types.js' */
import { distance, point } from 'carom';
import { KEY_NAME } from './describe.js';
import { createGrabber } from './grab.js';
import { quote } from './params.js';
import { SIZE } from './scene.js';

const HANDLE_REACH = 14;
const SHAPE_REACH = 4;

/** How far a point is from a thing's shape, or else from its position.
 * @param {{ x: number, y: number }} thing @param {number} x @param {number} y */
const gapTo = (thing, x, y) =>
  distance(
    { shape: point(), x, y },
    'shape' in thing ? /** @type {Placed} */ (thing) : { shape: point(), x: thing.x, y: thing.y },
  );

/**
 * The first thing under a press. A finger that is on none takes the nearest that it covers.
 * @param {readonly { x: number, y: number }[]} things @param {number} x @param {number} y @param {number} radius
 */
function findPressed(things, x, y, radius) {
  const gaps = things.map((thing) => gapTo(thing, x, y));
  const index = things.findIndex((thing, i) => gaps[i] <= ('shape' in thing ? SHAPE_REACH : HANDLE_REACH));
  return index >= 0 ? index : gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap), radius));
}

/** @param {string} key @param {string[]} keys */
function isAmong(key, keys) {
  if (KEY_NAME.test(key)) return keys.includes(String(key));
  throw new Error(
    `There is no key ${quote(key)}. Use left, right, up, down, space, enter, shift, a to z or 0 to 9.`,
  );
}

/** Makes the function that turns each frame's sample, in order, into a scene's input. */
export function createInputReader() {
  const grab = createGrabber();
  let wasDown = false;
  let grip = { index: -1, dx: 0, dy: 0 };

  /** @param {Sample} sample @param {number} frame @returns {Input} */
  return (sample, frame) => {
    /** @param {string} key */
    const held = (key) => isAmong(key, sample.held);
    /** @param {string} key */
    const pressed = (key) => isAmong(key, sample.pressed);
    const [x = SIZE / 2, y = SIZE / 2, startX = x, startY = y, away = 0, radius = 0] = sample.pointer;
    const down = held('pointer');
    const used = sample.pointer.length > 0;
    const pointer = {
      x,
      y,
      startX,
      startY,
      down,
      used,
      over: used && !away && Math.min(x, y) >= 0 && Math.max(x, y) <= SIZE,
      pressed: pressed('pointer'),
      released: wasDown && !down,
    };
    if (!down && !wasDown) grip.index = -1;
    wasDown = down;

    return {
      frame,
      x: Number(held('right')) - Number(held('left')),
      y: Number(held('down')) - Number(held('up')),
      pointer,
      held,
      pressed,
      grab: (world, options = {}) => grab({ ...pointer, radius }, world, options),
      drag(things) {
        if (pointer.pressed) {
          const index = findPressed(things, startX, startY, radius);
          grip = { index, dx: (things[index]?.x ?? 0) - startX, dy: (things[index]?.y ?? 0) - startY };
        }
        const thing = things[grip.index];
        if (thing) {
          // The pointer may leave the canvas, but what it holds must stay within reach.
          thing.x = Math.min(Math.max(x, 0), SIZE) + grip.dx;
          thing.y = Math.min(Math.max(y, 0), SIZE) + grip.dy;
        }
        return thing;
      },
    };
  };
}
