import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, capsule, circle, polygon, rect, tilemap } from 'carom';
import {
  FIGURES,
  GRAVITY,
  TURNING,
  assertNear,
  falling,
  grounded,
  list,
  ofType,
  run,
  walk,
} from './helpers.mjs';

test('a rider stays on a plank that rocks, solid or one-way', () => {
  for (const [name, shape] of FIGURES)
    for (const oneWay of [false, true]) {
      const world = new World();
      const plank = world.add(rect(-100, 0, 200, 8), { oneWay });
      const hero = world.add(shape, { x: 60, y: -10, platformer: true });
      run(world, 600, (i) => {
        plank.shove(0, 0, 0.3 * Math.sin(((i + 1) * Math.PI) / 60) - plank.angle);
        walk(hero);
        assert.ok(hero.onFloor, `${name}, frame ${i}`);
      });
      assertNear(hero.x, 60, 3, name);
    }
});

test('a rider goes with a dynamic raft, which it does not hold back', () => {
  for (const [name, shape] of FIGURES)
    for (const [vx, vy] of [
      [30, -30],
      [-417, 233],
      [0, -900],
    ])
      for (const dynamic of [false, true]) {
        const world = new World();
        const raft = world.add(rect(-40, 0, 80, 10), { dynamic: true, vx, vy });
        const hero = world.add(shape, { y: -10, platformer: true, dynamic });
        run(world, 120, () => dynamic || walk(hero));
        assertNear(
          [raft.x, raft.y, hero.x, hero.y],
          [2 * vx, 2 * vy, 2 * vx, 2 * vy - 10],
          0.01,
          `${name} ${dynamic}`,
        );
      }
});

test('a rider and its raft fall as one, however heavy it is', () => {
  const world = new World({ gravity: { y: GRAVITY } });
  const [raft, alone] = [0, 200].map((x) => world.add(box(80, 10), { x, ...TURNING }));
  const hero = world.add(box(12, 20), { x: 30, y: -15, platformer: true, mass: 50 });
  run(world, 60, () => walk(hero));
  assertNear([raft.y, raft.angle, hero.x, hero.y], [alone.y, 0, 30, alone.y - 15], 1e-6);
});

test('a rider stretches a spring by its weight', () => {
  for (const mass of [1, 10, 30]) {
    const world = new World({ gravity: { y: GRAVITY } });
    const raft = world.add(box(80, 10), { dynamic: true, gravityScale: 0, mass: 10 });
    world.join(raft, null, { type: 'spring', to: { x: 0, y: -100 }, frequency: 2, dampingRatio: 1 });
    const hero = world.add(box(12, 20), { y: -15, platformer: true, mass });
    run(world, 300, () => walk(hero));
    assertNear(raft.y, (mass * GRAVITY) / (10 * (4 * Math.PI) ** 2), 0.05);
  }
});

test('a rider weighs on scales with its mass', () => {
  for (const dynamic of [false, true]) {
    const world = new World({ gravity: { y: GRAVITY } });
    const scales = world.add(rect(-40, 0, 80, 10), { dynamic: true, mass: 2 });
    const slider = world.join(scales, null, { type: 'slider', axis: { x: 0, y: 1 }, min: 0, max: 0 });
    const hero = world.add(box(12, 20), { y: -10, platformer: true, mass: 5, dynamic });
    run(world, 20, () => dynamic || walk(hero));
    assertNear(slider.force, 7 * GRAVITY, 1);
  }
});

test('riders balance a see-saw by their masses and arms, and tip it otherwise', () => {
  const angleWith = (mass) => {
    const world = grounded();
    const plank = world.add(box(200, 6), { y: -20, ...TURNING });
    world.join(plank, null, { type: 'hinge' });
    const riders = [
      [-80, 1],
      [40, mass],
    ].map(([x, own]) => world.add(circle(6), { x, y: -29, platformer: true, mass: own }));
    run(world, 90, (i) =>
      riders.forEach((rider) => (walk(rider), assert.equal(rider.floor, plank, `frame ${i}`))),
    );
    return plank.angle;
  };
  assertNear(angleWith(2), 0, 1e-6);
  assertNear([angleWith(4), angleWith(1)], [0.17, -0.17], 0.01);
});

