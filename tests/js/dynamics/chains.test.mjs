// Many joints at once: heavy loads, loops, contradictions and sleep.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, capsule, circle, rect } from 'carom';
import { seeded } from '../../../web/runtime/random.js';
import {
  GRAVITY,
  TURNING,
  assertNear,
  deepestOverlap,
  energyOf,
  falling,
  grounded,
  list,
  run,
} from './helpers.mjs';

const widest = (joints) =>
  Math.max(
    ...joints.map(({ type, distance, length = 0 }) =>
      type === 'rope' ? distance - length : Math.abs(distance - length),
    ),
  );

/** Twenty links of mass 1 and a ball, from the origin in a direction, joined by one type of joint. */
function hangChain(world, type, mass, [dx, dy]) {
  const place = (along) => ({ x: dx * along, y: dy * along });
  const isHinged = type === 'hinge';
  const shape = isHinged ? box(4 + 12 * dx, 4 + 12 * dy) : circle(2);
  const links = list(21, (i) =>
    world.add(i < 20 ? shape : circle(8), {
      ...place(16 * i + 8),
      mass: i < 20 ? 1 : mass,
      dynamic: true,
      rotates: isHinged,
    }),
  );
  const joints = links.map((link, i) =>
    world.join(
      link,
      links[i - 1] ?? null,
      isHinged ? { type, at: place(16 * i) } : { type, ...(!i && { to: place(-8) }) },
    ),
  );
  return { links, joints, ball: links[20] };
}

for (const type of ['hinge', 'rod', 'rope']) {
  test(`a light chain of ${type}s holds a load of 1,000 times a link, and sleeps`, () => {
    const world = falling();
    const { ball, joints } = hangChain(world, type, 1000, [0, 1]);
    run(world, 120);
    assertNear([ball.y, joints[0].force / GRAVITY], [328, 1020], 0.05);
    assert.ok(ball.asleep);
  });

  test(`a heavy ball that swings on ${type}s opens none of them, and gains no energy`, () => {
    for (const mass of [100, 1000]) {
      const world = falling();
      const { joints, ball } = hangChain(world, type, mass, [1, 0]);
      const drop = mass * GRAVITY * 328;
      const heights = list(600, () => {
        run(world, 1);
        assertNear(widest(joints), 0, 0.25, `mass ${mass}`);
        assert.ok(energyOf(world) < 0.03 * drop, `mass ${mass}: ${energyOf(world) / drop}`);
        return ball.y;
      });
      // Half a period is 129 steps. Later the chain goes slack, and snapping taut takes energy.
      assertNear(Math.min(...heights.slice(120, 140)), 0, 0.03 * 328, `mass ${mass}`);
    }
  });
}

test('a bridge that is built straight bears a heavy crate, and comes to rest', () => {
  const world = falling();
  const planks = list(20, (i) => world.add(box(20, 6), { ...TURNING, x: 20 * i + 10 }));
  const joints = list(21, (i) =>
    world.join(planks[i] ?? planks[19], (i < 20 && planks[i - 1]) || null, {
      type: 'hinge',
      at: { x: 20 * i, y: 0 },
    }),
  );
  const crate = world.add(box(30, 30), { ...TURNING, x: 200, y: -60, mass: 200 });
  run(world, 900, () => assertNear(widest(joints), 0, 0.5));
  assert.ok(crate.asleep && crate.y < 20, `${crate.y}`);
});

test('a net of 900 discs holds together', () => {
  const world = falling();
  const discs = list(900, (i) =>
    world.add(circle(7), {
      x: 20 * (i % 30),
      y: 20 * Math.floor(i / 30),
      ...(i >= 30 && { ...TURNING, vx: i / 4.5 }),
    }),
  );
  const hinge = (a, b) => world.join(a, b, { type: 'hinge', at: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 } });
  const joints = discs
    .slice(30)
    .flatMap((disc, i) => [hinge(disc, discs[i]), ...(i % 30 ? [hinge(disc, discs[i + 29])] : [])]);
  run(world, 120, (i) => i % 10 || assertNear(widest(joints), 0, 0.5));
});

