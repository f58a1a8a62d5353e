import assert from 'node:assert/strict';
import { test } from 'node:test';
import { containsPoint, distance, outlines, pixels, point } from 'carom';
import { trace } from 'carom/outlines';
import { seeded } from '../../../web/runtime/random.js';
import { refuses } from '../api/helpers.mjs';
import { assertCovers, edges } from '../levels/maps.mjs';

function paint(width, height, alphaAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++) data[4 * i + 3] = alphaAt(i % width, Math.floor(i / width));
  return { width, height, data };
}
const mask = (width, height, isOpaque) => paint(width, height, (x, y) => 255 * isOpaque(x, y));
const cornerCounts = (shape) => outlines(shape).map(({ points }) => points.length / 2);

test('a block keeps its corners, and a staircase becomes one slope', () => {
  const block = trace(mask(20, 20, (x, y) => x >= 3 && y < 9));
  assert.deepEqual([edges(block), cornerCounts(block)], [[3, 0, 20, 9], [4]]);
  assert.deepEqual(cornerCounts(trace(mask(40, 40, (x, y) => y >= x))), [3]);
});

test('holes and separate parts are kept', () => {
  const radius = (x, y) => Math.hypot(x - 20, y - 20);
  const target = trace(mask(40, 40, (x, y) => radius(x, y) < 5 || Math.abs(radius(x, y) - 15) < 3));
  assertCovers(
    target,
    [
      [20, 20],
      [35, 20],
    ],
    [
      [29, 20],
      [1, 1],
    ],
  );
  assert.equal(outlines(target).length, 3);
});

test('a speck, a hair and a thin wall survive any tolerance', () => {
  for (const tolerance of [1, 3, 100]) {
    assertCovers(
      trace(
        mask(3, 3, (x, y) => x === 1 && y === 1),
        { tolerance },
      ),
      [[1.5, 1.5]],
      [[0.5, 0.5]],
    );
    assert.deepEqual(
      edges(
        trace(
          mask(30, 3, (_, y) => y === 1),
          { tolerance },
        ),
      ),
      [0, 1, 30, 2],
    );
    const hoop = trace(
      mask(60, 60, (x, y) => Math.abs(Math.hypot(x - 30, y - 30) - 25) < 0.8),
      { tolerance },
    );
    assert.deepEqual([hoop.kind, outlines(hoop).length], ['polygon', 2]);
  }
});

test('any image is traced within the tolerance, and exactly with none', () => {
  const random = seeded(3);
  for (let round = 0; round < 200; round++) {
    const [tolerance, share, grain] = [[0, 0.6, 1, 2.5][round % 4], 0.2 + 0.6 * random(), 1 + (round % 3)];
    const blocks = Array.from({ length: 256 }, (_, i) => i === 0 || random() < share);
    const isOpaque = (x, y) => blocks[16 * Math.floor(y / grain) + Math.floor(x / grain)];
    const image = mask(16, 16, isOpaque);
    const [shape, exact] = [trace(image, { tolerance }), pixels(image)];
    for (let i = 0; i < 256; i++) {
      const [x, y] = [(i % 16) + 0.5, (i >> 4) + 0.5];
      if (containsPoint(shape, x, y) === isOpaque(x, y)) continue;
      for (const other of [shape, exact]) {
        assert.ok(
          Math.abs(distance({ shape: point(), x, y }, other)) <= tolerance + 1e-9,
          `round ${round} at ${x}, ${y}`,
        );
      }
    }
  }
});

test('the threshold says what is opaque', () => {
  const fade = paint(4, 2, (x) => [255, 128, 127, 1][x]);
  assert.deepEqual(
    [undefined, 1, 255].map((threshold) => edges(trace(fade, { threshold }))[2]),
    [2, 4, 1],
  );
});

test('bad images and options are refused by name, and so is noise past the limits', () => {
  const dot = mask(1, 1, () => true);
  refuses(() => trace(null), 'INVALID_ARGUMENT', 'image');
  refuses(() => trace({ ...dot, width: 2 }), 'INVALID_ARGUMENT', 'data');
  refuses(() => trace(dot, { threshold: 256 }), 'INVALID_ARGUMENT', 'threshold');
  refuses(() => trace(dot, { tolerance: -1 }), 'INVALID_ARGUMENT', 'tolerance');
  refuses(() => trace(dot, { alpha: 1 }), 'UNKNOWN_OPTION', 'alpha');
  refuses(() => trace(mask(2, 2, () => false)), 'EMPTY_SHAPE', 'threshold');
  const specks = (side) => mask(side, side, (x, y) => x % 2 && y % 2);
  refuses(() => trace(specks(200)), 'LIMIT', '20000 points');
  refuses(() => trace(specks(1100)), 'LIMIT', 'corners');
});