test('a heavy character walks over a rope bridge, which sags under it and then comes to rest', () => {
  for (const [name, shape] of FIGURES)
    for (const dynamic of [false, true]) {
      const world = new World({ gravity: { y: GRAVITY } });
      for (const x of [-200, 200]) world.add(rect(x, 0, 200, 100));
      let last = null;
      const planks = list(10, (i) => {
        const plank = world.add(box(20, 4), { x: 10 + 20 * i, y: 2, ...TURNING, spinDrag: 1, drag: 1 });
        world.join(
          plank,
          last,
          i
            ? { type: 'hinge', at: { x: 20 * i, y: 2 } }
            : { type: 'spring', from: { x: 0, y: 2 }, to: { x: 0, y: 2 }, frequency: 15, dampingRatio: 1 },
        );
        return (last = plank);
      });
      world.join(last, null, { type: 'hinge', at: { x: 200, y: 2 } });
      const hero = world.add(shape, { x: -20, y: -10, platformer: { stepHeight: 6 }, mass: 20, dynamic });
      let lowest = 0;
      run(world, 200, () => {
        if (dynamic) hero.vx = 90;
        else walk(hero, 1.5);
        lowest = Math.max(lowest, hero.y + 10);
      });
      assert.ok(
        hero.x > 260 && lowest > 5 && lowest < 50,
        `${name} ${dynamic}: at ${hero.x}, and down by ${lowest}`,
      );
      assertNear(hero.y, -10, 0.01, name);
      run(world, 1200);
      assert.ok(
        planks.every((plank) => plank.asleep),
        name,
      );
    }
});

test('square feet cross the gaps of a plank bridge, and crush no plank', () => {
  for (const dynamic of [false, true])
    for (const stepHeight of [0, 6]) {
      const world = new World({ gravity: { y: GRAVITY } });
      for (const x of [-300, 288]) world.add(rect(x, 0, 300, 100));
      let last = null;
      for (let i = 0; i <= 12; i++) {
        const plank = i < 12 ? world.add(box(22, 6), { x: 12 + 24 * i, y: 3, ...TURNING }) : null;
        world.join(plank ?? last, plank && last, { type: 'hinge', at: { x: 24 * i, y: 3 } });
        last = plank;
      }
      const hero = world.add(box(14, 28), { x: -30, y: -14, platformer: { stepHeight }, dynamic });
      const events = run(world, 200, () => (dynamic ? (hero.vx = 120) : walk(hero, 2)));
      assert.ok(hero.x > 340, `${dynamic} ${stepHeight}: at ${hero.x}`);
      assert.deepEqual(events, []);
    }
});

test('a raft that lifts a rider to a ceiling is stopped by it', () => {
  const world = new World();
  world.add(rect(-100, -70, 200, 10));
  const raft = world.add(rect(-40, 0, 80, 10), { dynamic: true, vy: -100 });
  const hero = world.add(box(12, 20), { y: -10, platformer: true });
  const events = run(world, 90, () => walk(hero));
  assertNear([hero.y, raft.y, raft.vy, events.length], [-50, -40, 0, 0], 0.01);
});

test('astride two lifts it is carried once, in whichever order they are shoved', () => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const world = new World();
    const lifts = [-40, 0].map((x) => world.add(rect(x, 0, 40, 8)));
    const hero = world.add(box(12, 20), { y: -10, platformer: true });
    run(world, 30, () => {
      for (const i of order) lifts[i].shove(1.3, 0);
      walk(hero);
    });
    assertNear(hero.x, 39);
  }
});

test('a conveyor carries a row of riders and what stands on them, until a wall stops them', () => {
  const belt = tilemap({
    columns: 20,
    cells: list(20, () => 1),
    tileWidth: 16,
    tileHeight: 16,
    tiles: { 1: { surfaceSpeed: 78 } },
  });
  for (const [shape, options] of [
    [rect(0, 0, 320, 16), { surfaceSpeed: 78 }],
    [belt, {}],
  ]) {
    const world = new World();
    world.add(shape, options);
    world.add(rect(200, -15, 10, 15));
    const riders = [
      [10, -10],
      [22, -10],
      [22, -30],
    ].map(([x, y]) => world.add(box(12, 20), { x, y, platformer: true }));
    const frame = () => riders.forEach((rider) => walk(rider));
    run(world, 60, frame);
    assertNear(
      riders.map(({ x }) => x),
      [88, 100, 100],
    );
    const events = run(world, 120, frame);
    assertNear([...riders.map(({ x }) => x), events.length], [182, 194, 194, 0]);
  }
});

test('a sloped conveyor carries along its face', () => {
  const world = new World();
  world.add(polygon([0, 0, 400, -300, 400, 0]), { surfaceSpeed: 50 });
  const hero = world.add(circle(5), { x: 40, y: -60, platformer: true });
  hero.move(0, 100);
  const { x, y } = hero;
  run(world, 60, () => walk(hero));
  assertNear([hero.x - x, hero.y - y], [40, -30]);
});

test('a kinematic wheel takes its rider round', () => {
  const world = new World();
  world.add(circle(100), { kinematic: true, spin: 0.5 });
  const hero = world.add(circle(5), { y: -105, platformer: true });
  const events = run(world, 60, () => walk(hero));
  assertNear([Math.hypot(hero.x, hero.y), ofType(events, 'crush').length], [105, 0], 1e-5);
  assertNear(Math.atan2(hero.x, -hero.y), (0.5 * 100) / 105, 0.01);
});