test('a mobile of 1,023 bars holds a load of 1,000 times a bar on each of its ends', () => {
  const world = falling();
  function hang(parent, x, y, depth) {
    const half = 4 * 2 ** depth;
    const bar = world.add(box(2 * half, 2), { ...TURNING, x, y, mass: depth ? 1 : 1000, collidesWith: [] });
    world.join(bar, parent, { type: 'hinge', at: { x, y: y - 10 } });
    if (depth) for (const side of [-half, half]) hang(bar, x + side, y + 10, depth - 1);
  }
  hang(null, 0, 0, 9);
  world.bodies.at(-1).impulse(9000, 0);
  const { joints } = world;
  run(world, 60, (i) => i % 10 || assertNear(widest(joints), 0, 1));
});

function addRagdoll(world, x, y, spin) {
  const part = (shape, dx, dy, options) =>
    world.add(shape, { ...TURNING, x: x + dx, y: y + dy, rollingFriction: 0.05, drag: 1, ...options });
  const hinge = (a, b, dx, dy, min, max) =>
    world.join(a, b, { type: 'hinge', at: { x: x + dx, y: y + dy }, min, max });
  const torso = part(box(14, 30), 0, 0, { mass: 8, spin });
  const limbs = [
    [-11, -13],
    [11, -13],
    [-4, 15],
    [4, 15],
  ].flatMap(([dx, dy]) => {
    const [upper, lower] = [8, 24].map((down) => part(capsule(6, 18), dx, dy + down));
    return [hinge(upper, torso, dx, dy, -1.5, 1.5), hinge(lower, upper, dx, dy + 16, 0, 2)];
  });
  return [hinge(part(circle(7), 0, -23, { mass: 2 }), torso, 0, -16, -0.5, 0.5), ...limbs];
}

test('ragdolls fall in a heap within their limits, and sleep', () => {
  for (let seed = 1; seed <= (process.env.CAROM_LONG ? 100 : 6); seed++) {
    const random = seeded(seed);
    const world = grounded();
    const joints = list(seed % 3 ? 4 : 1, (i) =>
      addRagdoll(world, 20 * random(), -80 - 90 * i, 20 * random() - 10),
    ).flat();
    run(world, 900, (i) => {
      if (i % 5) return;
      assertNear([widest(joints), deepestOverlap(world)], [0, 0], 1.2, `seed ${seed}`);
      for (const { angle, min, max } of joints)
        assert.ok(angle > min - 0.1 && angle < max + 0.1, `seed ${seed}`);
    });
    assert.ok(
      world.bodies.every(({ dynamic, asleep }) => asleep === dynamic),
      `seed ${seed}`,
    );
  }
});

test('a loop of four bars keeps turning', () => {
  const world = new World();
  const corners = [
    [0, 0],
    [0, -20],
    [80, -60],
    [80, 0],
  ].map(([x, y]) => ({ x, y }));
  const bars = list(3, (i) =>
    world.add(circle(3), {
      ...TURNING,
      x: (corners[i].x + corners[i + 1].x) / 2,
      y: (corners[i].y + corners[i + 1].y) / 2,
    }),
  );
  const joints = corners.map((at, i) =>
    world.join(bars[i] ?? bars[2], (i < 3 && bars[i - 1]) || null, { type: 'hinge', at }),
  );
  joints[0].motor = { speed: 6 };
  run(world, 600, () => assertNear(widest(joints), 0, 0.005));
  assertNear(joints[0].angle, 60, 0.05);
});

