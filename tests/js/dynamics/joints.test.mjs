// A worked case from mechanics for each type of joint, and for its limits, motor and spring.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, rect } from 'carom';
import {
  FRAME,
  GRAVITY,
  TURNING,
  assertNear,
  energyOf,
  falling,
  grounded,
  list,
  ofType,
  run,
} from './helpers.mjs';

const { PI, sin, cos, sqrt } = Math;
const ORIGIN = { x: 0, y: 0 };

/** From the times at which `read` changes sign. */
function periodOf(world, read, steps) {
  const values = list(steps, () => (run(world, 1), read()));
  const crossings = values.flatMap((value, i) =>
    value * values[i - 1] < 0 ? i - value / (value - values[i - 1]) : [],
  );
  const halves = 2 * Math.floor((crossings.length - 1) / 2);
  return (2 * FRAME * (crossings[halves] - crossings[0])) / halves;
}

test('a pendulum on a rod has the period of its amplitude', () => {
  const world = falling();
  const bob = world.add(circle(5), { x: 200 * sin(PI / 3), y: 100, dynamic: true });
  const rod = world.join(bob, null, { type: 'rod', to: ORIGIN });
  assertNear(
    periodOf(world, () => bob.x, 1100),
    3.0462,
    0.001,
  );
  assertNear([rod.length, rod.distance], [200, 200], 1e-3);
});

test('a hinged plank swings as a compound pendulum, and a hinged bob keeps its height for a minute', () => {
  const world = falling();
  const plank = world.add(rect(-2, 0, 4, 120), { ...TURNING, angle: 0.02 });
  world.join(plank, null, { type: 'hinge' });
  const bob = world.add(circle(10), { ...TURNING, x: 1200 });
  world.join(bob, null, { type: 'hinge', at: { x: 1000, y: 0 } });
  assertNear(
    periodOf(world, () => plank.angle, 3400),
    2 * PI * sqrt((plank.inertia + 3600) / (60 * GRAVITY)),
    0.001,
  );
  assertNear(Math.min(...list(200, () => (run(world, 1), bob.y))), 0, 0.1);
});

test('a hinge stops at its limits, also past half a turn, and at any speed', () => {
  for (const [options, end] of [
    [{ torque: 400 }, 1.5 * PI],
    [{ spin: -5000 }, -0.25],
  ]) {
    const world = new World();
    const arm = world.add(box(40, 4), { ...TURNING, inertia: 200, ...options });
    const hinge = world.join(arm, null, { type: 'hinge', min: -0.25, max: 1.5 * PI });
    run(world, 200, () => assert.ok(hinge.angle > -0.26));
    assertNear([hinge.angle, arm.angle], [end, end], 0.005);
  }
});

test('a motor gains speed by its torque, and then keeps it', () => {
  const world = new World();
  const wheel = world.add(circle(10), { ...TURNING, inertia: 100 });
  world.join(wheel, null, { type: 'hinge', motor: { speed: 3, maxForce: 200 } });
  run(world, 60);
  assertNear(wheel.spin, 2);
  run(world, 120);
  assertNear(wheel.spin, 3);
});

test('a motor that stands still holds a level arm only with more torque than its weight has', () => {
  for (const share of [1.01, 0.99]) {
    const world = falling();
    const arm = world.add(rect(0, -2, 100, 4), TURNING);
    world.join(arm, null, { type: 'hinge', motor: { speed: 0, maxForce: share * 50 * GRAVITY } });
    run(world, 30);
    assert.equal(arm.angle > 0.01, share < 1);
  }
});

