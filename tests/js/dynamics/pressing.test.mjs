// Bodies that are pressed against each other, or squeezed, must settle and not be thrown.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, capsule, circle, distance, polygon, rect } from 'carom';
import { TURNING, assertNear, falling, grounded, ofType, run } from './helpers.mjs';

test('a ball that a sprung plunger presses against a stop comes to rest there', () => {
  for (const frequency of [3, 5, 8])
    for (const room of [1, 5, 12]) {
      const world = falling();
      const plunger = world.add(box(18, 12), { ...TURNING, mass: 3 });
      const ball = world.add(circle(7), { ...TURNING, y: -13, bounce: 0.3 });
      const [axis, spring, motor] = [{ x: 0, y: 1 }, { frequency }, { speed: 100 }];
      const slider = world.join(plunger, null, { type: 'slider', axis, min: 0, max: 45, spring, motor });
      run(world, 60);
      const stop = world.add(rect(-20, 15 - room, 40, 10));
      slider.motor = null;
      run(world, 300);
      assertNear(distance(ball, stop), 0, 0.01, `${frequency} Hz, ${room} px`);
      assert.ok(ball.asleep);
    }
});

test('a ball that is dragged against a wall stops bouncing', () => {
  const world = new World();
  world.add(rect(50, -50, 10, 100));
  const ball = world.add(circle(10), { dynamic: true, bounce: 0.5 });
  world.join(ball, null, { type: 'drag', at: { x: 0, y: 0 }, target: { x: 80, y: 0 } });
  run(world, 120);
  assertNear([ball.x, ball.vx], [40, 0], 0.01);
});

test('a ball that is dragged into a corner falls asleep there', () => {
  const world = grounded();
  world.add(rect(40, -100, 20, 100));
  const ball = world.add(circle(10), { ...TURNING, y: -10, bounce: 0.5 });
  world.join(ball, null, { type: 'drag', target: { x: 80, y: -10 }, maxForce: 5000 });
  run(world, 600);
  assert.ok(ball.asleep);
});

test('a box that a spring holds against a wall falls asleep', () => {
  const world = new World();
  world.add(rect(10, -100, 20, 200));
  const crate = world.add(box(20, 20), TURNING);
  world.join(crate, null, {
    type: 'spring',
    to: { x: 100, y: 0 },
    length: 10,
    frequency: 3,
    dampingRatio: 0.5,
  });
  run(world, 40);
  assert.ok(crate.asleep);
});

test('a paddle that a motor turns against a peg stops bouncing', () => {
  const world = new World();
  const peg = world.add(circle(4), { x: 25, y: 20 });
  const paddle = world.add(box(80, 6), { ...TURNING, bounce: 0.3 });
  world.join(paddle, null, { type: 'hinge', motor: { speed: 5 } });
  run(world, 120);
  assertNear([distance(paddle, peg), paddle.spin], [0, 0], 0.01);
});

test('a ball that is whirled on a rod still rebounds from a wall', () => {
  const world = new World();
  world.add(rect(-20, -100, 10, 95));
  const ball = world.add(circle(10), { y: 50, vx: 1000, dynamic: true, bounce: 0.5, reportHits: true });
  world.join(ball, null, { type: 'rod', to: { x: 0, y: 0 } });
  assert.equal(ofType(run(world, 14), 'hit').length, 1);
  assertNear(Math.hypot(ball.vx, ball.vy), 500, 20);
});

test('a crate that is a little too wide for a gap that hardly widens is not shot out of it', () => {
  const world = new World();
  world.add(rect(-30, -100, 14.2, 200));
  world.add(polygon([15.4, 100, 16.4, -100, 30, -100, 30, 100]));
  const crate = world.add(box(32, 32), TURNING);
  run(world, 1);
  assertNear(crate.y, 0, 1);
});

test('a spinning barrel that is stuck between a wall and a walker makes few hits', () => {
  const world = new World();
  world.add(rect(196, 110, 8, 70));
  const hero = world.add(box(16, 16), { x: 174.001, y: 113.3427562 });
  const pose = { x: 189.0004878, y: 125.2609061, angle: -0.00008659 };
  const motion = { vx: -9.2225, vy: -31.8295, spin: 5.17576, drag: 1, spinDrag: 1 };
  world.add(capsule(14, 22), { ...TURNING, ...pose, ...motion, bounce: 0.3, reportHits: true });
  hero.move(0, -1.06135);
  assert.ok(ofType(run(world, 1), 'hit').length < 100);
});

test('a small piston squeezes a round character out only as far as its own end', () => {
  const world = new World();
  world.add(rect(-200, 8, 400, 10));
  const hero = world.add(circle(8));
  hero.move(0, 0);
  const piston = world.add(box(8, 4), { x: 1, y: -10.7, angle: 0.12 });
  piston.shove(0, 6);
  assert.ok(!hero.crushed && distance(hero, piston) >= -1e-6);
  assertNear(hero.x, -16, 8);
});

test('a character that a round piston has crushed comes out beside it', () => {
  const world = new World();
  world.add(rect(-900, 10, 1800, 20));
  const hero = world.add(circle(10), { x: 1, platformer: true });
  const piston = world.add(circle(15), { y: -27, kinematic: true, vy: 120 });
  run(world, 10, () => hero.move(0, 1));
  assertNear(distance(hero, piston), 0, 0.5);
});