test('joints that repeat or contradict each other stay calm, and sleep', () => {
  const sets = [
    [{ type: 'hinge' }, { type: 'hinge' }, { type: 'weld' }],
    [
      { type: 'rod', length: 10, to: { x: 0, y: -30 } },
      { type: 'rod', length: 50, to: { x: 0, y: -30 } },
    ],
    [
      { type: 'rod', length: 10, to: { x: -50, y: 0 } },
      { type: 'rod', length: 10, to: { x: 50, y: 0 } },
    ],
    [{ type: 'weld' }, { type: 'hinge', min: 1, max: 2 }],
  ];
  sets.forEach((set, i) => {
    const world = falling();
    const body = world.add(box(10, 10), { ...TURNING, drag: 1 });
    for (const options of set) world.join(body, null, options);
    run(world, 1200, () =>
      assertNear([body.x, body.y, body.vx / 10, body.vy / 10], [0, 0, 0, 0], 25, `set ${i}`),
    );
    assert.ok(body.asleep, `set ${i}`);
  });
});

test('a link that is teleported comes back with no speed', () => {
  const world = new World();
  const { links, joints } = hangChain(world, 'hinge', 1, [1, 0]);
  Object.assign(links[10], { x: 2000, y: -900, angle: 3 });
  run(world, 200, () => assertNear(energyOf(world), 0));
  assertNear(widest(joints), 0, 0.01);
});

test('jointed bodies sleep together, and wake when one of them, a joint or its anchor changes', () => {
  const changes = [
    ({ far }) => far.impulse(1, 0),
    ({ rope }) => (rope.length = 290),
    ({ hook }) => (hook.x = 5),
    ({ hook }) => hook.shove(5, 0),
    ({ rope }) => rope.remove(),
    ({ hook }) => hook.remove(),
    ({ world }) => world.add(circle(2), { x: -20, y: 600, vx: 3000, dynamic: true }),
  ];
  changes.forEach((change, i) => {
    const world = falling();
    const hook = world.add(rect(-5, -5, 10, 10));
    const [near, far] = [300, 600].map((y) => world.add(circle(5), { y, dynamic: true }));
    const rope = world.join(near, hook, { type: 'rope' });
    world.join(far, near, { type: 'rod' });
    run(world, 60);
    assert.deepEqual([near.asleep, far.asleep], [true, true]);
    change({ world, hook, far, rope });
    run(world, 1);
    assert.deepEqual([near.asleep, far.asleep], [false, false], `change ${i}`);
  });
});

test('a motor that runs keeps its bodies awake, also while it is stalled', () => {
  const world = new World();
  const arm = world.add(box(40, 4), TURNING);
  const hinge = world.join(arm, null, { type: 'hinge', max: 1, motor: { speed: 5, maxForce: 1e5 } });
  run(world, 200);
  assertNear([hinge.angle, +arm.asleep], [1, 0], 0.001);
  hinge.motor = null;
  run(world, 60);
  assert.ok(arm.asleep);
});

test('a chain that hangs from a moving solid goes as it does from a still one', () => {
  const [still, moving] = [0, 240].map((vx) => {
    const world = falling();
    const crane = world.add(circle(1), { kinematic: true, vx });
    const links = list(3, (i) => world.add(box(30, 4), { ...TURNING, x: 15 + 30 * i, vx }));
    links.forEach((link, i) =>
      world.join(link, links[i - 1] ?? crane, { type: 'hinge', at: { x: 30 * i, y: 0 } }),
    );
    run(world, 60);
    return links.flatMap(({ x, y }) => [x - crane.x, y]);
  });
  assertNear(moving, still, 0.01);
});

test('a torque on a link of a taut chain does no more work than it should', () => {
  const world = falling();
  const links = list(5, (i) => world.add(box(4, 16), { ...TURNING, y: 16 * i + 8, mass: i < 4 ? 1 : 1000 }));
  links.forEach((link, i) =>
    world.join(link, links[i - 1] ?? null, { type: 'hinge', at: { x: 0, y: 16 * i } }),
  );
  run(world, 20);
  // The load's weight has 160 times this torque at a right angle.
  links[1].torque = 1e5;
  const angles = list(120, () => (run(world, 1), Math.abs(links[1].angle)));
  assert.ok(Math.max(...angles) < 0.02, `${Math.max(...angles)}`);
});
