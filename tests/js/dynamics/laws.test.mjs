// What must hold in any scene, checked in seeded random ones.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, rect, toLocal } from 'carom';
import { seeded } from '../../../web/runtime/random.js';
import { GRAVITY, TURNING, assertNear, deepestOverlap, energyOf, list, ofType, run } from './helpers.mjs';
import { HALF, build, randomScene } from './random-scenes.mjs';

const SEEDS = list(process.env.CAROM_LONG ? 400 : 40, (i) => i + 1);

const damped = (between) => ({
  bounce: [0, 0, 0.3, 0.7][Math.floor(between(0, 4))],
  friction: between(0.1, 1),
  rollingFriction: 0.05,
});

const VARIANTS = {
  'on a moving deck': { deck: [130, -70] },
  mirrored: { mirrored: true },
  'with its bodies added in the other order': { reverse: true },
  'with time counted in frames': { dt: 1 },
};

for (const [name, variant] of Object.entries(VARIANTS)) {
  test(`a scene goes the same way ${name}`, () => {
    const differences = SEEDS.map((seed) => {
      const scene = randomScene(seed, { count: 6, speed: 150, options: damped });
      const both = [build(scene, { gravity: 500 }), build(scene, { gravity: 500, ...variant })];
      for (let i = 0; i < 40; i++) for (const { step } of both) step();
      const [plain, other] = both.map(({ poses }) => poses());
      return Math.max(...plain.map((value, i) => Math.abs(value - other[i])));
    }).sort((a, b) => a - b);
    // Friction at several points can have more than one solution, and tumbling magnifies the difference.
    assertNear(differences[Math.floor(0.9 * SEEDS.length)], 0, 1e-6, 'nine in ten:');
    assertNear(differences[Math.floor(0.97 * SEEDS.length)], 0, 0.05, 'nearly all:');
  });
}

for (const speed of [200, 3000, 1e5]) {
  test(`at ${speed} px/s no shape leaves a cage, sinks into another or is crushed`, () => {
    for (const seed of SEEDS.slice(0, speed > 200 ? SEEDS.length / 2 : undefined)) {
      const options = (between) => ({ ...damped(between), bounce: Math.floor(between(0, 3)) / 2 });
      const scene = randomScene(seed, { count: 14, speed, thin: seed % 4 < 2, options });
      const { world, cage, bodies, step } = build(scene, {
        gravity: (seed % 2) * GRAVITY,
        spin: seed % 3 ? 0 : 2,
      });
      for (let i = 0; i < (speed > 1e4 ? 10 : 60); i++) {
        assert.deepEqual(step(), [], `seed ${seed}`);
        for (const { centerOfMass } of bodies) {
          const { x, y } = toLocal(cage, centerOfMass.x, centerOfMass.y);
          assertNear([x, y], [0, 0], HALF, `seed ${seed}`);
        }
        assertNear(deepestOverlap(world), 0, 1.25, `seed ${seed}`);
      }
    }
  });
}

test('elastic bodies with no friction keep their energy', () => {
  for (const seed of SEEDS) {
    const { world } = build(
      randomScene(seed, { count: 14, speed: 200, options: () => ({ bounce: 1, friction: 0 }) }),
    );
    const before = energyOf(world);
    run(world, 120);
    assertNear(energyOf(world) / before, 1, 1e-6, `seed ${seed}`);
  }
});

test('no bounce and no friction ever adds energy', () => {
  const options = (between) => ({ bounce: between(0, 1), friction: between(0, 1) });
  for (const seed of SEEDS) {
    const { world } = build(randomScene(seed, { count: 14, speed: 300, options }));
    for (let i = 0, before = energyOf(world); i < 120; i++) {
      run(world, 1);
      const after = energyOf(world);
      assert.ok(after <= before * (1 + 1e-9), `seed ${seed}: ${before} became ${after}`);
      before = after;
    }
  }
});

test('everything that is damped comes to rest and sleeps', () => {
  for (const seed of SEEDS) {
    for (const count of [1, 3, 14]) {
      const { world, bodies } = build(randomScene(seed, { count, speed: 200, options: damped }), {
        gravity: GRAVITY,
      });
      run(world, 900);
      assert.ok(
        bodies.every(({ asleep }) => asleep),
        `seed ${seed}, ${count} bodies`,
      );
    }
  }
});

test('a piston crushes a row of bodies once it leaves them too little room, and not before', () => {
  for (const seed of SEEDS) {
    const random = seeded(seed);
    const world = new World();
    const length = 1 + Math.floor(6 * random());
    world.add(rect(0, -50, 20, 100));
    for (const y of [-30, 10]) world.add(rect(-400, y, 400, 20));
    const options = (i) => ({
      ...TURNING,
      x: -15 - 30 * i,
      bounce: random() < 0.5 ? 0 : 0.5,
      mass: 10 ** (2 * random() - 1),
    });
    list(length, (i) => world.add(random() < 0.5 ? circle(10) : box(20, 19.9), options(i)));
    const piston = world.add(rect(-10, -9, 10, 18), { x: -200, kinematic: true, vx: 30 + 300 * random() });
    for (let crushed = false; !crushed;) {
      crushed = ofType(run(world, 1), 'crush').length > 0;
      const room = -piston.x - 20 * length;
      assert.ok(crushed ? room < 0.01 : room > -1.2 * length, `seed ${seed}: ${room} px of room`);
    }
  }
});