test('a rider is drawn between steps where its raft is', () => {
  const world = new World();
  const raft = world.add(rect(-40, 0, 80, 10), { dynamic: true, vx: 600 });
  const hero = world.add(box(12, 20), { y: -10, platformer: true });
  run(world, 3, () => walk(hero));
  assertNear(hero.at(0.5).x, raft.at(0.5).x);
});

test('a rider whose crate falls past another lands on that one', () => {
  const world = grounded();
  const tall = world.add(box(32, 24), { x: 33, y: -12, dynamic: true });
  world.add(box(32, 16), { y: -60, dynamic: true });
  const hero = world.add(box(16, 28), { x: 22, y: -82, platformer: true });
  run(world, 90, () => walk(hero));
  assertNear([hero.y, tall.x], [-38, 33], 0.01);
});

test('a raft that rises under a rider takes it off the crate that it stood on', () => {
  const world = grounded();
  world.add(box(32, 32), { y: -16, dynamic: true });
  const hero = world.add(box(16, 20), { x: 18, y: -42, platformer: true });
  const raft = world.add(box(20, 4), { x: 30, y: -20, vy: -20, mass: 1000, gravityScale: 0, dynamic: true });
  run(world, 90, () => walk(hero));
  assert.ok(raft.y < -45);
  assertNear(hero.y, raft.y - 12, 0.01);
});

/** A rider on a crate on a swing, which starts at its lowest. */
function swingWithRider() {
  const world = falling();
  const swing = world.add(box(90, 8), { ...TURNING, mass: 4, vx: 30 });
  for (const x of [-40, 40]) world.join(swing, null, { type: 'rope', from: { x, y: 0 }, to: { x, y: -120 } });
  const crate = world.add(box(32, 32), { x: 28, y: -20, vx: 30, dynamic: true, friction: 0.5 });
  return { world, swing, crate, hero: world.add(box(24, 24), { x: 28, y: -48, platformer: true }) };
}

test("a crate on a rider's head is no ceiling, and swings along", () => {
  const { world, swing, hero } = swingWithRider();
  const load = world.add(box(22, 22), { ...TURNING, x: 33, y: -71, vx: 30 });
  const places = list(200, () => (run(world, 1, () => walk(hero)), swing.x));
  // A pendulum's amplitude is its speed over the root of g / l.
  const amplitude = 30 / Math.sqrt(GRAVITY / 120);
  assertNear([Math.min(...places), Math.max(...places)], [-amplitude, amplitude], 1.5);
  assertNear(load.x - hero.x, 5, 1);
});

test('a swing that lifts a rider to a ceiling stops, and is not dragged on by it', () => {
  const { world, crate, hero } = swingWithRider();
  world.add(rect(-200, -70.1, 400, 10));
  run(world, 200, () => {
    walk(hero);
    assert.ok(Math.abs(crate.vx) < 31 && Math.abs(crate.x - 28) < 7, `${crate.vx} px/s at ${crate.x}`);
  });
});

test("a motor's lift stalls where its rider, or the crate on that, meets a ceiling", () => {
  for (const load of [0, 20])
    for (const speed of [-30, -60, -200])
      for (const maxForce of [5000, Infinity]) {
        const world = falling();
        world.add(rect(-50, -100, 100, 10));
        const lift = world.add(box(80, 8), { y: -20, dynamic: true });
        world.join(lift, null, { type: 'slider', axis: { x: 0, y: 1 }, motor: { speed, maxForce } });
        const hero = world.add(box(16, 24), { y: -36, platformer: true });
        if (load) world.add(box(load, load), { y: -58, dynamic: true });
        run(world, 150, () => walk(hero));
        assertNear([lift.y, hero.y], [load - 62, load - 78], 0.3, `${load}, ${speed}, ${maxForce}`);
      }
});

test('a stack sleeps under a rider who stands still', () => {
  const world = grounded();
  world.add(box(34, 11), { ...TURNING, x: 2, y: -5.5 });
  const top = world.add(box(23, 12), { ...TURNING, x: -1, y: -17 });
  const hero = world.add(box(22, 28), { y: -37, platformer: true });
  run(world, 90, () => hero.move(0, 0.4));
  run(world, 90, () => {
    hero.move(0, 0.4);
    assert.ok(top.asleep && hero.onFloor);
  });
});

test('a light plank with two riders does not crush the character that it falls on', () => {
  const world = grounded();
  const hero = world.add(capsule(14, 25), { x: 13, y: -12.5, platformer: true });
  world.add(box(47, 11), { ...TURNING, x: 19, y: -31.5 });
  const lower = world.add(box(18, 29), { x: 1, y: -51.5, platformer: true, pushable: true });
  const upper = world.add(box(16, 19), { x: -7, y: -75.5, platformer: true, pushable: true });
  assert.deepEqual(
    run(world, 10, () => [hero, lower, upper].forEach((body) => walk(body))),
    [],
  );
  assertNear(hero.x, 13, 0.5);
});
