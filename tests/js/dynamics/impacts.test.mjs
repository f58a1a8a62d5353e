import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, chain, circle, curve, distance, polygon, rect } from 'carom';
import { GRAVITY, TURNING, assertNear, energyOf, grounded, list, run } from './helpers.mjs';

/** The greatest height above `floor` in each of so many steps. */
const heights = (world, body, floor, steps) => list(steps, () => (run(world, 1), floor - body.y));

test('a ball bounces off a crate that rests on the floor as high as off the floor', () => {
  for (const crates of [1, 3]) {
    const world = grounded();
    list(crates, (i) => world.add(box(16, 16), { y: -8 - 16 * i, dynamic: true }));
    const top = -4 - 16 * crates;
    const ball = world.add(circle(4), { y: top - 100, dynamic: true, bounce: 0.8 });
    assertNear(Math.max(...heights(world, ball, top, 60).slice(29)), 64, 4);
  }
});

test('a ball in a corner comes to rest, and reports nothing more', () => {
  for (const rotates of [false, true]) {
    const world = new World({ gravity: { y: GRAVITY } });
    world.add(rect(-20, -200, 20, 250));
    world.add(polygon([0, 0, 100, -50, 100, 0]));
    const ball = world.add(circle(5), {
      x: 17.3,
      y: -80,
      dynamic: true,
      rotates,
      bounce: 0.5,
      friction: 0.3,
      reportHits: true,
    });
    run(world, 600);
    assert.deepEqual([ball.asleep, run(world, 60)], [true, []]);
  }
});

test('a long row, and a pyramid, slide down a gentle slope as one box does', () => {
  const rows = [[1], [60], [61], [300], list(25, (i) => 25 - i)];
  for (const lengths of rows) {
    const world = grounded({ friction: 0 });
    world.gravity = { x: 50, y: GRAVITY };
    const add = (row) => (i) =>
      world.add(box(10, 10), { x: 10 * i + 5 * row, y: -5 - 10 * row, dynamic: true, friction: 0.5 });
    const [[first]] = lengths.map((length, row) => list(length, add(row)));
    run(world, 120);
    assertNear(first.x, (50 * 120 * 121) / 2 / 3600, 0.01, `${lengths[0]} boxes`);
  }
});

test('an elastic ball that is thrown keeps its height on the bounds', () => {
  const world = new World({ gravity: { y: GRAVITY }, bounds: { bottom: 200 } });
  const ball = world.add(circle(5), { vy: 133, dynamic: true, bounce: 1 });
  assertNear(Math.max(...heights(world, ball, 195, 3600).slice(-200)), 195 + 133 ** 2 / (2 * GRAVITY), 11);
});

test('a ball keeps its energy in a smooth half-pipe', () => {
  for (const bounce of [0, 1]) {
    const world = new World({ gravity: { y: GRAVITY } });
    world.add(chain(curve((t) => ({ x: -100 * Math.cos(Math.PI * t), y: 100 * Math.sin(Math.PI * t) }))));
    const ball = world.add(circle(5), { x: -94.9, y: 2, dynamic: true, bounce });
    assertNear(Math.max(...heights(world, ball, 95, 600).slice(-150)) / 93, 1, 0.08);
  }
});

test('a straight break is symmetric, and keeps its energy', () => {
  const world = new World();
  const add = (options) => world.add(circle(10), { dynamic: true, bounce: 1, ...options });
  const rack = list(5, (row) => list(row + 1, (i) => add({ x: row * Math.sqrt(300), y: 20 * i - 10 * row })));
  add({ x: -100, vx: 937 });
  const before = energyOf(world);
  run(world, 12);
  for (const row of rack)
    assertNear(
      row.flatMap(({ vx, vy }) => [vx, vy]),
      row.toReversed().flatMap(({ vx, vy }) => [vx, -vy]),
      1e-3,
    );
  assertNear(energyOf(world) / before, 1);
});

test('a body that appears inside another is eased out over some steps, and gains no speed', () => {
  for (const options of [TURNING, {}]) {
    const world = new World();
    const first = world.add(circle(50), options);
    const second = world.add(circle(50), { ...TURNING, x: 60 });
    run(world, 1);
    assertNear(distance(first, second), -32, 1);
    run(world, 30, () => assertNear([second.vx, second.vy, second.spin], [0, 0, 0]));
    assertNear(distance(first, second), 0, 0.005);
  }
});

test('a ball keeps its energy all round a loop, and makes no hits', () => {
  const ring = curve((t) => ({ x: 100 * Math.cos(2 * Math.PI * t), y: 100 * Math.sin(2 * Math.PI * t) }));
  for (const speed of [900, 1500, 3000]) {
    const world = new World({ gravity: { y: GRAVITY } });
    world.add(chain(ring.slice(0, -1), { loop: true }));
    const ball = world.add(circle(7), { y: 80, dynamic: true });
    ball.move(0, 50);
    run(world, 1);
    Object.assign(ball, { vx: speed, reportHits: true });
    const before = energyOf(world);
    assert.deepEqual(run(world, 600), []);
    // Within a step, the energy swings by what half a step of gravity adds.
    assertNear(energyOf(world), before, (speed * GRAVITY) / 60, `${speed} px/s`);
  }
});

test('a bouncy ball that enters a loop just off its track settles on to it, and keeps its speed', () => {
  const turn = (2 * Math.PI) / 200;
  const ring = list(200, (i) => [50 * Math.sin((i + 0.5) * turn), 50 * Math.cos((i + 0.5) * turn)]);
  for (const bounce of [0.1, 0.5, 0.8]) {
    const world = new World();
    world.add(chain(ring, { loop: true }));
    const ball = world.add(circle(6), { y: 43.8, vx: 1500, dynamic: true, bounce });
    run(world, 120);
    assertNear(Math.hypot(ball.vx, ball.vy), 1500, 15, `${bounce}`);
  }
});
