import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  World,
  box,
  capsule,
  chain,
  circle,
  compound,
  curve,
  distance,
  ellipse,
  pixels,
  point,
  polygon,
  rect,
  segment,
  tilemap,
} from 'carom';
import { seeded } from '../../../web/runtime/random.js';
import { FRAME, GRAVITY, TURNING, assertNear, deepestOverlap, grounded, list, run } from './helpers.mjs';

const { PI, sin, cos } = Math;

test('each shape has the centre of mass and the inertia of its area, or of its line if it has none', () => {
  const corner = { width: 2, height: 2, data: [255, 0, 255, 255].flatMap((alpha) => [0, 0, 0, alpha]) };
  const halfDisc = (9 * PI) / 2;
  const ofCapsule =
    (84 * ((36 + 196) / 12) + 2 * halfDisc * (4.5 + 49 + (2 * 7 * 4) / PI)) / (84 + 2 * halfDisc);
  const cases = [
    [circle(10), 0, 0, 50],
    [rect(10, 20, 6, 12), 13, 26, 15],
    [ellipse(8, 4), 0, 0, 20],
    [capsule(6, 20), 0, 0, ofCapsule],
    [polygon([0, 0, 9, 0, 0, 9]), 3, 3, 9],
    [polygon([0, 0, 1, 0, 1, 1, 2, 1, 2, 2, 0, 2]), 5 / 6, 7 / 6, 11 / 18],
    [pixels(corner), 5 / 6, 7 / 6, 11 / 18],
    [compound([rect(0, 0, 8, 6), rect(4, 0, 8, 6)]), 6, 3, 15],
    [segment(0, 0, 12, 0), 6, 0, 12],
    [chain([-6, 0, 0, 0, 6, 0]), 0, 0, 12],
    [point(), 0, 0, 0.5],
  ];
  for (const [shape, x, y, inertia] of cases) {
    const body = new World().add(shape, { ...TURNING, x: 100, mass: 3, scale: 2, angle: PI / 2 });
    const centre = body.centerOfMass;
    assertNear([centre.x, centre.y, body.inertia / 12], [100 - 2 * y, 2 * x, inertia], 1e-6, shape.kind);
  }
});

test('a free body turns about its centre of mass, and its angle is never wrapped', () => {
  const world = new World();
  const body = world.add(rect(10, 0, 20, 20), { ...TURNING, spin: 10, vx: 6 });
  run(world, 60);
  assertNear([body.angle, body.centerOfMass.x, body.centerOfMass.y], [10, 26, 10], 1e-9);
});

test('torque and spinDrag act as acceleration and drag do, and only on a body that rotates', () => {
  const world = new World();
  const options = { dynamic: true, spin: 3, torque: 8, inertia: 4, spinDrag: 0.5 };
  const [wheel, fixed] = [true, false].map((rotates, i) =>
    world.add(circle(1), { ...options, rotates, x: 9 * i }),
  );
  world.step(0.5);
  assertNear([wheel.spin, wheel.angle], [4 * Math.exp(-0.25), 2 * Math.exp(-0.25)], 1e-12);
  assert.deepEqual([fixed.spin, fixed.angle], [3, 0]);
});

test('an impulse off the centre adds spin', () => {
  const body = new World().add(box(6, 12), { ...TURNING, x: 50, mass: 2 });
  body.impulse(10, 0, { at: { x: 50, y: -6 } });
  assertNear([body.vx, body.spin], [5, 2]);
});

test('a plank topples off a ledge unless its middle is over it', () => {
  for (const x of [20, 1, -1]) {
    const world = new World({ gravity: { y: GRAVITY } });
    world.add(rect(-200, 0, 200, 50));
    const plank = world.add(box(200, 10), { x, y: -5, ...TURNING });
    run(world, 400);
    assert.deepEqual([plank.y > 150, plank.asleep], [x > 0, x < 0], `at ${x}`);
  }
});

test('a sliding disc ends up rolling at two thirds of its speed', () => {
  const world = grounded();
  const disc = world.add(circle(10), { y: -10, vx: 300, ...TURNING });
  run(world, 60);
  assertNear([disc.vx, disc.spin], [200, 20]);
});

test('a disc rolls down a slope at two thirds of the pull', () => {
  const world = grounded({ angle: PI / 6 });
  const disc = world.add(circle(16), { x: 16 * sin(PI / 6), y: -16 * cos(PI / 6), ...TURNING });
  run(world, 120);
  assertNear(Math.hypot(disc.vx, disc.vy), (2 / 3) * GRAVITY * sin(PI / 6) * 2);
});

test('rolling friction slows a disc by its torque, and stops it', () => {
  const world = grounded();
  const disc = world.add(circle(10), { y: -10, vx: 100, spin: 10, rollingFriction: 0.05, ...TURNING });
  run(world, 60);
  assertNear(disc.vx, 100 - (0.05 * GRAVITY) / 1.5);
  run(world, 200);
  assert.ok(disc.asleep);
});

