import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, distance, polygon, rect, tilemap } from 'carom';
import { seeded } from '../../../web/runtime/random.js';
import { FRAME } from './helpers.mjs';

/** Balls in rows 14 px apart, inside four walls. */
function room(side, gravity, optionsOf) {
  const random = seeded(1);
  const world = new World({ gravity: { y: gravity } });
  const size = 14 * side;
  const balls = Array.from({ length: side * side }, (_, i) =>
    world.add(circle(4 + 2 * random()), {
      x: 6.1 + 14 * (i % side) + 1.8 * random(),
      y: size - 7 - 14 * Math.floor(i / side),
      dynamic: true,
      ...optionsOf(random),
    }),
  );
  for (const at of [-64, size]) {
    world.add(rect(at, -64, 64, size + 128));
    world.add(rect(0, at, size, 64));
  }
  return { world, balls, size };
}

function run(world, steps, dt = FRAME) {
  for (let i = 0; i < steps; i++) world.step(dt);
}

test('a gas keeps its energy', () => {
  const { world, balls } = room(20, 0, (random) => ({ vx: 240 * random() - 120, vy: 100, bounce: 1 }));
  const energy = () => balls.reduce((sum, { vx, vy }) => sum + vx * vx + vy * vy, 0);
  const before = energy();
  run(world, 600);
  assert.ok(Math.abs(energy() / before - 1) < 1e-9);
});

test('a pile of 2,025 settles with no sleep, little overlap and no jitter', () => {
  const { world, balls, size } = room(45, 980, () => ({ canSleep: false }));
  run(world, 540);
  const before = balls.map(({ x, y }) => ({ x, y }));
  run(world, 60);
  for (const [a, b] of world.pairs()) assert.ok(distance(a, b) >= -0.5);
  balls.forEach(({ x, y }, i) => {
    assert.ok(x > 0 && x < size && y > 0 && y < size);
    assert.ok(Math.hypot(x - before[i].x, y - before[i].y) < 0.01);
  });
});

test('a restored pile goes on exactly as the original does, while it falls and while it sleeps', () => {
  const { world, balls } = room(14, 980, () => ({ friction: 0.3, bounce: 0.4 }));
  for (const steps of [25, 400]) {
    run(world, steps);
    const copy = World.load(world.save());
    for (const each of [world, copy]) each.bodyAt(100).impulse(50, -300);
    for (let i = 0; i < 60; i++) {
      for (const each of [world, copy]) each.step(FRAME);
      assert.equal(copy.hash(), world.hash());
    }
  }
  run(world, 400);
  assert.ok(balls.every((ball) => ball.asleep));
});

test('a second is the same sixty steps at 30, 60 and 144 frames a second', () => {
  const hashes = [30, 60, 144].map((rate) => {
    const world = new World();
    const body = world.add(circle(1), { dynamic: true, vx: 120 });
    const seen = [];
    for (let i = 0; i < rate; i++) world.advance(1 / rate, FRAME, () => seen.push(world.hash()));
    assert.equal(seen.length, 60);
    assert.equal(body.x, 120);
    return seen;
  });
  assert.deepEqual(hashes[0], hashes[1]);
  assert.deepEqual(hashes[0], hashes[2]);
});

test('a ball bounces off a character and leaves it where it stands', () => {
  const world = new World();
  const hero = world.add(box(10, 20), { x: 50, platformer: true });
  const ball = world.add(circle(5), { dynamic: true, vx: 80, bounce: 1, mass: 1000 });
  world.step(1);
  assert.deepEqual([hero.x, ball.x, ball.vx], [50, 0, -80]);
});

test('a dynamic platformer lands on a one-way tile, and drops through when told to', () => {
  const world = new World({ gravity: { y: 0.5 } });
  const tiles = { 2: { oneWay: true } };
  world.add(tilemap({ columns: 1, tileWidth: 32, tileHeight: 32, cells: [2, 0, 2], tiles }));
  const hero = world.add(box(10, 10), { x: 16, y: -40, dynamic: true, platformer: true });
  run(world, 100, 1);
  assert.deepEqual([hero.y, hero.onFloor, hero.asleep], [-5, true, true]);
  hero.dropThrough();
  run(world, 100, 1);
  assert.equal(hero.y, 59);
});

test('a lift raises a sleeping stack, and the stack follows it down', () => {
  const world = new World({ gravity: { y: 0.5 } });
  const lift = world.add(rect(-50, 0, 100, 10));
  const crates = [0, 1, 2].map((i) => world.add(box(10, 10), { y: -5 - 10 * i, dynamic: true }));
  for (const speed of [-1, 1]) {
    run(world, 60, 1);
    assert.ok(crates[2].asleep);
    for (let i = 0; i < 40; i++) {
      lift.shove(0, speed);
      world.step(1);
    }
    run(world, 10, 1);
    assert.ok(Math.abs(crates[2].y - (lift.y - 25)) < 0.01);
  }
});

test('bodies behave a billion pixels out as they do at the origin', () => {
  const ends = [0, 9e8].map((at) => {
    const world = new World({ gravity: { y: 0.5 } });
    world.add(polygon([-100, -50, 0, 0, 100, -50, 100, 20, -100, 20]), { x: at, y: at });
    const balls = [0, 1].map((i) =>
      world.add(circle(8), {
        x: at - 60 + 100 * i,
        y: at - 80,
        dynamic: true,
        friction: 0.1,
        mass: 1 + 9 * i,
      }),
    );
    run(world, 600, 1);
    assert.ok(balls.every((ball) => ball.asleep));
    return balls.flatMap(({ x, y }) => [x - at, y - at]);
  });
  ends[0].forEach((value, i) => assert.ok(Math.abs(value - ends[1][i]) < 0.01));
});
