import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, capsule, circle, distance, rect } from 'carom';
import { FRAME, TURNING, assertNear, grounded, list, run, walk } from './helpers.mjs';

test('a move gives a body its speed, or its momentum if that is heavier and not pushable', () => {
  for (const [options, x, speed] of [
    [{}, 2, 300],
    [{ mass: 0.1 }, 2, 300],
    [{ mass: 10 }, 2, 30],
    [{ bounce: 1 }, 2, 600],
    [{ mass: 10, pushable: true }, 5, 300],
  ])
    for (const [name, move] of Object.entries({
      whole: (hero) => hero.move(5, 0),
      halves: (hero) => list(2, () => hero.move(2.5, 0)),
      bulk: (hero, world) => world.bulk.move(Int32Array.of(hero.index), Float64Array.of(5, 0)),
    })) {
      const world = new World();
      const hero = world.add(box(10, 10));
      const crate = world.add(box(10, 10), { x: 12, dynamic: true, ...options });
      run(world, 40);
      assert.ok(crate.asleep);
      move(hero, world);
      for (const copy of [World.load(world.save()), world]) {
        run(copy, 1);
        assertNear([copy.bodies[0].x, copy.bodies[1].vx], [x, speed], 1e-6, name);
      }
    }
});

test('a dry run strikes nothing, and neither does a move that stops short or goes by', () => {
  for (const move of [
    [5, 0, { dryRun: true }],
    [1.9, 0],
    [0, 5],
  ]) {
    const world = new World();
    const hero = world.add(box(10, 10));
    const ball = world.add(circle(5), { x: 12, dynamic: true });
    hero.move(...move);
    run(world, 1);
    assertNear([ball.x, ball.vx], [12, 0]);
  }
});

test('a blow off the centre turns a body, so that the point has the speed of the move', () => {
  const world = new World();
  const hero = world.add(circle(5), { x: -10, y: 20 });
  const beam = world.add(box(10, 60), TURNING);
  hero.move(1, 0);
  run(world, 1);
  assertNear([beam.vx - 20 * beam.spin, beam.spin * beam.inertia], [60, -20 * beam.vx]);
});

test('a ball that is walked into rolls on, also ahead of a crate', () => {
  for (const pushable of [false, true])
    for (const hasCrate of [false, true]) {
      const world = grounded();
      const hero = world.add(box(12, 20), { x: -40, y: -10, platformer: true });
      if (hasCrate) world.add(box(20, 20), { x: -20, y: -10, pushable: true });
      const ball = world.add(circle(8), { y: -8, ...TURNING, pushable });
      run(world, 80, (i) => walk(hero, i < 40 ? 2 : 0));
      assertNear([ball.vx, ball.spin * 8], [120, 120], 1, `${pushable} ${hasCrate}`);
    }
});

test('a push takes a body to the end of its rope, and no further', () => {
  for (const pushable of [false, true]) {
    const world = new World();
    const hero = world.add(box(10, 10), { x: -20 });
    const crate = world.add(box(10, 10), { dynamic: true, pushable });
    const rope = world.join(crate, null, { type: 'rope', to: { x: 0, y: 0 }, length: 50 });
    const events = run(world, 150, () => {
      hero.move(2, 0);
      assert.ok(crate.x < 50.01);
    });
    assertNear([hero.x, crate.x, events.length], [40, 50, 0], 0.01);
    assertNear(rope.force * FRAME, 120, 0.01);
  }
});

test('a hinged door swings open for a walker, and a locked one stops it', () => {
  for (const pushable of [false, true])
    for (const [limit, x] of [
      [0, -8],
      [2, 60],
    ]) {
      const world = new World();
      const hero = world.add(circle(6), { x: -20, y: 40 });
      const door = world.add(rect(-2, 0, 4, 60), { ...TURNING, pushable });
      world.join(door, null, { type: 'hinge', at: { x: 0, y: 0 }, min: -limit, max: limit });
      const events = run(world, 40, () => {
        hero.move(2, 0);
        assertNear([door.x, door.y], [0, 0], 0.01);
      });
      assertNear([hero.x, events.length], [x, 0], limit ? 3 : 0.01);
      assert.ok(limit ? door.angle < -1.5 : Math.abs(door.angle) < 1e-4);
    }
});

test('a move crushes nothing: a ball that gets in its way at a wall pushes it back', () => {
  const world = new World();
  world.add(rect(20, -100, 10, 200));
  const hero = world.add(box(10, 40));
  const ball = world.add(circle(5), { x: 15, y: -26, vy: 900, dynamic: true });
  hero.move(10, 0);
  assert.deepEqual(run(world, 1), []);
  assertNear([hero.x, ball.x], [5, 15], 0.01);
});

test('a ball bounces off the side of round feet that it comes up under', () => {
  const world = new World();
  const hero = world.add(capsule(12, 20), { platformer: true });
  const ball = world.add(circle(4), { x: 8.7, y: 9, vx: -300, dynamic: true, bounce: 1 });
  run(world, 5, () => assert.ok(distance(hero, ball) >= 0));
  assert.ok(ball.vx > 0);
});

test('a door that has opened as far as its wall lets it does not swing back into the walker', () => {
  const world = new World();
  world.add(rect(-4, -60, 8, 60));
  const door = world.add(rect(-2, 2, 4, 46), TURNING);
  world.join(door, null, { type: 'hinge' });
  const hero = world.add(circle(8), { x: -20, y: 25 });
  run(world, 40, (frame) => {
    assert.ok(distance(hero, door) > -0.4, `frame ${frame}`);
    hero.move(2.5, -0.9);
  });
  assertNear(door.angle, -Math.PI / 4, 0.01);
});

test('a chain that a walker drags into a corner does not throw it back', () => {
  const world = new World();
  world.add(rect(-600, 0, 1200, 10));
  world.add(rect(60, -600, 10, 600));
  const hero = world.add(circle(8), { y: -20 });
  for (let i = 0, last = hero; i < 5; i++) {
    const [shape, x, mass] = i < 4 ? [box(8, 4), 12 + 8 * i, 0.2] : [circle(6), 46, 2];
    const link = world.add(shape, { ...TURNING, x, y: -20, mass, drag: 0.5 });
    world.join(link, last, { type: 'hinge', at: { x: 8 + 8 * i, y: -20 } });
    last = link;
  }
  for (const [dx, dy] of [
    [-0.6, 0.1],
    [3, 1],
    [1.1, -1.1],
  ])
    for (let frame = 0; frame < 25; frame++) {
      const { x, y } = hero.move(dx, dy);
      run(world, 1);
      assertNear([hero.x, hero.y], [x, y], 8);
    }
});