test('the springs of a hinge, a slider and a spring swing at their frequency, and keep swinging', () => {
  const spring = { frequency: 1.5 };
  const joints = [
    [{ type: 'hinge', at: { x: -30, y: 0 }, spring }, 'angle', 0],
    [{ type: 'slider', axis: { x: 0, y: 2 }, spring }, 'distance', 0],
    [{ type: 'spring', to: { x: 0, y: -100 }, ...spring }, 'distance', 100],
  ];
  for (const [options, measure, rest] of joints) {
    const world = new World();
    const joint = world.join(world.add(box(20, 10), { ...TURNING, vy: 60, mass: 7 }), null, options);
    const swing = () => Math.max(...list(120, () => (run(world, 1), joint[measure] - rest)));
    const first = swing();
    assertNear(
      periodOf(world, () => joint[measure] - rest, 600),
      1 / 1.5,
      0.002,
      options.type,
    );
    assertNear(swing() / first, 1, 0.01, options.type);
  }
});

test('a spring stretches alike under any mass, however stiff it is', () => {
  for (const mass of [0.001, 1, 1e4]) {
    for (const frequency of [2, 20, 1e6]) {
      const world = falling();
      const bob = world.add(circle(5), { y: 50, dynamic: true, mass });
      const spring = world.join(bob, null, { type: 'spring', to: ORIGIN, frequency, dampingRatio: 1 });
      run(world, 240);
      assertNear([bob.y, spring.force / mass / GRAVITY], [50 + GRAVITY / (2 * PI * frequency) ** 2, 1], 0.01);
    }
  }
});

test('a slider goes down its axis by the part of gravity along it, without turning, to its limit', () => {
  const world = falling();
  const block = world.add(rect(0, 0, 30, 10), TURNING);
  const slider = world.join(block, null, { type: 'slider', axis: { x: 4, y: 3 }, max: 200 });
  run(world, 30);
  assertNear([block.vx, block.vy, block.angle], [0.48 * GRAVITY * 0.5, 0.36 * GRAVITY * 0.5, 0], 1e-3);
  run(world, 90);
  assertNear([slider.distance, block.x, block.y], [200, 160, 120], 0.005);
});

test("a slider's motor lifts a load only with more force than its weight", () => {
  const world = falling();
  const load = world.add(box(10, 10), { ...TURNING, mass: 5 });
  const slider = world.join(load, null, {
    type: 'slider',
    axis: { x: 0, y: -1 },
    min: 0,
    motor: { speed: 40, maxForce: 4 * GRAVITY },
  });
  run(world, 60);
  assertNear(slider.distance, 0, 0.005);
  slider.motor = { speed: 40, maxForce: 10 * GRAVITY };
  run(world, 60);
  assertNear([load.vy, slider.force], [-40, 5 * GRAVITY], 1e-3);
});

test('a car sits on its springs, and drives at the speed of its wheels', () => {
  const world = grounded({ friction: 1 });
  const car = world.add(box(80, 10), { ...TURNING, y: -40, mass: 8 });
  const axles = [-30, 30].map((x) =>
    world.join(world.add(circle(10), { ...TURNING, x, y: -10 }), car, {
      type: 'wheel',
      spring: { frequency: 4, dampingRatio: 1 },
    }),
  );
  run(world, 300);
  assertNear(axles[0].distance, (-4 * GRAVITY) / ((8 / 9) * (8 * PI) ** 2), 0.01);
  for (const axle of axles) axle.motor = { speed: 12, maxForce: 20000 };
  run(world, 400);
  assertNear([car.vx, car.angle], [120, 0], 0.01);
});

test('two welded bodies answer a blow as one body does', () => {
  const world = new World();
  const [left, right] = [-10, 10].map((x) => world.add(box(20, 10), { ...TURNING, x }));
  const weld = world.join(left, right, { type: 'weld', at: ORIGIN });
  right.impulse(0, 100, { at: { x: 20, y: 0 } });
  run(world, 120);
  assertNear([(left.y + right.y) / 2, weld.angle, weld.distance], [100, 0, 0], 1e-3);
  assertNear(left.spin, 2000 / ((2 * (1600 + 100)) / 12), 0.02);
});

