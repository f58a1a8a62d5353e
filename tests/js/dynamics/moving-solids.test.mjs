import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, compound, distance, rect, segment, tilemap } from 'carom';
import {
  FRAME,
  GRAVITY,
  TURNING,
  assertNear,
  deepestOverlap,
  grounded,
  list,
  ofType,
  run,
} from './helpers.mjs';

/** The ways to give a solid a velocity, in pixels a frame. Each gives what to do before a step. */
const DRIVES = {
  shoved: (body, dx, dy) => () => body.shove(dx, dy),
  'shoved in two parts': (body, dx, dy) => () => list(2, () => body.shove(dx / 2, dy / 2)),
  kinematic(body, dx, dy) {
    Object.assign(body, { kinematic: true, vx: dx / FRAME, vy: dy / FRAME });
  },
};

for (const [name, drive] of Object.entries(DRIVES)) {
  test(`a paddle that is ${name} sends a ball off at twice its speed, in one hit`, () => {
    const world = new World();
    const paddle = world.add(box(10, 60));
    const ball = world.add(circle(6), { x: 33, dynamic: true, bounce: 1, reportHits: true });
    const hits = run(world, 20, drive(paddle, 5, 0));
    assertNear([hits.length, hits[0].impulse, ball.vx], [1, 600, 600]);
  });

  test(`a deck that is ${name} brings its crate up to speed by friction`, () => {
    const world = new World({ gravity: { y: GRAVITY } });
    const deck = world.add(rect(-50, 0, 100, 10));
    const crate = world.add(box(16, 16), { y: -8, dynamic: true, friction: 1 });
    run(world, 120, drive(deck, 1, 0));
    assertNear(crate.x, 120 - 60 ** 2 / (2 * GRAVITY), 1);
    assertNear([crate.y, crate.vx], [-8, 60]);
  });

  test(`a bucket that is ${name} lifts 96 balls and crushes none`, () => {
    const world = new World({ gravity: { y: GRAVITY } });
    const bucket = world.add(
      compound([rect(-60, 0, 120, 8), rect(-68, -300, 8, 308), rect(60, -300, 8, 308)]),
    );
    const place = (i) => ({ x: 14 * (i % 8) - 49 + Math.sin(i), y: -10 - 14 * (i >> 3) });
    const balls = list(96, (i) => world.add(circle(6), { ...place(i), dynamic: true, friction: 0.4 }));
    run(world, 120);
    assert.deepEqual(run(world, 60, drive(bucket, 0, -1.57)), []);
    assert.ok(balls.every(({ y }) => y < bucket.y - 5.99 && y > bucket.y - 170));
    assertNear(deepestOverlap(world), 0, 0.4);
  });
}

test('a lift that stops short throws its load, and one that is teleported does not', () => {
  const world = new World({ gravity: { y: GRAVITY } });
  const lift = world.add(rect(-50, 0, 100, 10));
  const crate = world.add(box(16, 16), { y: -8, dynamic: true });
  run(world, 30, () => lift.shove(0, -5));
  run(world, 1);
  assertNear(crate.vy, -300 + GRAVITY * FRAME);
  run(world, 120);
  lift.y -= 3;
  run(world, 30, () => assertNear(crate.vy, 0));
  assertNear(crate.y, lift.y - 8);
});

test('a ball that meets a walking character bounces by their relative speed', () => {
  const world = new World();
  const hero = world.add(box(10, 10));
  const ball = world.add(circle(5), { x: 40.5, vx: -600, dynamic: true, bounce: 1 });
  run(world, 5, () => hero.move(2, 0));
  assertNear(ball.vx, 600 + 2 * 120);
});

test('a flipper launches a ball at the speed of the point that meets it', () => {
  for (const isShoved of [false, true]) {
    const world = new World();
    const ball = world.add(circle(6), { x: 60, y: -9, dynamic: true, bounce: 0.5 });
    const flipper = world.add(rect(0, -3, 80, 6), { kinematic: !isShoved, spin: -20 });
    run(world, 1, () => isShoved && flipper.shove(0, 0, -20 * FRAME));
    assertNear([ball.vx, ball.vy, flipper.angle], [0, -1.5 * 20 * 60, -20 * FRAME]);
  }
});

test('a conveyor brings a crate up to its speed, clockwise round its shape', () => {
  for (const side of [1, -1]) {
    const world = grounded({ surfaceSpeed: 90 });
    world.gravity = { y: side * GRAVITY };
    const crate = world.add(box(16, 16), { y: side > 0 ? -8 : 40, dynamic: true, friction: 0.5 });
    run(world, 120);
    assertNear(crate.vx, side * 90);
    assertNear(crate.x, side * (180 - 90 ** 2 / GRAVITY), 1);
  }
});

test('each tile has its own friction, bounce and belt, or else that of its map', () => {
  const tiles = { 2: { friction: 0 }, 3: { bounce: 1 }, 4: { surfaceSpeed: -30 } };
  const built = new World({ gravity: { y: GRAVITY } });
  built.add(tilemap({ columns: 4, tileWidth: 400, tileHeight: 16, cells: [1, 2, 3, 4], tiles }), {
    friction: 1,
  });
  list(4, (i) => built.add(box(10, 10), { x: 200 + 400 * i, y: -25, vx: 50, dynamic: true }));
  for (const world of [World.load(built.save()), built]) {
    run(world, 75);
    const [, plain, icy, springy, belt] = world.bodies;
    assertNear([plain.vx, icy.vx, belt.vx], [0, 50, -30]);
    assert.ok(Math.max(...list(30, () => (run(world, 1), -springy.y))) > 22);
  }
});

