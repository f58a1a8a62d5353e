import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as carom from 'carom';
import { image, near, refuses } from './helpers.mjs';

const { World, bounds, box, chain, circle, compound, containsPoint, curve, distance, halfPlane } = carom;
const { outlines, pixels, point, polygon, raycast, rect, region, tilemap } = carom;

const sides = (placed) => Object.values(bounds(placed));
const tiles = (more) => tilemap({ columns: 2, tileWidth: 10, tileHeight: 8, cells: [1, 0, 0, 2], ...more });

const SAMPLES = {
  point: [() => point(), [0, 0, 0, 0]],
  circle: [() => circle(5), [-5, -5, 5, 5]],
  box: [() => box(4, 6, { radius: 1 }), [-2, -3, 2, 3]],
  ellipse: [() => carom.ellipse(4, 2), [-4, -2, 4, 2]],
  capsule: [() => carom.capsule(4, 10), [-2, -5, 2, 5]],
  rect: [() => rect(1, 2, 3, 4), [1, 2, 4, 6]],
  segment: [() => carom.segment(1, 2, 3, -4), [1, -4, 3, 2]],
  chain: [() => chain([0, 0, 5, 1, 2, 7], { loop: true }), [0, 0, 5, 7]],
  polygon: [() => polygon([0, 0, 8, 0, 4, 2, 0, 6]), [0, 0, 8, 6]],
  halfPlane: [() => halfPlane(0, 3, 1, 3), [-Infinity, 3, Infinity, Infinity]],
  region: [() => region([halfPlane(0, 3, 1, 3), halfPlane(2, 0, 2, 1)]), [-Infinity, 3, 2, Infinity]],
  pixels: [() => pixels(image('#.', '.#', '.#')), [0, 0, 2, 3]],
  compound: [() => compound([circle(1), { shape: box(2, 2), x: 9, scale: 2 }]), [-1, -2, 11, 2]],
  tilemap: [() => tiles({ firstColumn: -1, firstRow: 2 }), [-10, 16, 10, 32]],
};

for (const [kind, [make, expected]] of Object.entries(SAMPLES)) {
  test(`${kind}() makes a frozen shape of that kind and size`, () => {
    const shape = make();
    assert.ok(shape instanceof carom.Shape && Object.isFrozen(shape));
    assert.equal(shape.kind, kind);
    assert.deepEqual(sides(shape), expected);
  });
}

test('every kind of shape still works after the core has dropped its copy', () => {
  const shapes = Object.values(SAMPLES).map(([make]) => make());
  const world = new World();
  world.add(SAMPLES.polygon[0]());
  const loaded = World.load(world.save()).bodyAt(0).shape;
  const nested = compound([compound([shapes[8], shapes[11]]), tiles({ tiles: { 2: { shape: shapes[7] } } })]);
  const all = [...shapes, loaded, nested];
  const drawings = () =>
    all.map((shape) => outlines(shape, { within: { left: -50, right: 50, bottom: 50 } }));
  const before = drawings();
  for (let i = 0; i < 150_000; i++) circle(i);
  assert.deepEqual(outlines(nested), before.at(-1));
  assert.deepEqual(drawings(), before);
});

test('a shape does not change when the arrays that made it do', () => {
  const [points, cells, picture, part] = [
    [0, 0, 4, 0, 0, 4],
    [1, 1],
    image('##'),
    { shape: circle(1), x: 5 },
  ];
  const shapes = [polygon(points), tiles({ cells }), pixels(picture), compound([part])];
  const before = shapes.map((shape) => outlines(shape));
  points[2] = cells[0] = picture.data[3] = part.x = 0;
  for (let i = 0; i < 150_000; i++) circle(i);
  assert.deepEqual(
    shapes.map((shape) => outlines(shape)),
    before,
  );
});

test('points may be pairs, objects, a flat array or a typed array', () => {
  const flat = [0, 0, 40, 0, 0, 30];
  const pairs = [0, 2, 4].map((i) => flat.slice(i, i + 2));
  for (const points of [flat, Float32Array.from(flat), pairs, pairs.map(([x, y]) => ({ x, y }))]) {
    assert.equal(distance({ shape: circle(5), x: 100, y: 100 }, polygon(points)), 111);
  }
});

test('a polygon has holes', () => {
  const frame = polygon([0, 0, 9, 0, 9, 9, 0, 9], { holes: [[3, 3, 6, 3, 6, 6, 3, 6]] });
  assert.deepEqual([containsPoint(frame, 1, 1), containsPoint(frame, 4, 4)], [true, false]);
});

