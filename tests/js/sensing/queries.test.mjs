import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, containsPoint, distance, point, rect, sector, segment, tilemap } from 'carom';
import { assertNear, list } from '../dynamics/helpers.mjs';

const ledgeTiles = {
  columns: 7,
  tileWidth: 16,
  tileHeight: 8,
  firstColumn: -3,
  tiles: { 1: { oneWay: true } },
};
const LEDGES = [
  [rect(-48, 0, 112, 8), { oneWay: true }],
  [segment(-48, 0, 64, 0), { oneWay: true }],
  [tilemap({ ...ledgeTiles, cells: Array(7).fill(1) })],
];

test('a sweep meets a ledge just when a move does', () => {
  for (const ledge of LEDGES) {
    const world = new World();
    world.add(...ledge);
    const hero = world.add(box(10, 10));
    for (let i = 0; i < 400; i++) {
      Object.assign(hero, { x: 70 * Math.sin(i), y: 30 * Math.cos(1.7 * i) });
      const way = [90 * Math.sin(2.3 * i), 60 * Math.cos(3.1 * i)];
      const { hits } = hero.move(...way, { response: 'stop', dryRun: true });
      const times = hits.map(({ time }) => time);
      assertNear(world.sweep(hero, ...way)?.time ?? [], times);
      assert.equal(world.sweepAll(hero, ...way).length, hits.length);
    }
  }
});

test('rays pass a ledge from below and from inside, unless the filter says otherwise', () => {
  for (const ledge of LEDGES) {
    const world = new World();
    world.add(...ledge);
    const times = (y, dy, oneWay) => [
      world.raycast(16, y, 0, dy, { oneWay })?.time ?? -1,
      world.raycastAll(16, y, 0, dy, { oneWay })[0]?.time ?? -1,
    ];
    assert.deepEqual(times(-10, 40), [0.25, 0.25]);
    assert.deepEqual(times(-10, 40, 'skip'), [-1, -1]);
    assert.deepEqual(times(30, -60), [-1, -1]);
    assert.deepEqual(times(4, 60), [-1, -1]);
    assert.ok(times(30, -60, 'solid').every((time) => time > 0));
    const bulk = new Float64Array(2);
    world.bulk.raycast([3, -10, 0, 40, 3, 30, 0, -60], bulk);
    assert.deepEqual([...bulk], [0.25, -1]);

    const found = (oneWay) => [
      world.pick(3, 0, { oneWay }).length,
      world.query(box(4, 4), { oneWay }).length,
      world.nearest(point(), 9, { oneWay }) ? 1 : 0,
    ];
    assert.deepEqual([found(), found('skip')].flat(), [1, 1, 1, 0, 0, 0]);
  }
});

test('a sweep can take a ledge as solid', () => {
  const world = new World();
  world.add(...LEDGES[0]);
  assertNear(world.sweep({ shape: box(10, 10), y: 30 }, 0, -60, { oneWay: 'solid' }).time, 17 / 60);
});

test('sweepAll gives each body in the way, nearest first, and `except` may hold removed bodies', () => {
  const world = new World();
  const enemies = [90, 30, 60].map((x) => world.add(box(10, 10), { x, y: 6 }));
  const shot = world.add(circle(2));
  const found = (except) => world.sweepAll(shot, 100, 0, { except }).map(({ body }) => body.x);
  assert.deepEqual(found(), [30, 60, 90]);
  enemies[1].remove();
  world.add(box(10, 10), { x: 15 });
  assert.deepEqual(found(enemies.slice(1)), [15, 90]);
});

test('nearest agrees with the least distance to any body', () => {
  const world = new World();
  const shapes = [circle(9), box(60, 4), sector(30, 0, 4)];
  const bodies = list(60, (i) =>
    world.add(shapes[i % 3], { x: 300 * Math.sin(i * i), y: 300 * Math.cos(7 * i), angle: i }),
  );
  for (let i = 0; i < 200; i++) {
    const probe = { shape: shapes[i % 2], x: 4 * i * Math.sin(i), y: 4 * i * Math.cos(i) };
    const least = Math.min(...bodies.map((body) => distance(probe, body)));
    const found = world.nearest(probe, Infinity);
    assertNear([found.distance, distance(probe, found.body)], [least, least]);
    assertNear(distance({ shape: point(), ...found.point }, found.body), 0);
    assert.equal(world.nearest(probe, 40)?.body, least <= 40 ? found.body : undefined);
  }
  assert.notEqual(world.nearest(bodies[0], Infinity).body, bodies[0]);
  assert.equal(world.nearest(point(), Infinity, { layers: 'none' }), null);
});

test('a sector holds what is within its radius and between its angles', () => {
  for (const [from, to] of [
    [-0.5, 0.5],
    [3, -2.2],
    [1, 1 + Math.PI],
    [0, 7],
  ]) {
    const shape = sector(100, from, to);
    for (let turned = 0.05; turned < 2 * Math.PI; turned += 0.1) {
      const angle = Math.min(from, to) + turned;
      const holds = [1, 99.98, 100.01].map((r) =>
        containsPoint(shape, r * Math.cos(angle), r * Math.sin(angle)),
      );
      const isBetween = turned < Math.abs(to - from);
      assert.deepEqual(holds, [isBetween, isBetween, false]);
    }
  }
  assertNear(distance(sector(10, 0, 0), { shape: point(), x: 12 }), 2);
  assertNear(distance(sector(0, 0, 1), { shape: point(), x: 12 }), 12);
});
