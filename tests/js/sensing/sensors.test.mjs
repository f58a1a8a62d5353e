import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, point, polygon, rect, segment, tilemap } from 'carom';
import { FRAME, assertNear, list, ofType, run } from '../dynamics/helpers.mjs';

const story = (events) => events.map(({ type, b }) => `${type} ${b.data}`);
const coins = (cells) => tilemap({ columns: cells.length, tileWidth: 16, tileHeight: 16, cells });

test('a rider never meets the spikes beside him on his lift, whichever moves first', () => {
  for (const speed of [-2.3, -40, 17]) {
    for (const walksFirst of [false, true]) {
      const world = new World();
      const lift = world.add(rect(-99, 0, 199, 20));
      const hero = world.add(box(12, 22), { y: -11, platformer: true });
      world.add(rect(7.5, -8, 16, 8), { parent: lift, sensor: true });
      const events = run(world, 30, (i) => {
        const walk = () => hero.move(i % 2 ? 3 : -3, 0.4);
        if (walksFirst) walk();
        lift.shove(speed, 0.7);
        hero.flipX = i % 3 === 0;
        if (!walksFirst) walk();
      });
      assert.deepEqual(events, []);
      assertNear(hero.x, lift.x);
    }
  }
});

test('a hit box that keeps its distance hits nothing, however the two are moved', () => {
  const ways = {
    move: (body) => body.move(-26, 0),
    halves: (body) => [-6, -20].forEach((dx) => body.move(dx, 0)),
    shove: (body) => body.shove(-26, 0),
    restyled(body, i) {
      body.shape = box(12, 20 + (i % 2));
      body.move(-26, 0);
      body.angle = (i % 2) / 1000;
      body.layer = i % 2 ? 'odd' : 'even';
    },
    dynamic: (body) => Object.assign(body, { dynamic: true, vx: -26 / FRAME }),
    kinematic: (body) => Object.assign(body, { kinematic: true, vx: -26 / FRAME }),
  };
  for (const [first, moveFirst] of Object.entries(ways)) {
    for (const [second, moveSecond] of Object.entries(ways)) {
      for (const owner of [0, 1]) {
        const world = new World();
        const pair = [0, 17.7].map((x) => world.add(box(12, 22), { x, collidesWith: 'hits' }));
        world.add(box(20, 20), { parent: pair[owner], sensor: true, layer: 'hits' });
        const events = run(world, 5, (i) => [moveFirst(pair[0], i), moveSecond(pair[1], i)]);
        assert.deepEqual(events, [], `${first} and ${second}`);
      }
    }
  }
});

test('a body that catches up with a sinking lift does not pass into it, and meets what is on top', () => {
  for (const dx of [0, 3, 60]) {
    const world = new World();
    const lift = world.add(rect(-99, 0, 999, 8));
    world.add(rect(-99, 0.1, 999, 20), { parent: lift, sensor: true, data: 'teeth' });
    world.add(rect(50, -1, 1, 1), { parent: lift, sensor: true, data: 'switch' });
    const hero = world.add(box(10, 10), { y: -7 });
    lift.shove(0, 20);
    hero.move(dx, 50);
    const entered = ofType(world.step(FRAME), 'enter').map(({ a }) => a.data);
    assert.deepEqual(entered, dx === 60 ? ['switch'] : []);
  }
});

test('two walkers keep their distance on a slope that one of them is first to climb', () => {
  const world = new World();
  world.add(polygon([-99, 0, 40, 0, 240, -100, 240, 50, -99, 50]), { layer: 'ground' });
  const pair = [0, 17].map((x) => world.add(box(12, 22), { x, y: -11, platformer: true }));
  world.add(box(20, 20), { parent: pair[0], sensor: true, collidesWith: 'default' });
  const events = run(world, 20, () => pair.forEach((walker) => walker.move(4.3, 1)));
  assert.deepEqual(events, []);
  assert.ok(pair[0].y < -30);
});

test('a sensor bullet pierces every enemy in order, standing or walking', () => {
  for (let start = 0.5; start < 30; start++) {
    const world = new World();
    const enemies = [2, 0, 1].map((k) => world.add(box(12, 20), { x: 200 + 17 * k, data: k }));
    const bullet = world.add(circle(2), { x: start, vx: 1800, dynamic: start % 2 > 1, sensor: true });
    const events = run(world, 12, () => {
      if (!bullet.dynamic) bullet.move(30, 0);
      if (start % 3 < 1) for (const enemy of enemies) enemy.move(0, 0.1);
    });
    assert.deepEqual(story(events), ['enter 0', 'leave 0', 'enter 1', 'leave 1', 'enter 2', 'leave 2']);
  }
});

test('two that cross each other meet only if they are there at the same time', () => {
  for (const [y, wanted] of [
    [-50, [0.48, 0.52]],
    [-20, []],
  ]) {
    const world = new World();
    world.add(box(2, 2), { x: -50, sensor: true }).move(100, 0);
    world.add(box(2, 2), { y, dynamic: true, vy: 0 });
    world.step(1);
    const [sensor, body] = world.bodies;
    sensor.move(-100, 0);
    body.vy = 100;
    assertNear(
      world.step(1).map(({ time }) => time),
      wanted,
      1e-12,
    );
  }
});

