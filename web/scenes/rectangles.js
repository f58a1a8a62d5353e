import { bounds, overlaps, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: two upright rectangles collide when all four of these are true.
/** @param {Bounds} a @param {Bounds} b */
const conditions = (a, b) => ({
  "A's right is past B's left": compare(a.right, '>', b.left),
  "A's left is before B's right": compare(a.left, '<', b.right),
  "A's bottom is below B's top": compare(a.bottom, '>', b.top),
  "A's top is above B's bottom": compare(a.top, '<', b.bottom),
});

/** @import { Bounds } from 'carom' */

/** A lamp, with its sum. @param {number} left @param {'<' | '>'} sign @param {number} right */
const compare = (left, sign, right) => ({
  text: `${+left.toFixed(1)} ${sign} ${+right.toFixed(1)}`,
  on: sign === '<' ? left < right : left > right,
});

const SPEED = 100;
const RATE = 60;

export default defineScene({
  title: 'The four conditions',
  about: `Two upright rectangles collide when four things are true at
    once: two across, and two up and down. If even one lamp is off,
    there is a gap on that side. y grows downward, so "below" is \`>\`.

    The comparisons are strict, so rectangles that only touch do not
    collide. \`overlaps(a, b)\` asks all four for you. A moves at 100
    pixels a second until you take hold of it; Reset sets it off again.`,
  rate: RATE,
  controls: { pointer: 'Drag either rectangle' },

  setup() {
    const a = { shape: rect(0, 0, 100, 100), x: 10, y: 100 };
    const b = { shape: rect(0, 0, 150, 120), x: 250, y: 120 };
    let moving = true;
    // Counting frames, where adding 100 / 60 each time would gather rounding errors.
    let start = a.x;
    let frames = 0;

    return {
      expose: { a, b },

      handlePointer(input) {
        const held = input.drag([a, b]);
        if (held) [held.x, held.y] = [Math.round(held.x), Math.round(held.y)];
        if (held === a) moving = false;
      },

      update() {
        if (!moving) return;
        a.x = start + (++frames * SPEED) / RATE;
        if (a.x > 400) [a.x, start, frames] = [-100, -100, 0];
      },

      draw(pen) {
        pen.axes();
        const fillAlpha = overlaps(a, b) ? 0.45 : 0;
        pen.shape(a, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha });
        pen.shape(b, { stroke: 'red', width: 2, fill: 'red', fillAlpha });
        pen.text('A', a.x + 10, a.y + 16, { colour: 'blue', size: 18, bold: true });
        pen.text('B', b.x + 128, b.y + 104, { colour: 'red', size: 18, bold: true });
      },

      state: () => ({ x: a.x, colliding: overlaps(a, b) }),

      readouts: () => ({
        ...conditions(bounds(a), bounds(b)),
        Colliding: overlaps(a, b),
      }),
    };
  },
});
