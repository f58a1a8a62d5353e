import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, rect } from 'carom';
import { refuses, same } from './helpers.mjs';

/** A world whose next step gives an enter event for each of three sensors. */
function coins() {
  const world = new World();
  const sensors = [10, 20, 30].map((x) => world.add(circle(1), { x, sensor: true, data: x }));
  const hero = world.add(box(100, 4), { x: -50 });
  hero.move(40, 0);
  return { world, sensors, hero };
}

test('listeners get the very events that step returns, until they unsubscribe', () => {
  const { world, hero } = coins();
  const heard = [];
  const stop = world.on('enter', (event) => heard.push(event));
  const events = world.step(1);
  same(heard, events);
  assert.deepEqual(
    events.map(({ type, a, b }) => [type, a.data, b === hero]),
    [
      ['enter', 10, true],
      ['enter', 20, true],
      ['enter', 30, true],
    ],
  );
  stop();
  hero.move(-40, 0);
  hero.move(40, 0);
  assert.equal(world.step(1).length, 6);
  assert.equal(heard.length, 3);
});

test('a hit event has a point, a normal and an impulse', () => {
  const world = new World();
  const floor = world.add(rect(-9, 5, 18, 2));
  const ball = world.add(circle(1), { dynamic: true, vy: 8, mass: 2, bounce: 1, reportHits: true });
  const [{ a, b, ...rest }] = world.step(1);
  same([a, b], [ball, floor]);
  assert.deepEqual(rest, {
    type: 'hit',
    time: 0.5,
    point: { x: 0, y: 5 },
    normal: { x: 0, y: -1 },
    impulse: 32,
  });
});

test('a listener may unsubscribe or subscribe in the middle of a delivery', () => {
  const { world } = coins();
  const heard = [];
  const stop = world.on('enter', ({ a }) => {
    heard.push(`first ${a.data}`);
    stop();
    world.on('enter', ({ a }) => heard.push(`second ${a.data}`));
  });
  world.step(1);
  assert.deepEqual(heard, ['first 10', 'second 20', 'second 30']);
});

test('when listeners throw, every event is still delivered and the first error comes last', () => {
  for (const run of [(world) => world.step(1), (world) => world.advance(3, 1)]) {
    const { world } = coins();
    const heard = [];
    world.on('enter', ({ a }) => assert.fail(`at ${a.data}`));
    world.on('enter', ({ a }) => heard.push(a.data));
    assert.throws(() => run(world), /at 10/);
    assert.deepEqual([heard, world.step(1)], [[10, 20, 30], []]);
  }
});

test('a listener that throws costs advance none of its steps', () => {
  const { world } = coins();
  world.on('enter', () => assert.fail());
  let steps = 0;
  assert.throws(() => world.advance(3, 1, () => steps++));
  assert.equal(steps, 3);
});

test('a listener cannot step, but may dispose of the world', () => {
  const { world } = coins();
  const stop = world.on('enter', () => {
    refuses(() => world.advance(1, 1), 'NESTED_STEP');
    world.step(1);
  });
  refuses(() => world.step(1), 'NESTED_STEP');
  stop();
  world.add(circle(1), { sensor: true });
  world.on('enter', () => world.dispose());
  world.advance(3, 1);
  refuses(() => world.step(1), 'DISPOSED');
});

test('events name a removed body by its old object, also once its index is reused', () => {
  const { world, sensors } = coins();
  world.on('enter', ({ a }) => {
    a.remove();
    world.add(circle(1), { y: 500 });
  });
  world.step(1);
  const events = world.step(1);
  assert.deepEqual(
    events.map(({ type, a }) => [type, a.data, a.removed]),
    [
      ['leave', 10, true],
      ['leave', 20, true],
      ['leave', 30, true],
    ],
  );
  same(
    events.map(({ a }) => a),
    sensors,
  );
});

test('a removed body that an event will name outlasts thousands of others', () => {
  const { world, sensors } = coins();
  world.step(1);
  sensors[0].remove();
  for (let i = 0; i < 5000; i++) world.add(circle(1), { y: 500 }).remove();
  same(
    world.step(1).map(({ a }) => a),
    [sensors[0]],
  );
});