test('a blow on the end of a rod is shared between speed and spin', () => {
  const world = new World();
  const elastic = { ...TURNING, bounce: 1, friction: 0 };
  const ball = world.add(circle(0.5), { x: -3, y: 30, vx: 100, ...elastic });
  const rod = world.add(box(2, 62), elastic);
  const blow = 200 / (2 + 30 ** 2 / rod.inertia);
  run(world, 2);
  assertNear([ball.vx, rod.vx, rod.spin], [100 - blow, blow, (-30 * blow) / rod.inertia], 1e-9);
});

test('a stack of ten holds a box that is a hundred times as heavy', () => {
  const world = grounded();
  const boxes = list(11, (i) =>
    world.add(box(32, 32), { y: -16 - 32 * i, mass: i < 10 ? 1 : 100, ...TURNING }),
  );
  run(world, 600);
  assertNear([boxes[10].x, boxes[10].y], [0, -336], 0.01);
});

test('a pyramid of 820 stands, and sleeps', () => {
  const world = grounded();
  const rows = list(40, (row) =>
    list(40 - row, (i) => world.add(box(24, 24), { x: 24 * i + 12 * row, y: -12 - 24 * row, ...TURNING })),
  );
  run(world, 240);
  const [top] = rows[39];
  assertNear([top.x, top.y], [12 * 39, -12 - 24 * 39], 1);
  assertNear(deepestOverlap(world), 0, 0.5);
  assert.ok(top.asleep);
});

test('a row of dominoes falls to its end', () => {
  const world = grounded();
  const dominoes = list(30, (i) => world.add(box(4, 40), { x: 22 * i, y: -20, ...TURNING }));
  dominoes[0].impulse(40, 0, { at: { x: 0, y: -40 } });
  run(world, 900);
  assert.ok(dominoes.every(({ angle, asleep }) => angle > 1.2 && asleep));
});

test('a body that may turn trips on no seam', () => {
  const random = seeded(3);
  const floors = [
    (world) => list(60, (i) => world.add(rect(16 * i, 0, 16, 16))),
    (world) =>
      world.add(
        tilemap({
          columns: 60,
          tileWidth: 16,
          tileHeight: 16,
          cells: list(60, () => 1),
          tiles: { 1: { shape: rect(0, 0, 16, 8) } },
        }),
      ),
    (world) => world.add(chain(list(61, (i) => [16 * i, 0]))),
  ];
  for (let trial = 0; trial < 90; trial++) {
    const world = new World({ gravity: { y: GRAVITY } });
    floors[trial % 3](world);
    const shape = [
      box(20, 20),
      circle(10),
      box(30, 20, { radius: 3 }),
      polygon([-9, 10, -4, 10, 0, 0, 4, 10, 9, 10, 0, -9]),
    ][trial % 4];
    const [x, vx] = [20 + 16 * random(), 60 + 340 * random()];
    const body = world.add(shape, { x, y: -10, vx, friction: 0, ...TURNING });
    run(world, 120);
    assertNear([body.x, body.y, body.angle], [x + 2 * vx, -10, 0], 1e-4, `trial ${trial}`);
  }
});

test('a spinning stick passes neither a thin wall nor a plank that is thrown at it', () => {
  const random = seeded(4);
  for (let trial = 0; trial < 200; trial++) {
    const world = new World();
    const stick = world.add(box(60, 2), {
      angle: PI * random(),
      vx: 500 + 5500 * random(),
      spin: 120 * random() - 60,
      ...TURNING,
    });
    const wall = world.add(box(2, 40000), { x: 200, ...(trial % 2 && { ...TURNING, vx: -3000, mass: 100 }) });
    run(world, 40);
    assert.ok(stick.x < wall.x, `trial ${trial}`);
  }
});

test('a drum that turns lets none of 300 shapes out, and presses none deep into another', () => {
  const world = new World({ gravity: { y: GRAVITY } });
  const walls = [-216, 200].flatMap((at) => [rect(at, -216, 16, 432), rect(-200, at, 400, 16)]);
  world.add(compound(walls), { kinematic: true, spin: 0.5 });
  const shapes = [
    box(12, 14),
    circle(7),
    polygon(list(6, (i) => [8 * cos((i * PI) / 3), 8 * sin((i * PI) / 3)])),
  ];
  const place = (i) => ({ x: 21 * (i % 18) - 180, y: 21 * Math.floor(i / 18) - 180, angle: i });
  const bodies = list(300, (i) => world.add(shapes[i % 3], { ...place(i), ...TURNING }));
  for (let i = 0; i < 20; i++) {
    assert.deepEqual(run(world, 20), []);
    assertNear(deepestOverlap(world), 0, 1.2);
  }
  assert.ok(bodies.every(({ x, y }) => Math.hypot(x, y) < 200 * Math.SQRT2));
});

