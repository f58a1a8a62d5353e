import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as carom from 'carom';
import { near } from './helpers.mjs';

const { World, bounds, box, circle, contact, distance, math, outlines, overlaps, raycast, rect, sweep } =
  carom;

const square = rect(0, 0, 10, 10);
const at = (x, y = 0) => ({ shape: square, x, y });
const map = carom.tilemap({ columns: 2, tileWidth: 10, tileHeight: 10, cells: [0, 7] });

test('touching is not overlapping, and distance has a sign', () => {
  const answers = [8, 10, 13].map((x) => [
    overlaps(at(x), square),
    carom.boundsOverlap(at(x), square),
    distance(at(x), square),
  ]);
  assert.deepEqual(answers, [
    [true, true, -2],
    [false, false, 0],
    [false, false, 3],
  ]);
  assert.equal(contact(at(10), square), null);
});

test('contact and closestPoints give plain objects with no negative zero', () => {
  const disc = { shape: circle(2), x: -1, y: 5 };
  assert.deepEqual(contact(disc, square), { normal: { x: -1, y: 0 }, depth: 1, point: { x: 0, y: 5 } });
  assert.deepEqual(carom.closestPoints({ ...disc, x: -5 }, square), {
    a: { x: -3, y: 5 },
    b: { x: 0, y: 5 },
    distance: 3,
    normal: { x: -1, y: 0 },
  });
});

test('a hit has a tile only on a tile map', () => {
  const hit = { time: 0.5, point: { x: 10, y: 5 }, normal: { x: -1, y: 0 }, inside: false };
  assert.deepEqual(raycast(at(10), 0, 5, 20, 0), hit);
  assert.deepEqual(sweep({ shape: circle(2), y: 5 }, 16, 0, map), {
    ...hit,
    tile: { column: 1, row: 0, id: 7 },
  });
  assert.equal(raycast(square, 5, 5, 20, 0).inside, true);
  assert.equal(raycast(square, 10, 5, 20, 0), null);
});

test('an out object is filled and returned, keeps its parts, and is left alone by a miss', () => {
  const out = {};
  assert.equal(contact(at(8), square, out), out);
  const { normal } = out;
  assert.deepEqual(contact(at(0, 7), square, out), contact(at(0, 7), square));
  assert.equal(out.normal, normal);
  assert.equal(contact(at(50), square, out), null);
  assert.equal(out.depth, 3);
});

test('an out object keeps no tile or body of an earlier hit', () => {
  const world = new World();
  const body = world.add(map);
  const out = world.raycast(0, 5, 20, 0, undefined, {});
  assert.deepEqual([out.body === body, out.tile.id], [true, 7]);
  raycast(at(10), 0, 5, 20, 0, out);
  assert.deepEqual([out.body, out.tile], [undefined, undefined]);
});

test('a placed shape is mirrored, scaled, turned and moved, and may carry keys of its own', () => {
  const placed = { shape: square, flipX: true, scale: 2, angle: Math.PI / 2, x: 100, y: 50, name: 'crate' };
  assert.deepEqual(carom.toGlobal(placed, 3, 1), { x: 98, y: 44 });
  assert.deepEqual(carom.toLocal(placed, 98, 44), { x: 3, y: 1 });
  assert.deepEqual(bounds(placed), { left: 80, top: 30, right: 100, bottom: 50 });
});

test('a body is a placed shape that stands where its parents put it', () => {
  const world = new World();
  const parent = world.add(circle(1), { x: 100, angle: Math.PI / 2 });
  const child = world.add(box(4, 2), { parent, x: 10 });
  assert.deepEqual(bounds(child), { left: 99, top: 8, right: 101, bottom: 12 });
  assert.deepEqual(carom.toGlobal(child, 1, 0), { x: 100, y: 11 });
  assert.equal(distance(child, parent), 7);
});

test('the getters of a placed shape may call the library', () => {
  const follower = {
    get shape() {
      for (let i = 0; i < 80_000; i++) circle(i);
      return circle(1);
    },
    get x() {
      return bounds(at(20)).left;
    },
  };
  assert.equal(distance(circle(4), follower), 15);
  assert.equal(distance(follower, circle(4)), 15);
});

test('outlines are flat points in world space', () => {
  assert.deepEqual(outlines({ shape: carom.chain([0, 0, 5, 0, 5, 5]), x: 1 }), [
    { points: [1, 0, 6, 0, 6, 5], closed: false },
  ]);
  const [coarse, fine] = [1, 0.01].map((tolerance) => outlines(circle(50), { tolerance })[0]);
  assert.ok(coarse.closed && fine.points.length > 5 * coarse.points.length);
});

test('math agrees with Math, and is exact at right angles', () => {
  for (const name of ['sin', 'cos', 'exp', 'log']) near(math[name](0.7), Math[name](0.7), 1e-15);
  near(math.atan2(1, -2), Math.atan2(1, -2), 1e-15);
  assert.deepEqual([math.sin(-Math.PI), math.cos(Math.PI / 2)], [0, 0]);
});

test('the way out may run along a face that only rounding has tilted', () => {
  for (const depth of [-4e-14, -2e-14, 0, 2e-14]) {
    const corner = carom.compound([
      { shape: box(22, 22), y: -23 + depth, angle: 9e-15 },
      { shape: box(32, 32), x: 27.75 },
    ]);
    const way = contact({ shape: box(24, 24) }, { shape: corner });
    near(way.depth, 0.25);
    near(way.normal.x, -1);
  }
});