test('a rope lets a body fall until it is taut, and a winch draws it up', () => {
  const world = falling();
  const bob = world.add(circle(5), { y: 20, dynamic: true });
  const rope = world.join(bob, null, { type: 'rope', to: ORIGIN, length: 100 });
  run(world, 20);
  assertNear([bob.vy, rope.force], [GRAVITY / 3, 0]);
  run(world, 60, () => assert.ok(bob.y < 100.005));
  assertNear([bob.y, rope.force], [100, GRAVITY], 0.005);
  run(world, 50, () => (rope.length -= 1));
  assertNear(bob.y, 50, 0.005);
});

test('a drag brings a body to its target, with no more than its force', () => {
  const world = new World();
  const crate = world.add(box(20, 20), { ...TURNING, mass: 2 });
  const drag = world.join(crate, null, { type: 'drag', target: { x: 3000, y: 4000 }, maxForce: 100 });
  run(world, 60);
  assertNear([crate.vx, crate.vy, drag.force], [30, 40, 100], 1e-3);
  Object.assign(drag, { maxForce: Infinity, target: { x: 7, y: 9 } });
  run(world, 90);
  assertNear([crate.x, crate.y], [7, 9], 0.01);
});

test('no drag, motor or towing solid takes a body through a wall', () => {
  const pulls = [
    (world, crate) => world.join(crate, null, { type: 'drag', target: { x: 4000, y: 0 }, maxForce: 1e8 }),
    (world, crate) =>
      world.join(crate, null, { type: 'slider', axis: { x: 1, y: 0 }, motor: { speed: 1e4 } }),
    (world, crate) =>
      world.join(crate, world.add(circle(1), { x: 300, kinematic: true, vx: 900 }), { type: 'rod' }),
    (world, crate) => world.join(crate, null, { type: 'rod', to: { x: 500, y: 0 }, length: 1 }),
  ];
  pulls.forEach((pull, i) => {
    const world = new World();
    const crate = world.add(box(20, 20), TURNING);
    world.add(rect(200, -500, 1, 1000));
    pull(world, crate);
    assert.deepEqual(run(world, 120), []);
    assertNear([crate.x, crate.y], [190, 0], 0.5, `pull ${i}`);
  });
});

test('a blow on one body is felt at once by what it is joined to', () => {
  const world = new World();
  const [near, far] = [0, 50].map((x) => world.add(circle(5), { x, dynamic: true }));
  world.join(near, far, { type: 'rod' });
  const ball = world.add(circle(5), { x: -40, vx: 3600, dynamic: true, bounce: 1 });
  const before = energyOf(world);
  run(world, 1);
  assertNear([ball.vx, near.vx, far.vx, far.x], [-1200, 2400, 2400, 70], 0.01);
  assertNear(energyOf(world) / before, 1, 1e-5);
});

test('a cradle on rods passes its blow', () => {
  const world = falling();
  const balls = list(5, (i) =>
    world.add(circle(10), {
      x: i ? 20 * i : -100 * sin(0.5),
      y: 100 * cos(i ? 0 : 0.5),
      dynamic: true,
      bounce: 1,
    }),
  );
  balls.forEach((ball, i) => world.join(ball, null, { type: 'rod', to: { x: 20 * i, y: 0 } }));
  run(world, 61);
  assertNear(
    balls.map(({ x }) => x),
    [0, 20, 40, 60, 80 + 100 * sin(0.5)],
    1,
  );
});

test('a cradle whose balls just touch keeps its energy', () => {
  const world = new World({ gravity: { y: 900 } });
  for (let x = 0; x < 100; x += 20) {
    const ball = world.add(circle(10), { x: x || -60, y: x ? 0 : -20, dynamic: true, bounce: 1 });
    world.join(ball, null, { type: 'rod', to: { x, y: -100 } });
  }
  const before = energyOf(world);
  run(world, 3600);
  assertNear(energyOf(world) / before, 1, 0.05);
});