test('a crossing names both edges with their points', () => {
  refuses(
    () => polygon([0, 0, 10, 10, 10, 0, 0, 10]),
    'SELF_CROSSING',
    'edge 0 of points from (0, 0) to (10, 10)',
    'edge 2 of points from (10, 0) to (0, 10)',
  );
  const square = [0, 0, 9, 0, 9, 9, 0, 9];
  refuses(() => polygon(square, { holes: [[3, 3, 12, 4, 3, 6]] }), 'SELF_CROSSING', 'of holes[0]', '(12, 4)');
  refuses(() => polygon(square, { holes: [[20, 0, 22, 0, 20, 2]] }), 'SELF_CROSSING', 'holes[0]', 'outside');
});

test('a pixel is opaque from alpha 128, or from the threshold', () => {
  const picture = { width: 3, height: 1, data: [0, 0, 0, 127, 0, 0, 0, 128, 0, 0, 0, 200] };
  const lefts = [undefined, { threshold: 1 }, { threshold: 200 }].map(
    (options) => bounds(pixels(picture, options)).left,
  );
  assert.deepEqual(lefts, [1, 0, 2]);
});

test('tiles may be an object, an array or a Map, with ids up to 2^32 - 1', () => {
  const half = { shape: rect(0, 4, 10, 4) };
  const most = 2 ** 32 - 1;
  const maps = [
    [2, tiles({ tiles: { 2: half } })],
    [2, tiles({ tiles: [null, undefined, half], cells: Int16Array.of(1, 0, 0, 2) })],
    [
      300,
      tiles({
        tiles: new Map([
          [300, half],
          [1, {}],
        ]),
        cells: Float64Array.of(1, 0, 0, 300),
      }),
    ],
    [most, tiles({ tiles: { [most]: half }, cells: [1, 0, 0, most] })],
  ];
  for (const [id, map] of maps) {
    const { point, tile } = raycast(map, 15, 0, 0, 16);
    assert.deepEqual({ point, tile }, { point: { x: 15, y: 12 }, tile: { column: 1, row: 1, id } });
  }
});

test('a body may be part of a compound, where it stands and with its edits', () => {
  const world = new World();
  const parent = world.add(point(), { x: 100 });
  const body = world.add(pixels(image('###')), { parent, y: 5 });
  body.setPixel(1, 0, false);
  const copy = compound([body]);
  body.setPixel(0, 0, false);
  assert.deepEqual(
    [100.5, 101.5, 102.5].map((x) => containsPoint(copy, x, 5.5)),
    [true, false, true],
  );
});

test('a curve stays within its tolerance, with more points only where it bends', () => {
  const paths = [
    (t) => ({ x: 400 * t, y: 1600 * t * (1 - t) }),
    (t) => ({ x: 400 * t, y: 20 * Math.sin(64 * Math.PI * t) }),
    (t) => ({ x: 400 * t, y: 300 * Math.abs(t - 0.3) }),
  ];
  for (const at of paths) {
    for (const tolerance of [1, 0.02]) {
      const line = chain(curve(at, { tolerance }));
      for (let t = 0; t <= 1; t += 1 / 4999)
        assert.ok(distance({ shape: point(), ...at(t) }, line) <= tolerance);
    }
  }
  assert.ok(curve(paths[2], { tolerance: 0.001 }).length < 50);
});

test('a closed curve ends exactly where it starts, and makes a polygon', () => {
  const points = curve((t) => [50 * Math.cos(2 * Math.PI * t), 50 * Math.sin(2 * Math.PI * t)]);
  assert.deepEqual(points.at(-1), points[0]);
  near(distance(point(), polygon(points)), -50, 0.1);
});

test('a centred shape refuses a position, but can be mapped over a list', () => {
  refuses(() => point(3, 4), 'INVALID_ARGUMENT', 'point() takes no position');
  refuses(() => circle(10, 20, 5), 'INVALID_ARGUMENT', 'circle(radius) takes no position');
  refuses(() => carom.ellipse(10, 20, 5, 3), 'INVALID_ARGUMENT', 'ellipse(radiusX, radiusY) takes no');
  refuses(() => carom.capsule(10, 20, 5, 9), 'INVALID_ARGUMENT', 'capsule(width, height) takes no');
  for (const discs of [[1, 2].map(circle), Array.from([1, 2], circle)]) {
    assert.deepEqual(
      discs.map((disc) => bounds(disc).right),
      [1, 2],
    );
  }
});
