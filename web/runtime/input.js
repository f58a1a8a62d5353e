/** @import { Placed } from 'carom' */
/** @import { Sample } from './controls.js' */
/** @import { Input } from './types.js' */
import { distance, point } from 'carom';
import { SIZE } from './scene.js';

const HANDLE_REACH = 14;
const SHAPE_REACH = 4;

/** @param {{ x: number, y: number }} thing @param {number} x @param {number} y */
function isGrabbed(thing, x, y) {
  if ('shape' in thing)
    return distance({ shape: point(), x, y }, /** @type {Placed} */ (thing)) <= SHAPE_REACH;
  const [dx, dy] = [thing.x - x, thing.y - y];
  return dx * dx + dy * dy <= HANDLE_REACH * HANDLE_REACH;
}

/** Makes the function that turns each frame's sample, in order, into a scene's input. */
export function createInputReader() {
  let wasDown = false;
  let grip = { index: -1, dx: 0, dy: 0 };

  /** @param {Sample} sample @param {number} frame @returns {Input} */
  return (sample, frame) => {
    /** @param {string} key */
    const held = (key) => sample.held.includes(key);
    /** @param {string} key */
    const pressed = (key) => sample.pressed.includes(key);
    const [x = SIZE / 2, y = SIZE / 2, startX = x, startY = y] = sample.pointer;
    const down = held('pointer');
    const used = sample.pointer.length > 0;
    const pointer = {
      x,
      y,
      startX,
      startY,
      down,
      used,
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
      drag(things) {
        if (pointer.pressed) {
          const index = things.findIndex((thing) => isGrabbed(thing, startX, startY));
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
