import { bounds, overlaps, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

const SPEED = 100;
const RATE = 60;

const show = (/** @type {number} */ value) => +value.toFixed(1);

export default defineScene({
  title: 'The four conditions',
  about: `Two upright rectangles collide when four things are true at
    once: two across, and two up and down. If even one lamp is off,
    there is a gap on that side.

    The comparisons are strict, so rectangles that only touch do not
    collide. \`overlaps(a, b)\` asks all four for you.`,
  rate: RATE,
  controls: { pointer: 'Drag either rectangle' },

  setup() {
    const a = { shape: rect(0, 0, 100, 100), x: 10, y: 100 };
    const b = { shape: rect(0, 0, 150, 120), x: 250, y: 120 };
    // Counting frames, where adding 100 / 60 each time would gather rounding errors.
    let start = a.x;
    let frames = 0;

    return {
      expose: { a, b },

      update(input) {
        if (input.drag([a, b]) === a) [start, frames] = [a.x, 0];
        else a.x = start + (++frames * SPEED) / RATE;
        if (a.x > 400) [a.x, start, frames] = [-100, -100, 0];
      },

      draw(pen) {
        const fillAlpha = overlaps(a, b) ? 0.45 : 0;
        pen.shape(a, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha });
        pen.shape(b, { stroke: 'red', width: 2, fill: 'red', fillAlpha });
        pen.text('A', a.x + 10, a.y + 16, { colour: 'blue', size: 18, bold: true });
        pen.text('B', b.x + 128, b.y + 104, { colour: 'red', size: 18, bold: true });
      },

      state: () => ({ x: a.x, colliding: overlaps(a, b) }),

      readouts() {
        const [A, B] = [bounds(a), bounds(b)];
        /** @type {(low: number, high: number) => { text: string, on: boolean }} */
        const less = (low, high) => ({
          text: `${show(low)} < ${show(high)}`,
          on: low < high,
        });
        /** @type {typeof less} */
        const more = (high, low) => ({
          text: `${show(high)} > ${show(low)}`,
          on: high > low,
        });
        return {
          "A's right is past B's left": more(A.right, B.left),
          "A's left is before B's right": less(A.left, B.right),
          "A's bottom is below B's top": more(A.bottom, B.top),
          "A's top is above B's bottom": less(A.top, B.bottom),
          Colliding: overlaps(a, b),
        };
      },
    };
  },
});
