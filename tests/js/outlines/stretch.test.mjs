import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  World,
  box,
  capsule,
  circle,
  compound,
  ellipse,
  halfPlane,
  pixels,
  polygon,
  raycast,
  rect,
  tilemap,
} from 'carom';
import { stretch } from 'carom/outlines';
import { image, near, refuses } from '../api/helpers.mjs';
import { assertCovers } from '../levels/maps.mjs';

function hashOf(shape) {
  const world = new World();
  world.add(shape);
  return world.hash();
}

test('where a constructor can make the result, it is just that shape', () => {
  for (const [shape, scales, expected] of [
    [circle(5), [2, -3], ellipse(10, 15)],
    [ellipse(2, 4), [2, 1], circle(4)],
    [box(2, 4), [3, 0.5], box(6, 2)],
    [capsule(8, 2), [2, 2], capsule(16, 4)],
    [rect(1, 2, 3, 4), [-1, 2], rect(-4, 4, 3, 8)],
    [polygon([0, 0, 4, 0, 0, 4]), [2, 3], polygon([0, 0, 8, 0, 0, 12])],
  ]) {
    assert.equal(hashOf(stretch(shape, ...scales)), hashOf(expected), shape.kind);
  }
});

test('round ends stay true curves, and a mirror keeps the solid side', () => {
  near(raycast(stretch(capsule(30, 10), 2, 1), 99, 3, -99, 0).point.x, 28);
  assertCovers(stretch(halfPlane(0, 1, 1, 1), 1, -2), [[0, -2.1]], [[0, -1.9]]);
});

test('a mask can still move, and a tile map keeps its ids and one-way tiles', () => {
  const world = new World();
  const map = tilemap({
    columns: 2,
    tileWidth: 10,
    tileHeight: 10,
    cells: [0, 7],
    tiles: { 7: { oneWay: true } },
  });
  world.add(stretch(map, 2, 1));
  const mover = world.add(stretch(pixels(image('##', '#.')), 1, 3), { x: 30, y: 50 });
  assert.equal(mover.move(0, -100).y, -50);
  const { y, hits } = mover.move(0, 100);
  assert.deepEqual([y, hits[0].tile], [-6, { column: 1, row: 0, id: 7 }]);
});

test('a shape from a snapshot stretches, and so does the result, however often', () => {
  const world = new World();
  world.add(circle(3));
  let { shape } = World.load(world.save()).bodies[0];
  for (let i = 0; i < 40_001; i++) shape = stretch(shape, i % 2 ? 0.5 : 2, 1);
  assert.equal(hashOf(shape), hashOf(ellipse(6, 3)));
});

test('bad arguments are refused by name', () => {
  refuses(() => stretch({}, 1, 1), 'INVALID_ARGUMENT', 'shape');
  refuses(() => stretch(circle(1), 0, 1), 'INVALID_ARGUMENT', 'scaleX is 0');
  refuses(() => stretch(circle(1), 2), 'INVALID_ARGUMENT', 'scaleY is undefined');
  refuses(() => stretch(circle(10), 1, 1e9), 'LIMIT', 'scaleY is 1000000000');
  const turned = compound([
    { shape: tilemap({ columns: 1, tileWidth: 1, tileHeight: 1, cells: [1] }), angle: 1 },
  ]);
  refuses(() => stretch(turned, 2, 1), 'WRONG_SHAPE', 'tile map');
});
