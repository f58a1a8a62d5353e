import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, compound, distance, rect, segment, tilemap } from 'carom';
import { FRAME, TURNING, assertNear, grounded, list, ofType, run } from '../dynamics/helpers.mjs';

const tiles = (columns, cells, more) => tilemap({ columns, tileWidth: 16, tileHeight: 16, cells, ...more });
const idsTouchedBy = (body) => body.contacts.map(({ tile }) => tile.id);
const types = (events) => events.map(({ type }) => type);

test('contacts name every tile underfoot and beside, but none that is buried or met only at a corner', () => {
  const world = new World();
  world.add(tiles(3, [0, 0, 4, 1, 2, 3]));
  const hero = world.add(box(12, 10), { x: 20, y: -30, platformer: true });
  assert.deepEqual(hero.contacts, []);
  hero.move(0, 60);
  assert.deepEqual(idsTouchedBy(hero), [1, 2]);
  assert.deepEqual(hero.contacts[0].point, { x: 15, y: 16 });
  hero.move(50, 1);
  assert.deepEqual(idsTouchedBy(hero), [4, 2]);
  assert.deepEqual(hero.contacts[0].normal, { x: -1, y: 0 });
  hero.x = 10;
  assert.deepEqual(idsTouchedBy(hero), [1]);
});

test("a tile map's own contacts and touches name its tiles", () => {
  const world = new World();
  const map = world.add(tiles(3, [1, 2, 3]), { reportTouches: true });
  const hero = world.add(box(12, 10), { x: 40, y: -5 });
  assert.deepEqual(world.step(FRAME)[0].tile, { column: 2, row: 0, id: 3 });
  hero.x = 20;
  assert.deepEqual(idsTouchedBy(map), [1, 2]);
});

test('a ball that rests near a seam touches only the tile below it', () => {
  const world = new World({ gravity: { y: 980 } });
  world.add(tiles(2, [1, 2]));
  const ball = world.add(circle(8), { x: 15.8, y: -20, dynamic: true });
  run(world, 90);
  assert.ok(ball.asleep);
  assert.deepEqual(idsTouchedBy(ball), [1]);
});

test('contacts have all six enemies that press on the hero, and no sensor or ignored body', () => {
  const world = new World();
  const hero = world.add(circle(10));
  world.add(circle(30), { sensor: true });
  const enemies = list(6, (k) => {
    const [x, y] = [50 * Math.cos(k), 50 * Math.sin(k)];
    const enemy = world.add(circle(5), { x, y });
    enemy.move(-x, -y);
    return enemy;
  });
  assert.deepEqual(
    hero.contacts.map(({ body }) => body.index),
    [7, 6, 5, 4, 3, 2],
  );
  hero.ignore(enemies[0]);
  assert.equal(hero.contacts.length, 5);
});

test('a one-way ledge is touched only by what stands on it', () => {
  const world = new World();
  const ledge = world.add(rect(-50, 0, 100, 8), { oneWay: true });
  const hero = world.add(box(10, 10), { reportTouches: true });
  for (const y of [13, 4, -4.9, -5]) {
    hero.y = y;
    const count = y === -5 ? 1 : 0;
    assert.deepEqual(
      [hero.contacts.length, ledge.contacts.length, world.step(1).length],
      [count, count, count],
    );
  }
});

test('hits, hit events and contacts name the part of a compound and the tile of a map', () => {
  const world = new World();
  const nested = compound([{ shape: box(10, 10), y: -30 }, box(10, 10)]);
  const wall = world.add(compound([{ shape: box(10, 10), y: 30 }, nested]), { x: 50, reportHits: true });
  const hero = world.add(compound([box(4, 4), { shape: circle(1), y: 9 }]), { reportHits: true });
  const out = world.raycast(40, 30, 20, 0, null, {});
  assert.equal(out.part, 0);
  assert.equal(hero.move(99, 0).hits[0].part, 1);
  assert.equal(hero.contacts[0].part, 1);
  const partsHit = () => world.step(1).map(({ b, part }) => [b === wall, part]);
  const both = [
    [false, 0],
    [true, 1],
  ];
  assert.deepEqual(partsHit(), both);
  Object.assign(hero, { x: 0, dynamic: true, vx: 99 });
  assert.deepEqual(partsHit(), both);

  world.add(tiles(2, [1, 7]), { y: 100 });
  assert.equal(world.raycast(8, 90, 0, 20, null, out).part, undefined);
  world.add(circle(3), { x: 24, y: 80, vy: 50, dynamic: true, bounce: 1, reportHits: true });
  assert.deepEqual(world.step(1)[0].tile, { column: 1, row: 0, id: 7 });
});

test('fruit that appears in its neighbour touches it, and is eased out', () => {
  const world = grounded();
  const add = (x) => world.add(circle(50), { x, y: -50, dynamic: true, reportTouches: true });
  const first = add(0);
  world.step(FRAME);
  const second = add(60);
  const touches = ofType(world.step(FRAME), 'touch');
  assert.ok(touches.some(({ a, b }) => a === first && b === second));
  assert.ok(touches.some(({ a, b }) => a === second && b === first));
  assert.ok(Math.abs(first.x) < 10);
  run(world, 60);
  assert.ok(distance(first, second) > -0.5);
});

