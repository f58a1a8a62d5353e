/** @import { Pen } from './types.js' */
import { SIZE } from './scene.js';

const SPACING = 100;
const TICK = 6;
const LINE = /** @type {const} */ ({ stroke: 'grey', width: 1.5 });
const NUMBER = /** @type {const} */ ({ colour: 'grey', size: 13 });
const NAME = /** @type {const} */ ({ colour: 'ink', size: 15, bold: true });

/** Shows that x grows to the right and y downward, from the top left corner. @param {Pen} pen */
export function drawAxes(pen) {
  pen.text('0', TICK, 14, NUMBER);
  for (let at = SPACING; at < SIZE; at += SPACING) {
    pen.line(at, 0, at, TICK, LINE);
    pen.text(String(at), at, 16, { ...NUMBER, align: 'centre' });
    pen.line(0, at, TICK, at, LINE);
    pen.text(String(at), TICK + 3, at, NUMBER);
  }
  pen.text('x', SIZE - 52, 14, NAME);
  pen.arrow(SIZE - 38, 15, SIZE - 6, 15, 'ink');
  pen.text('y', 10, SIZE - 52, NAME);
  pen.arrow(14, SIZE - 38, 14, SIZE - 6, 'ink');
}
