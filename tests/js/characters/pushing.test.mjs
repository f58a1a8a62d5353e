import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, capsule, circle, ellipse, polygon, rect } from 'carom';
import { FIGURES, GRAVITY, assertNear, grounded, list, ofType, randomFrom, run, walk } from './helpers.mjs';

const CRATE = { platformer: { stepHeight: 4 }, pushable: true };

test('a pebble on the head stops no jump, unless it is pressed against a ceiling', () => {
  for (const [roof, height] of [
    [-500, 57.8],
    [-56, 30],
  ]) {
    const world = grounded();
    world.add(rect(-50, roof - 10, 100, 10));
    const hero = world.add(box(12, 22), { y: -11, platformer: true });
    world.add(circle(2), { y: -30, dynamic: true, pushable: true, mass: 0.01 });
    let [highest, bumps] = [0, 0];
    run(world, 80, (i) => {
      if (i === 40) hero.vy = -7;
      walk(hero);
      highest = Math.max(highest, -11 - hero.y);
      bumps += hero.onCeiling;
    });
    assertNear([highest, bumps], [height, roof > -500 ? 1 : 0], 0.5);
  }
});

test('a pushed crate takes along what rests on it, also up a ramp', () => {
  const world = new World({ gravity: { y: GRAVITY } });
  world.add(polygon([-99, 0, 50, 0, 350, -90, 350, 50, -99, 50]));
  const hero = world.add(box(12, 14), { y: -7, platformer: true });
  const crate = world.add(box(16, 16), { x: 41, y: -8, platformer: true, pushable: true });
  const pebble = world.add(circle(2), { x: 47, y: -18, dynamic: true });
  const cat = world.add(box(4, 4), { x: 40, y: -18, platformer: true });
  run(world, 100, () => [walk(hero, 1.3), walk(crate), walk(cat)]);
  assertNear([hero.x, crate.x], [130, 144]);
  assertNear(
    [pebble.x - crate.x, pebble.y - crate.y, cat.x - crate.x, cat.y - crate.y],
    [6, -10, -1, -10],
    0.01,
  );
});

test('loose debris traps nobody', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = randomFrom(seed);
    const world = grounded();
    const hero = world.add(FIGURES[seed % FIGURES.length][1], { y: -10, platformer: true });
    for (let i = 0; i < 6; i++)
      world.add(i % 3 ? box(10, 10) : circle(5), {
        x: random(-16, 16),
        y: -40 - 12 * i,
        dynamic: true,
        pushable: true,
        friction: 0.4,
        rotates: seed % 2 === 0,
      });
    run(world, 230, (i) => walk(hero, i < 80 ? 0 : 1.71));
    assertNear(hero.x, 256.5, 10, `seed ${seed}`);
  }
});

/** 36 discs in rings round the origin. */
function addRings(world) {
  for (let q = -3; q <= 3; q++)
    for (let r = -3; r <= 3; r++)
      if ((q || r) && Math.abs(q + r) <= 3)
        world.add(circle(8), { x: 16.01 * (q + r / 2), y: 16.01 * r * Math.sqrt(0.75), pushable: true });
}

test('a pushable crowd in the open gives way', () => {
  for (const pushable of [false, true]) {
    const world = new World();
    const hero = world.add(circle(8), { pushable });
    addRings(world);
    run(world, 60, () =>
      world.bodies.forEach((body) => (body === hero ? body.move(2.4, 0.7) : body.move(0, 0))),
    );
    assertNear([hero.x, hero.y], [144, 42]);
    assert.deepEqual(world.pairs(), []);
  }
});

test('a small shove moves a crowd by little', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const random = randomFrom(seed);
    const world = new World();
    addRings(world);
    const crowd = world.bodies;
    world.add(rect(-200, 50, 400, 10));
    const door = world.add(box(10, 300), { x: -70, angle: random(-0.5, 0.5) });
    for (let frame = 0; frame < 40; frame++) {
      const before = crowd.map(({ x, y }) => ({ x, y }));
      const distance = frame % 2 ? 0.01 : random(1, 4);
      door.shove(distance, 0);
      const furthest = Math.max(...crowd.map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y)));
      assert.ok(furthest <= 3 * distance, `seed ${seed}: ${furthest} for ${distance}`);
    }
    assert.deepEqual(
      [world.step(0), world.pairs().filter((pair) => pair.some((body) => body.pushable))],
      [[], []],
    );
  }
});

test('a move jams in a narrow wedge with no creep, and opens a wide one', () => {
  for (const angle of [0.095, 0.15, 0.45, 0.6]) {
    const world = new World();
    const hero = world.add(rect(-20, -50, 10, 100));
    const barrel = world.add(circle(10), { pushable: true });
    world.add(rect(10, -8, 10, 16), { angle });
    hero.move(3, 0);
    const travel = angle > 0.5 ? 3 : 0;
    assertNear(
      [hero.x, Math.hypot(barrel.x, barrel.y)],
      [travel, travel / Math.sin(angle)],
      1e-9,
      `${angle}`,
    );
  }
});

