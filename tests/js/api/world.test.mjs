import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, halfPlane, point, rect } from 'carom';
import { near, refuses, same } from './helpers.mjs';

function row() {
  const world = new World();
  const wall = world.add(box(10, 10), { x: 20, layer: 'wall' });
  const coin = world.add(box(10, 10), { x: 16, layer: 'coin', sensor: true });
  const door = world.add(box(10, 10), { x: 28, layer: 'door' });
  return { world, wall, coin, door };
}

test('gravity and bounds are options and properties', () => {
  const world = new World({ gravity: { y: 2 } });
  assert.deepEqual([world.gravity, world.bounds], [{ x: 0, y: 2 }, null]);
  world.bounds = { left: -9, bottom: 4 };
  world.gravity = { x: 1, y: 20 };
  assert.deepEqual(world.bounds, { left: -9, top: -Infinity, right: Infinity, bottom: 4 });
  const ball = world.add(circle(1), { dynamic: true });
  world.step(1);
  assert.deepEqual([ball.x, ball.y], [1, 3]);
  world.bounds = null;
  assert.deepEqual([world.gravity, world.bounds], [{ x: 1, y: 20 }, null]);
});

test('pick and query count sensors, and rays and sweeps do not, unless the filter says otherwise', () => {
  const { world, wall, coin, door } = row();
  same(world.pick(18, 0), [coin, wall]);
  same(world.pick(18, 0, { sensors: false }), [wall]);
  same(world.query(rect(0, 0, 50, 1), {}), [door, coin, wall]);
  assert.equal(world.raycast(0, 0, 50, 0, {}).body, wall);
  assert.equal(world.sweep(circle(1), 50, 0).body, wall);
  assert.equal(world.sweep(circle(1), 50, 0, { sensors: true }).body, coin);
  same(
    world.raycastAll(0, 0, 50, 0, { sensors: true }).map((hit) => hit.body),
    [coin, wall, door],
  );
});

test('a filter takes one layer or several, and one exception or several', () => {
  const { world, wall, coin, door } = row();
  const found = (filter) => world.query(rect(0, 0, 50, 1), filter);
  same(found({ layers: 'door' }), [door]);
  same(found({ layers: ['wall', 'coin', 'unheard of'] }), [coin, wall]);
  same(found({ layers: [] }), []);
  same(found({ except: coin }), [door, wall]);
  same(found({ except: [door, wall] }), [coin]);
});

test('a body never finds itself', () => {
  const { world, wall, coin, door } = row();
  same(world.query(wall), [door, coin]);
  same(world.query(wall, { except: door }), [coin]);
  assert.equal(world.sweep(door, 50, 0, { except: [wall] }), null);
});

test('a body never finds its parent, its children or theirs', () => {
  const world = new World();
  const tank = world.add(box(10, 10));
  const turret = world.add(box(10, 10), { parent: tank, x: 2 });
  const barrel = world.add(box(10, 10), { parent: turret, x: 2 });
  const aerial = world.add(box(10, 10), { parent: tank });
  const [mud, grass] = [0, 1].map(() => world.add(box(10, 10), { sensor: true }));
  const wall = world.add(box(10, 10), { x: 30 });
  for (const part of [tank, turret, barrel, aerial]) {
    same(world.query(part, { except: grass }), [mud]);
    assert.equal(world.sweep(part, 50, 0).body, wall);
  }
  same(world.query(mud, { sensors: false }), [aerial, barrel, turret, tank]);
});

test('pairs gives each overlapping two once', () => {
  const { world } = row();
  const names = world.pairs().map((pair) =>
    pair
      .map((body) => body.layer)
      .sort()
      .join(),
  );
  assert.deepEqual(names.sort(), ['coin,wall', 'door,wall']);
});

test('all 32 layers work', () => {
  const world = new World();
  const bodies = Array.from({ length: 31 }, (_, i) => world.add(circle(1), { layer: `layer ${i}` }));
  same(world.pick(0, 0, { layers: ['layer 30'] }), [bodies[30]]);
  bodies[0].collidesWith = ['layer 30'];
  assert.deepEqual(World.load(world.save()).bodyAt(0).collidesWith, ['layer 30']);
});

test('advance takes whole steps, at most eight, and gives the fraction that is left', () => {
  const world = new World();
  const ball = world.add(circle(1), { dynamic: true, vx: 1 });
  const seen = [];
  near(
    world.advance(5, 2, (dt) => seen.push([dt, ball.x])),
    0.5,
  );
  assert.deepEqual(seen, [
    [2, 0],
    [2, 2],
  ]);
  world.advance(1000, 2);
  assert.equal(ball.x, 20);
});

test('draw strokes each outline, and cuts an unbounded shape off near the view', () => {
  const world = new World();
  for (const shape of [rect(1, 2, 3, 4), point(), halfPlane(0, 50, 1, 50)]) world.add(shape);
  const calls = [];
  const context = {
    canvas: { width: 100, height: 100 },
    getTransform: () => ({ inverse: () => ({ transformPoint: (p) => p }) }),
  };
  for (const name of ['beginPath', 'moveTo', 'lineTo', 'closePath', 'stroke'])
    context[name] = (...args) => calls.push([name, ...args]);
  world.draw(context);
  assert.deepEqual([calls[0], calls.at(-1)], [['beginPath'], ['stroke']]);
  assert.equal(calls.filter(([name]) => name === 'moveTo').length, 3);
  assert.deepEqual(
    calls
      .slice(1, 5)
      .map(([, x, y]) => `${x} ${y}`)
      .sort(),
    ['1 2', '1 6', '4 2', '4 6'],
  );
  assert.ok(calls.every(([, x = 0]) => Math.abs(x) < 1000));
});

test('a disposed world and its bodies say so', () => {
  const { world, wall } = row();
  world[Symbol.dispose]();
  world.dispose();
  const calls = [
    () => world.step(1),
    () => world.add(circle(1)),
    () => world.bodies,
    () => world.bulk.pairs([]),
    () => wall.x,
    () => wall.move(1, 1),
  ];
  for (const call of calls) refuses(call, 'DISPOSED');
});

test('a body keeps its world alive', async () => {
  const body = new World().add(circle(1), { x: 12 });
  for (let i = 0; i < 3; i++) {
    gc();
    await new Promise(setImmediate);
    new World().add(circle(2), { x: 99 });
  }
  assert.equal(body.move(1, 0).x, 13);
});