test('a tumbling body goes the same way a billion pixels out', () => {
  const [near, far] = [0, 1e9 - 1e4].map((x) => {
    const world = grounded({ x });
    const body = world.add(polygon([0, 0, 30, 0, 30, 8, 8, 8, 8, 20, 0, 20]), {
      x,
      y: -60,
      vx: 80,
      spin: 5,
      ...TURNING,
    });
    run(world, 300);
    return [body.x - x, body.y, body.angle, +body.asleep];
  });
  assertNear(far, near, 0.01);
});

test('at gives the places between two steps, with the centre of mass on a straight line', () => {
  const world = new World();
  const body = world.add(rect(10, -5, 20, 10), { ...TURNING, vx: 60, spin: PI / FRAME });
  const lamp = world.add(circle(1), { parent: body, x: 20, sensor: true });
  const lift = world.add(box(5, 5), { y: 100 });
  lift.shove(8, 0);
  run(world, 1);
  assertNear(
    [0, 0.5, 1].flatMap((fraction) => [lamp.at(fraction).x, lamp.at(fraction).y]),
    [20, 0, 20.5, 0, 21, 0],
  );
  assertNear([body.at(0.5).angle, lift.at(0.25).x], [PI / 2, 2]);
  lift.x = 50;
  assert.deepEqual(lift.at(0), { shape: lift.shape, x: 50, y: 100, angle: 0, scale: 1, flipX: false });
});

test('a body rests on any part of a floor whose level stretches are in line', () => {
  const hill = polygon([30, 0, 30, -4, 60, -4, 100, -40, 130, -40, 190, -4, 230, -4, 230, 0]);
  for (const shape of [circle(5), box(10, 10)])
    for (const x of [40, 200, 220]) {
      const world = new World({ gravity: { y: GRAVITY } });
      world.add(hill);
      const body = world.add(shape, { x, y: -12, ...TURNING });
      run(world, 60);
      assertNear([body.x, body.y], [x, -9], 0.01);
    }
});

/** A loop of `count` segments. */
const ring = (radius, count) =>
  chain(
    list(count, (i) => [Math.cos, Math.sin].map((f) => radius * f((2 * PI * i) / count))),
    { loop: true },
  );

test('a box that slides round the inside of a curve does not catch on its corners', () => {
  for (const count of [100, 200, 400]) {
    const world = new World();
    world.add(ring(100, count));
    const crate = world.add(box(12, 12), { x: 93.5, vy: 400, friction: 0, ...TURNING });
    for (let frame = 0; frame < 200; frame++) {
      const before = Math.hypot(crate.vx, crate.vy);
      run(world, 1);
      assert.ok(Math.hypot(crate.vx, crate.vy) > 0.98 * before, `${count} segments, frame ${frame}`);
    }
  }
});

test('a revolving door sweeps a crate and a ball along its curved wall, and crushes neither', () => {
  for (const count of [48, 200]) {
    const world = new World();
    world.add(ring(62, count));
    const door = world.add(compound([box(120, 4), box(4, 120)]), { kinematic: true, spin: 1.5 });
    const ball = world.add(circle(8), { x: 25, y: 20, mass: 2, dynamic: true });
    const crate = world.add(box(12, 12), { x: 40, y: 30, drag: 4, spinDrag: 4, ...TURNING });
    assert.deepEqual(
      run(world, 300, () => (ball.vx = ball.vy = 0)),
      [],
    );
    assertNear(distance(crate, door), 0, 0.4);
  }
});

test('a row of concave bodies that is pushed over tiles or hills catches on no seam', () => {
  const corner = polygon([-8, -8, 0, -8, 0, 0, 8, 0, 8, 8, -8, 8]);
  const tiles = tilemap({ columns: 60, tileWidth: 16, tileHeight: 16, cells: list(60, () => 1) });
  const hills = polygon([...curve((t) => [900 * t, 10 * cos(20 * t) - 10]), [900, 50], [0, 50]]);
  for (const [ground, y] of [
    [tiles, -8],
    [hills, -35],
  ]) {
    for (const vx of [90, 120, 180]) {
      const world = new World({ gravity: { y: GRAVITY } });
      world.add(ground);
      const blade = world.add(rect(0, -90, 10, 120), { kinematic: true, vx });
      const row = list(3, (i) => world.add(corner, { x: 30 + 25 * i, y, ...TURNING }));
      assert.deepEqual(run(world, 240), [], `${ground.kind} at ${vx}`);
      assert.ok(row.every(({ x }) => x > blade.x + 10));
    }
  }
});

test('no spin lets a body stir one that is behind a wall', () => {
  for (const spin of [1e5, 1e6, 1e7, 1e8])
    for (const vx of [2e4, 1e5]) {
      const world = new World();
      world.add(rect(140, -1000, 1, 2000));
      const crate = world.add(box(16, 26), { ...TURNING, x: 170 });
      world.add(box(2, 72), { ...TURNING, spin, vx });
      run(world, 1);
      assert.deepEqual([crate.x, crate.y], [170, 0], `${spin} radians and ${vx} px a second`);
    }
});