test('friction is the geometric mean, or that of the one body that has any', () => {
  const slowing = (floor, crate) => {
    const world = grounded({ friction: floor });
    const body = world.add(box(16, 16), { y: -8, vx: 200, dynamic: true, ...crate });
    run(world, 6);
    return (200 - body.vx) / (6 * FRAME * GRAVITY);
  };
  assertNear(slowing(0.02, { friction: 0.5 }), 0.1);
  assertNear(slowing(0, { friction: 0.5 }), 0);
  assertNear([slowing(null, { friction: 0.3 }), slowing(0.2, {})], [0.3, 0.2]);
  assertNear([slowing(null, {}), slowing(null, { rotates: true })], [0, 0.5]);
});

test('a ball that is shoved against the bounds is crushed, and stays inside them', () => {
  const world = new World({ bounds: { left: 0, right: 100 } });
  const paddle = world.add(box(20, 40), { x: 60 });
  const ball = world.add(circle(4), { x: 90, dynamic: true });
  const [crush] = ofType(
    run(world, 10, () => paddle.shove(3, 0)),
    'crush',
  );
  assert.deepEqual([crush.a, crush.b], [ball, paddle]);
  assertNear(ball.x, 96);
});

test('a crate that a door drives into a character pushes it along, and crushes it at a wall', () => {
  const world = new World();
  const door = world.add(rect(-10, -20, 10, 40));
  const crate = world.add(box(10, 10), { x: 10, dynamic: true });
  const hero = world.add(box(10, 10), { x: 30, pushable: true });
  world.add(rect(100, -20, 10, 40));
  assert.deepEqual(
    run(world, 30, () => door.shove(2, 0)),
    [],
  );
  assertNear([crate.x, hero.x], [65, 75], 0.01);
  assert.equal(
    ofType(
      run(world, 12, () => door.shove(2, 0)),
      'crush',
    )[0].a,
    hero,
  );
  assertNear(hero.x, 95);
});

test('a one-way crate lets a walker through', () => {
  const world = grounded();
  const crate = world.add(box(30, 16), { x: 40, y: -8, dynamic: true, oneWay: true });
  const hero = world.add(box(12, 22), { y: -11, platformer: true });
  run(world, 77, () => hero.move(1.3, 0.4));
  assertNear([crate.x, hero.x], [40, 100.1]);
});

test('a rider keeps to its place on a rocking plank', () => {
  for (const oneWay of [false, true]) {
    for (const shape of [box(12, 20), circle(10)]) {
      const world = new World();
      const plank = world.add(rect(-100, 0, 200, 8), { oneWay });
      const hero = world.add(shape, { x: 60, y: -10, platformer: true });
      run(world, 600, (i) => {
        plank.shove(0, 0, 0.3 * Math.sin(((i + 1) * Math.PI) / 60) - plank.angle);
        assert.ok(hero.onFloor);
      });
      assertNear([hero.x, hero.y], [60, -10], 0.5);
    }
  }
});

test('a door that swings at any speed sweeps a character ahead of it, and crushes one against a wall', () => {
  for (const turn of [0.01, 0.4, 1.2]) {
    for (const shape of [circle(5), box(8, 8), circle(0.1)]) {
      const world = new World();
      const door = world.add(segment(0, 0, 400, 0));
      const hero = world.add(shape, { x: 50, y: 8, pushable: true });
      assert.deepEqual(
        run(world, Math.round(1.2 / turn), () => door.shove(0, 0, turn)),
        [],
      );
      assertNear(door.angle, 1.2);
      assert.ok(Math.atan2(hero.y, hero.x) > 1.2);
      assertNear(distance(hero, door), 0, 1e-4);
    }
  }
  const world = new World();
  const door = world.add(rect(0, -2, 100, 2));
  world.add(rect(-10, 0, 10, 100));
  world.add(rect(-10, 60, 110, 10));
  const hero = world.add(box(10, 10), { x: 5, y: 55, pushable: true });
  door.shove(0, 0, Math.PI / 2);
  assert.deepEqual(
    run(world, 1).map(({ type, a }) => [type, a]),
    [['crush', hero]],
  );
});

test('a bat that swings through a resting ball in one step always knocks it forward', () => {
  for (let trial = 0; trial < 200; trial++) {
    const world = new World();
    const [angle, reach] = [1 + trial / 200, 40 + ((trial * 37) % 70)];
    const ball = world.add(circle(5), { x: reach * Math.cos(angle), y: reach * Math.sin(angle), ...TURNING });
    world.add(rect(0, -2, 120, 4), { kinematic: true, spin: 20 + (trial % 21) });
    run(world, 8);
    assert.ok(ball.y * Math.cos(angle) - ball.x * Math.sin(angle) > 20, `trial ${trial}`);
  }
});
