// Bodies that turn, on one-way floors.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, bounds, box, capsule, chain, curve, ellipse, polygon, rect, tilemap } from 'carom';
import { GRAVITY, TURNING, assertNear, list, run } from './helpers.mjs';

const SHAPES = {
  crate: box(16, 16),
  plank: box(30, 3),
  capsule: capsule(24, 10),
  egg: ellipse(10, 6),
  corner: polygon([-8, -8, 0, -8, 0, 0, 8, 0, 8, 8, -8, 8]),
};

/** The lowest point of each top is at y = 0. */
const FLOORS = {
  ledge: rect(-320, 0, 640, 4),
  tiles: tilemap({ columns: 40, firstColumn: -20, tileWidth: 16, tileHeight: 16, cells: list(40, () => 1) }),
  bowl: chain(curve((t) => ({ x: 640 * t - 320, y: -150 * (2 * t - 1) ** 2 }))),
};

/** Calls `check(world, body, name)` for each shape on each floor. */
function onEachFloor(options, check) {
  for (const [floorName, floor] of Object.entries(FLOORS)) {
    for (const [shapeName, shape] of Object.entries(SHAPES)) {
      const world = new World({ gravity: { y: GRAVITY } });
      world.add(floor, { oneWay: true });
      check(world, world.add(shape, { ...TURNING, ...options }), `${shapeName} on ${floorName}`);
    }
  }
}

test('a body that tumbles on to a one-way floor stays on top of it', () => {
  for (const angle of [0.3, 1, 2, 4]) {
    for (const spin of [-9, 0, 5]) {
      onEachFloor({ x: 3, y: -40, vy: 150, angle, spin, bounce: spin > 0 ? 0.4 : 0 }, (world, body, name) =>
        run(world, 90, () => assert.ok(bounds(body).bottom < 0.6, `${name}, from ${angle} at ${spin}`)),
      );
    }
  }
});

test('one that is thrown up through it lands on it, and one that gets part of the way falls back', () => {
  onEachFloor({ y: 50, vy: -450, spin: 3 }, (world, body, name) => {
    run(world, 120);
    assert.ok(body.y < 0, name);
  });
  onEachFloor({ y: 50, vy: -310, spin: 3 }, (world, body, name) => {
    run(world, 45);
    assertNear([body.vy, body.spin], [-310 + 0.75 * GRAVITY, 3], 1e-6, name);
  });
});

test('one that rests on it drops through when it is told to, whichever way up it is', () => {
  for (const rotates of [true, false]) {
    for (const angle of [0, 0.785, 1.884, 2.355]) {
      onEachFloor({ y: -18, angle, rotates, rollingFriction: 0.2 }, (world, body, name) => {
        run(world, 240);
        body.dropThrough();
        run(world, 30);
        assert.ok(body.y > 50, `${name}, from ${angle}`);
      });
    }
  }
});
