import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outlines, polygon, rect, tilemap } from 'carom';
import { PicturePen } from '../../../web/runtime/pen.js';
import { HEADER, STROKE } from '../../../web/runtime/picture.js';
import { withoutSeams } from '../../../web/runtime/seams.js';

/** Of the lines through flat points. A pair of NaN lifts the pen. */
function lengthOf(points) {
  let length = 0;
  for (let i = 2; i < points.length; i += 2)
    length += Math.hypot(points[i] - points[i - 2], points[i + 1] - points[i - 1]) || 0;
  return length;
}

function strokedLength(placed) {
  const pen = new PicturePen();
  pen.shape(placed, { stroke: 'ink' });
  const picture = pen.finish();
  assert.equal(picture[0], STROKE);
  return lengthOf(picture.subarray(HEADER + 2));
}

test('a tile map is stroked only round its border, however it is placed', () => {
  const tiles = { 2: { shape: polygon([0, 10, 10, 0, 10, 10]) }, 3: { shape: rect(0, 5, 10, 5) } };
  const cells = [2, 1, 3, 1, 1, 1];
  const shape = tilemap({ columns: 3, tileWidth: 10, tileHeight: 10, cells, tiles });
  const border = 10 * Math.SQRT2 + 10 + 5 + 10 + 15 + 30 + 10;
  for (const flipX of [false, true]) {
    for (let angle = 0; angle < 7; angle += 0.25) {
      const length = strokedLength({ shape, x: 200, y: 200, angle, scale: 3, flipX });
      assert.ok(Math.abs(length - 3 * border) < 0.01, `${length} at ${angle}`);
    }
  }
});

test('diamonds lose the edges that they share, and keep those round a hole', () => {
  const diamond = polygon([0, -4, 8, 0, 0, 4, -8, 0]);
  const ring = [0, 1, 2, 3, 5, 6, 7, 8].flatMap((i) => {
    const [column, row] = [i % 3, Math.floor(i / 3)];
    return outlines({ shape: diamond, x: 8 * (column - row), y: 4 * (column + row) });
  });
  const lines = withoutSeams(ring, 0.01);
  const sides = lines.map(({ points }) => Math.round(lengthOf(points) / Math.hypot(8, 4)));
  assert.deepEqual(new Set(sides), new Set([12, 4]));
});
