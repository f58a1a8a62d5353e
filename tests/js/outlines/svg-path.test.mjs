import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bounds, containsPoint, distance, outlines, point, polygon } from 'carom';
import { svgPath } from 'carom/outlines';
import { seeded } from '../../../web/runtime/random.js';
import { near, refuses } from '../api/helpers.mjs';
import { assertCovers, edges } from '../levels/maps.mjs';

const gap = (shape, x, y) => Math.abs(distance({ shape: point(), x, y }, shape));
const FINE = { tolerance: 1e-4 };

test('every way to write one path gives one shape', () => {
  for (const ways of [
    ['M1 1L5 1L5 4L1 4Z', 'm1,1 4,0 0,3-4,0', 'M1 1H5V4H1z', '\r\n M 1e0 .1e1\th4v3h-4 z ', 'M1 1V4H5V1L1 1'],
    ['M0 0C0 4 4 4 4 0C4 -4 8 -4 8 0', 'M0 0c0 4 4 4 4 0s4-4 4 0'],
    ['M0 0Q2 4 4 0Q6 -4 8 0', 'M0 0q2 4 4 0t4 0'],
    ['M0 0A4 4 0 0 1 8 0', 'M0 0a4 4 0 018 0', 'M0 0a-1 1 0 0 1 8 0'],
    ['M5 5h4v4zM5 5h-4v-4z', 'M5 5h4v4zh-4v-4z', 'M5 5h4v4zm0 0h-4v-4'],
  ]) {
    for (const d of ways) assert.deepEqual(outlines(svgPath(d)), outlines(svgPath(ways[0])), d);
  }
});

test('the flags of an arc choose among its four arcs, and with no radius it is a line', () => {
  for (const [flags, top, bottom] of [
    ['0 0', 0, 2],
    ['0 1', -2, 0],
    ['1 0', 0, 8],
    ['1 1', -8, 0],
  ]) {
    const found = bounds(svgPath(`M0 0A5 5 0 ${flags} 8 0`, FINE));
    near([found.top, found.bottom], [top, bottom], 1e-4);
  }
  assert.deepEqual(edges(svgPath('M0 0A0 5 0 0 1 8 0A5 5 0 1 1 8 0V3')), [0, 0, 8, 3]);
});

test('curves are followed within the tolerance', () => {
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  const onEllipse = (t, [u, v] = [90 * Math.cos(5 * t), 20 * Math.sin(5 * t)]) => [
    u * cos - v * sin,
    u * sin + v * cos,
  ];
  for (const [d, at] of [
    ['M0 0Q50 200 100 0', (t) => [100 * t, 400 * t * (1 - t)]],
    ['M0 0C0 100 100 100 100 0', (t) => [100 * t * t * (3 - 2 * t), 300 * t * (1 - t)]],
    [`M${onEllipse(0)}A90 20 30 1 1 ${onEllipse(1)}`, onEllipse],
  ]) {
    for (const tolerance of [1, 0.1, 0.001]) {
      const shape = svgPath(d, { tolerance });
      const worst = Math.max(...Array.from({ length: 301 }, (_, i) => gap(shape, ...at(i / 300))));
      assert.ok(worst <= tolerance * (1 + 1e-9) && worst > tolerance / 10, `${d} strays by ${worst}`);
    }
  }
  assert.ok(containsPoint(svgPath('M-.01 0a.01 .01 0 0 0 .02 0a.01 .01 0 0 0-.02 0'), 0, 0.005));
});

test('the fill rule says what is a hole, and an island in one is a part of its own', () => {
  const nested = (inner) => `M0 0H9V9H0z${inner}M4 4H5V5H4z`;
  const [ring, gapIn, island] = [
    [1, 1],
    [3, 3],
    [4.5, 4.5],
  ];
  assertCovers(svgPath(nested('M2 2H7V7H2z')), [ring, gapIn, island], []);
  assertCovers(svgPath(nested('M2 2H7V7H2z'), { fill: 'evenodd' }), [ring, island], [gapIn]);
  assertCovers(svgPath(nested('M2 2V7H7V2z')), [ring, island], [gapIn]);
  assert.deepEqual([svgPath(nested('')).kind, svgPath(nested('M2 2V7H7V2z')).kind], ['polygon', 'compound']);
});