test('a pushed row loses no travel over rough ground', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = randomFrom(seed);
    const world = new World();
    let [x, y] = [60, 0];
    const ground = list(30, (i) =>
      i % 4 === 3 ? [x, (y += random(-3, 3))] : [(x += random(8, 30)), (y += random(-3, 3))],
    );
    world.add(polygon([-100, 0, 60, 0, ...ground.flat(), 900, y, 900, 99, -100, 99]));
    const [name, shape] = FIGURES[seed % FIGURES.length];
    const hero = world.add(shape, { y: -10, platformer: { stepHeight: 6 } });
    const crates = list(3, (i) => world.add(box(14, 18), { x: 13 + 14 * i, y: -9, ...CRATE }));
    const speed = random(0.5, 4);
    run(world, 90, () => [walk(hero, speed), ...crates.map((crate) => walk(crate))]);
    assertNear(hero.x, 90 * speed, 1e-3, `seed ${seed}, ${name}:`);
  }
});

test('a round character behind a crate keeps to the floor', () => {
  for (const shape of [ellipse(6, 10), ellipse(10, 10), capsule(12, 20)])
    for (const height of [6, 9.7, 14, 30]) {
      const world = grounded();
      world.add(rect(80, -50, 10, 50));
      const hero = world.add(shape, { y: -10, platformer: true });
      const crate = world.add(box(14, height), { x: 20, y: -height / 2, platformer: true, pushable: true });
      run(world, 60, () => {
        walk(hero, 1.37);
        assertNear([hero.y, +hero.onFloor, crate.y], [-10, 1, -height / 2]);
        walk(crate);
      });
      assertNear(crate.x, 73);
    }
});

test('a barrel that is pushed is one hit', () => {
  const world = new World();
  const hero = world.add(circle(8));
  const barrel = world.add(circle(40), { x: 50, y: 0.5, pushable: true });
  assert.deepEqual(
    hero.move(400, 0).hits.map(({ body }) => body),
    [barrel],
  );
});

test('a door pushes a character up a step, and crushes it against a higher one', () => {
  for (const [name, shape] of FIGURES)
    for (const height of [3, 12]) {
      const world = grounded();
      world.add(rect(30, -height, 200, height));
      const hero = world.add(shape, { y: -10, ...CRATE });
      const door = world.add(box(10, 200), { x: -11 });
      const events = run(world, 40, () => [door.shove(1.3, 0), walk(hero)]);
      assert.equal(ofType(events, 'crush').length > 0, height > 4, name);
      if (height < 4) assertNear([hero.x, hero.y], [52, -13], 1e-6, name);
    }
});

test('a row that is knocked back goes as one, in any order', () => {
  for (const places of [
    [0, 16, 32],
    [32, 16, 0],
    [16, 0, 32],
  ])
    for (const pushable of [false, true]) {
      const world = new World();
      const row = places.map((x) => world.add(circle(8), { x, pushable }));
      for (const body of row) body.knockBack(400, 0, 0.15);
      run(world, 20);
      assertNear(
        row.map(({ x }) => x),
        places.map((x) => x + 60),
      );
    }
});

test('pushable characters who walk to one point come to rest, and a hero still gets through them', () => {
  const random = randomFrom(1);
  const world = new World();
  const crowd = list(64, (i) =>
    world.add(circle(8), {
      x: 24 * (i % 8) - 84 + random(0, 4),
      y: 24 * (i >> 3) - 84 + random(0, 4),
      pushable: true,
    }),
  );
  const converge = () => {
    for (const body of crowd) {
      const distance = Math.max(Math.hypot(body.x, body.y), 1.5);
      const { x, y } = body;
      body.move((-1.5 * x) / distance, (-1.5 * y) / distance);
    }
  };
  run(world, 200, converge);
  const before = crowd.map(({ x, y }) => ({ x, y }));
  run(world, 1, converge);
  const travel = crowd.reduce((sum, { x, y }, i) => sum + Math.hypot(x - before[i].x, y - before[i].y), 0);
  assert.ok(travel / 64 < 0.15, `each went ${travel / 64}`);
  const hero = world.add(circle(8), { x: -150 });
  run(world, 100, () => [converge(), hero.move(3, 0)]);
  assertNear([hero.x, hero.y, world.pairs().length], [150, 0, 0]);
});

test('a character that has stopped pressing gives way again', () => {
  const world = new World();
  const [left, right] = [0, 16].map((x) => world.add(circle(8), { x, pushable: true }));
  left.move(0, 0);
  right.move(-1, 0);
  assert.equal(left.move(5, 0).x, -1);
  run(world, 2);
  assert.equal(left.move(5, 0).x, 4);
});