test('a bounce within a step is a touch and an untouch, and a removal ends a touch', () => {
  const world = new World();
  const wall = world.add(rect(50, -50, 9, 100));
  const ball = world.add(circle(5), { vx: 90, dynamic: true, bounce: 1, reportTouches: true });
  const events = world.step(1);
  assert.deepEqual(types(events), ['touch', 'untouch']);
  assertNear([events[0].time, events[0].point.x, events[0].normal.x], [0.5, 50, -1]);
  Object.assign(ball, { vx: 90, bounce: 0 });
  assert.deepEqual(types(run(world, 90)), ['touch']);
  wall.remove();
  assert.deepEqual(types(world.step(1)), ['untouch']);
});

test('touches do not flicker in a heap that has settled, whether or not it sleeps', () => {
  for (const canSleep of [true, false]) {
    const world = grounded();
    for (const x of [-70, 60]) world.add(rect(x, -400, 10, 400));
    const shapes = [circle(9), box(17, 15), segment(-8, 0, 8, 0)];
    const options = { ...TURNING, canSleep, reportTouches: true, rollingFriction: 0.05 };
    const heap = list(40, (i) =>
      world.add(shapes[i % 3], {
        ...options,
        x: (i % 5) * 22 - 46 + i / 10,
        y: -12 - 5 * i - 20 * Math.floor(i / 5),
      }),
    );
    const settling = run(world, 600);
    const open = ofType(settling, 'touch').length - ofType(settling, 'untouch').length;
    assert.equal(open, heap.flatMap(({ contacts }) => contacts).length);
    assert.ok(heap.every(({ contacts }) => contacts.length > 0));
    assert.deepEqual(types(run(world, 200)), []);
  }
});

test('a walker touches his lift once, and stops when he jumps', () => {
  const world = new World();
  const lift = world.add(rect(-99, 0, 199, 9));
  const hero = world.add(circle(6), { y: -9, platformer: true, reportTouches: true });
  const ride = (i) => [lift.shove(1.3, Math.sin(i), 0.002), hero.move(0.3, 4)];
  assert.deepEqual(types(run(world, 100, ride)), ['touch']);
  hero.move(0, -0.1);
  assert.deepEqual(types(world.step(FRAME)), ['untouch']);
});

test("each of forty players' shots ignores only its owner", () => {
  const world = new World();
  const players = list(40, (k) => world.add(circle(8), { x: 100 * k }));
  const shots = players.map(({ x }) => world.add(circle(2), { x, vx: 300, dynamic: true }));
  shots.forEach((shot, k) => shot.ignore(players[k]));
  for (const each of [World.load(world.save()), world]) {
    run(each, 30);
    const gone = list(39, (k) => each.bodyAt(40 + k).x - 100 * k);
    assertNear(gone, Array(39).fill(90), 0.01);
  }
});

test('ignoring holds for moves, sensors, queries and sleepers, and ends with either body', () => {
  const world = grounded();
  const [floor] = world.bodies;
  const hero = world.add(box(10, 10), { y: -20 });
  const field = world.add(circle(30), { y: -40, sensor: true });
  const crate = world.add(box(10, 10), { x: 99, y: -5, dynamic: true });
  assert.deepEqual(types(run(world, 60)), ['enter']);
  assert.ok(crate.asleep);
  for (const other of [hero, crate]) floor.ignore(other);
  field.ignore(hero);
  assert.deepEqual(types(run(world, 30)), ['leave']);
  assert.ok(crate.y > 50);
  assert.equal(world.sweep(hero, 0, 25), null);
  assert.deepEqual([hero.move(0, 25).y, world.pairs()], [5, []]);
  hero.ignore(floor, false);
  assert.equal(world.pairs().length, 1);
  hero.ignore(floor);
  hero.remove();
  assert.equal(world.add(box(10, 10), { y: -20 }).move(0, 25).y, -5);
  assert.throws(() => crate.ignore(crate), /other.*another body/);
});

test('a shove that pushes a body and draws back in the same frame gives a touch, where and when they met', () => {
  const world = new World();
  const fist = world.add(box(10, 10), { reportTouches: true, data: 'fist' });
  const bag = world.add(box(10, 10), { x: 20, pushable: true, reportTouches: true, data: 'bag' });
  world.add(box(10, 10), { x: 20, y: 11, pushable: true, data: 'missed' });
  fist.shove(40, 0);
  fist.shove(-40, 0);
  assert.equal(bag.x, 50);
  const events = world.step(FRAME);
  assert.deepEqual(
    events.map(({ type, a, b }) => `${a.data} ${type} ${b.data}`),
    ['fist touch bag', 'bag touch fist', 'fist untouch bag', 'bag untouch fist'],
  );
  assertNear(events[0].time, 0.25, 1e-9);
  assertNear(events[0].point.x, 15, 1e-9);
  assert.deepEqual(events[0].normal, { x: -1, y: 0 });
});

test('a kinematic body touches one that it brushes aside within a step', () => {
  const world = new World();
  const ball = world.add(circle(10), { kinematic: true, vx: 6000 });
  const hero = world.add(circle(5), { x: 30, y: 13, pushable: true, reportTouches: true });
  assert.deepEqual(types(world.step(FRAME)), ['touch', 'untouch']);
  assert.ok(hero.y > 13 && distance(hero, ball) > 1);
});