function windingAt(rings, x, y) {
  const crossings = rings.flatMap((ring) =>
    ring.map(([bx, by], i) => {
      const [ax, ay] = ring.at(i - 1);
      return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay) ? Math.sign(by - ay) : 0;
    }),
  );
  return crossings.reduce((sum, way) => sum + way);
}

// On so small a lattice, edges touch and lie on each other in every way. Turning it adds rounding to that.
test('any tangle is filled by its winding numbers', () => {
  const random = seeded(1);
  const below = (count) => Math.floor(random() * count);
  for (let round = 0; round < 3000; round++) {
    const [angle, scale] = [round % 3 ? 0 : 6 * random(), round % 3 === 1 ? 1 : 0.37];
    const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
    const place = (x, y) => [5 + x * cos - y * sin, x * sin + y * cos];
    const rings = Array.from({ length: 1 + below(3) }, () =>
      Array.from({ length: 3 + below(9) }, () => place(below(6), below(6))),
    );
    const d = `${rings.map((ring) => `M${ring.join(' ')}z`).join('')}M20 0h1v1z`;
    const fill = round % 2 ? 'evenodd' : 'nonzero';
    const shape = svgPath(d, { fill });
    for (let probe = 0; probe < 30; probe++) {
      const [x, y] = place(5 * random(), 5 * random());
      const winding = windingAt(rings, x, y);
      assert.equal(
        containsPoint(shape, x, y),
        (round % 2 ? winding % 2 : winding) !== 0,
        `${fill} ${d} at ${x}, ${y}`,
      );
    }
  }
});

test('subpaths that abut have no seam', () =>
  near(gap(svgPath('M0 0h.3v9H0zM.1 0m.2 0h9v9h-9z'), 0.3, 4), 0.3));

test('an outline that closes with rounding noise is taken, by polygon too', () => {
  const points = [
    [30, 7],
    [50, 8],
    [30, 27],
    [10, 8],
    [30 + 2e-14, 7],
  ];
  for (const shape of [polygon(points), svgPath(`M${points.join(' ')}z`)]) {
    assertCovers(
      shape,
      [
        [30, 7.1],
        [49, 8.1],
      ],
      [[30, 6.9]],
    );
  }
});

test('bad paths and options are refused by name', () => {
  refuses(() => svgPath(7), 'INVALID_ARGUMENT', 'd is 7');
  for (const d of ['<svg/>', 'L1 1', 'M0 0L5', 'M0 0L5 5 5 0X', 'M0 0A1 1 0 2 0 5 5', 'M0 0R1 2 3 4']) {
    refuses(() => svgPath(d), 'INVALID_ARGUMENT', 'd attribute');
  }
  refuses(() => svgPath('M0 0H9V1e999'), 'INVALID_ARGUMENT', 'Infinity');
  for (const d of ['', 'M0 0', 'M0 0L9 9', 'M0 0h1v1zM0 0l1 1v-1z'])
    refuses(() => svgPath(d), 'EMPTY_SHAPE', 'fills nothing');
  refuses(() => svgPath('M0 0H9V9', { fill: 'red' }), 'INVALID_ARGUMENT', 'fill', 'evenodd');
  refuses(() => svgPath('M0 0H9V9', { tolerance: 0 }), 'INVALID_ARGUMENT', 'tolerance');
  refuses(() => svgPath('M0 0H9V9', { tolerence: 1 }), 'UNKNOWN_OPTION', 'tolerance');
});

test('a path past a limit is refused', () => {
  refuses(() => svgPath('M0 0H9V1e10'), 'LIMIT', '1e9');
  refuses(() => svgPath(' '.repeat(4_000_001)), 'LIMIT', 'd.length');
  refuses(() => svgPath('M0 0Q5 9 9 0', { tolerance: 1e-300 }), 'LIMIT', '20000 points', 'tolerance');
  refuses(() => svgPath(`M0 0${'l1 1 1-1'.repeat(5001)}v-1H0`), 'LIMIT', '10000 points');
  const random = seeded(2);
  refuses(() => svgPath(`M${Array.from({ length: 2000 }, () => 99 * random())}`), 'LIMIT', 'crosses');
});