test('a swung sword finds all in its arc in order, and nothing beyond it', () => {
  for (const blade of [rect(5, -1, 40, 2), segment(5, 0, 45, 0)]) {
    const world = new World();
    const hero = world.add(circle(4));
    const sword = world.add(blade, { parent: hero, sensor: true });
    for (const angle of [2, 0.5, 1.3, 3.5]) {
      const target = angle === 1.3 ? point() : circle(0.5);
      world.add(target, { x: 40 * Math.cos(angle), y: 40 * Math.sin(angle), data: angle });
    }
    world.add(circle(0.5), { y: 45.6, data: 'too far' });
    sword.shove(0, 0, 3);
    const enters = ofType(world.step(FRAME), 'enter');
    assert.deepEqual(story(enters), ['enter 0.5', 'enter 1.3', 'enter 2']);
    assertNear(enters[1].time * 3, 1.3 - (blade.kind === 'rect' ? Math.asin(1 / 40) : 0), 1e-3);
  }
});

test('a sensor on a body that spins is swept along its arc', () => {
  const world = new World();
  const wheel = world.add(circle(5), { dynamic: true, rotates: true, spin: 4 * Math.PI });
  world.add(circle(1), { x: 30, parent: wheel, sensor: true });
  world.add(circle(1), { x: -30, data: 'rim' });
  world.add(circle(1), { x: 15, data: 'inner' });
  assert.deepEqual(story(world.step(1)), ['enter rim', 'leave rim', 'enter rim', 'leave rim']);
});

test('teleports set off nothing between, and what is put in place misses what had gone by', () => {
  const world = new World();
  const hero = world.add(box(4, 4), { data: 'hero' });
  const mine = world.add(box(4, 4), { x: 50, y: 99, sensor: true });
  hero.move(100, 0);
  mine.y = 0;
  mine.move(1, 0);
  world.add(box(4, 4), { x: 20, sensor: true, dynamic: true, vx: 1 });
  hero.x = -100;
  assert.deepEqual(world.step(FRAME), []);
  mine.x = -200;
  mine.angle = 3;
  assert.deepEqual(world.step(FRAME), []);
});

test('a pass still counts if either body changes or goes before the step', () => {
  const changes = [
    (hero) => (hero.y = 99),
    (hero) => (hero.collidesWith = []),
    (hero) => (hero.shape = rect(0, 50, 1, 1)),
    (hero) => hero.remove(),
    (_, gate) => (gate.y = 99),
    (_, gate) => (gate.sensor = false),
    (_, gate) => gate.setTile(0, 0, 0),
    (hero, gate) => (gate.parent = hero),
    (_, gate) => gate.remove(),
    (hero, gate) => hero.ignore(gate),
    (hero, gate, world) => world.join(hero, gate, { type: 'rope' }),
  ];
  for (const change of changes) {
    const world = new World();
    const gate = world.add(coins([1]), { x: 40, sensor: true });
    const hero = world.add(box(4, 4), { y: 8 });
    hero.move(100, 0);
    change(hero, gate, world);
    for (const each of [World.load(world.save()), world]) {
      const times = each.step(FRAME).map(({ time }) => time);
      assertNear(times, [0.38, 0.58], 1e-12, `${change}`);
    }
  }
});

test('a pass of two that did not meet does not count once they do, but the way back does', () => {
  const separations = [
    (world, shot, owner) => (shot.ignore(owner), () => shot.ignore(owner, false)),
    (world, shot, owner) => (world.join(shot, owner, { type: 'rope' }), () => shot.joints[0].remove()),
    (world, shot, owner) => (
      world.join(owner, shot, { type: 'rope' }),
      () => (shot.joints[0].collide = true)
    ),
  ];
  for (const separate of separations) {
    const world = new World();
    const owner = world.add(box(16, 16), { x: 30 });
    const shot = world.add(box(4, 4), { sensor: true });
    const rejoin = separate(world, shot, owner);
    shot.move(100, 0);
    rejoin();
    shot.move(-100, 0);
    assertNear(
      world.step(FRAME).map(({ time }) => time),
      [0.6, 0.8],
    );
  }
});

test('each cell of a perTile sensor is entered and left, with the id that it had', () => {
  const world = new World();
  const hero = world.add(box(10, 10), { x: 6, y: 8 });
  const map = world.add(coins([0, 5, 6, 5, 0, 0]), { sensor: true, perTile: true });
  const told = () => world.step(FRAME).map(({ type, tile }) => `${type} ${tile?.column} ${tile?.id}`);
  hero.move(40, 0);
  assert.deepEqual(told(), ['enter 1 5', 'enter 2 6', 'leave 1 5', 'enter 3 5']);
  map.setTile(2, 0, 0);
  map.setTile(3, 0, 7);
  assert.deepEqual(told(), ['leave 3 5', 'leave 2 6', 'enter 3 7']);
  map.perTile = false;
  assert.deepEqual(told(), ['leave 3 7', 'enter undefined undefined']);
});

test('a perTile map senses an older sensor, and a map that moves is swept', () => {
  const world = new World();
  world.add(circle(2), { x: -20, y: 8, sensor: true });
  const map = world.add(coins([1, 0, 1]), { sensor: true, perTile: true });
  world.step(FRAME);
  map.shove(-100, 0);
  const enters = ofType(world.step(FRAME), 'enter');
  assert.deepEqual(
    enters.map(({ a, tile }) => [a, tile.column]),
    list(2, (i) => [map, 2 * i]),
  );
});

test('a body that moves into a sensor leaves it if either is teleported away, also after a restore', () => {
  for (const jumper of [0, 1]) {
    const world = new World();
    const pair = [world.add(box(10, 10), { x: 40, sensor: true }), world.add(box(4, 4))];
    world.step(FRAME);
    pair[1].move(40, 0);
    pair[jumper].y = 99;
    for (const each of [World.load(world.save()), world])
      assert.deepEqual(
        each.step(FRAME).map(({ type }) => type),
        ['enter', 'leave'],
      );
  }
});