test('a motor holds its speed against a blow, but only with the force that it has', () => {
  for (const [maxForce, impulse] of [
    [Infinity, 600],
    [6000, 100],
  ]) {
    const world = new World();
    const ram = world.add(box(20, 20), { dynamic: true });
    world.join(ram, null, { type: 'slider', axis: { x: 1, y: 0 }, motor: { speed: 0, maxForce } });
    const ball = world.add(circle(5), { x: -17, vx: 300, dynamic: true, bounce: 1 });
    run(world, 1);
    assertNear([ram.vx + ball.vx, ram.vx - ball.vx], [300 - impulse, 300], 0.01, `${maxForce}`);
  }
});

test('a joint breaks past its force, in an event that names it, and yields in that step', () => {
  const world = falling();
  const [strong, weak] = [1.01, 0.99].map((share, i) =>
    world.join(world.add(box(10, 10), { ...TURNING, x: 50 * i }), null, {
      type: 'hinge',
      breakForce: share * GRAVITY,
      data: i,
    }),
  );
  const { a } = weak;
  assert.deepEqual(run(world, 60), [{ type: 'break', a, b: null, time: 1, joint: weak }]);
  assert.deepEqual([weak.removed, weak.data, world.joints, a.joints], [true, 1, [strong], []]);

  const shot = world.add(circle(2), { x: -100, vx: 9000, mass: 100, dynamic: true, gravityScale: 0 });
  assert.equal(ofType(run(world, 1), 'break')[0].joint, strong);
  assertNear(shot.vx, (9000 * 100) / 101, 1);
});

test('a motor that is set to the same in every step lets its body sleep, and a change wakes it', () => {
  const world = falling();
  const wheel = world.add(circle(10), TURNING);
  const hinge = world.join(wheel, null, { type: 'hinge' });
  for (let i = 0; i < 60; i++) {
    hinge.motor = { speed: 0, maxForce: 100 };
    run(world, 1);
  }
  assert.equal(wheel.asleep, true);
  hinge.motor = { speed: 1, maxForce: 100 };
  assert.equal(wheel.asleep, false);
});

test('a motor with no limit stalls on a crate that friction holds, and does not shoot it out', () => {
  for (let k = 0; k < 8; k++) {
    const presses = [
      [
        { y: -15 - 0.6 * k, angle: -0.5 },
        { type: 'hinge', motor: { speed: 3 } },
      ],
      [
        { y: -40, angle: 0.03 * k },
        { type: 'slider', axis: { x: 0, y: 1 }, motor: { speed: 100 } },
      ],
    ];
    for (const [place, options] of presses) {
      const world = grounded();
      const press = world.add(rect(0, -4, 80, 8), { ...TURNING, ...place });
      world.join(press, null, options);
      const crate = world.add(box(10, 10), { ...TURNING, x: 45 + 2 * k, y: -5 });
      run(world, 100);
      assertNear([crate.x, crate.y], [45 + 2 * k, -5], 1, `${options.type} ${k}`);
    }
  }
});

test('a plate that a solid tows down on to a crate gives it no speed sideways', () => {
  const world = grounded();
  const plate = world.add(box(80, 8), { ...TURNING, y: -40, angle: 0.03 });
  world.join(plate, world.add(circle(1), { y: -90, kinematic: true, vy: 30 }), { type: 'weld' });
  const crate = world.add(box(10, 10), { ...TURNING, y: -5 });
  run(world, 100, () => assertNear(crate.vx, 0, 30));
});

test('a motor with no limit on a tiny hub holds and lifts a load on a long arm', () => {
  const world = falling();
  const hub = world.add(circle(2), TURNING);
  const hinge = world.join(hub, null, { type: 'hinge', motor: { speed: 0 } });
  world.join(hub, world.add(circle(5), { ...TURNING, x: 500 }), { type: 'weld', at: { x: 250, y: 0 } });
  run(world, 60);
  assertNear(hinge.angle, 0, 0.001);
  hinge.motor = { speed: -1 };
  run(world, 60);
  assertNear(hinge.angle, -1, 0.02);
});
