import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, rect } from 'carom';

const story = (events) => events.map(({ type, a, b }) => `${b.data} ${type} ${a.data}`);

function gateAndWalker() {
  const world = new World();
  const gate = world.add(rect(20, 0, 10, 10), { sensor: true, data: 'gate' });
  const walker = world.add(rect(0, 0, 10, 10), { data: 'walker' });
  return { world, gate, walker };
}

test('a sensor does not block, and gives one enter', () => {
  const { world, gate, walker } = gateAndWalker();
  assert.equal(walker.move(15, 0).x, 15);
  assert.deepEqual(world.step(1), [{ type: 'enter', a: gate, b: walker, time: 10 / 15 }]);
  assert.deepEqual(world.step(1), []);
});

test('a fast body enters and leaves a thin sensor in one step', () => {
  const world = new World();
  world.add(rect(49, -20, 2, 40), { sensor: true });
  world.add(circle(2), { dynamic: true, vx: 6000 });
  const events = world.step(1 / 60).map(({ type, time }) => `${type} ${time.toFixed(9)}`);
  assert.deepEqual(events, ['enter 0.470000000', 'leave 0.530000000']);
});

test('setting x and then y does not set off a sensor at the corner between', () => {
  const { world, walker } = gateAndWalker();
  walker.x = 20;
  walker.y = 50;
  assert.deepEqual(world.step(1), []);
});

test('a move is judged against where the sensor was then, not where it is put next', () => {
  const { world, gate, walker } = gateAndWalker();
  walker.move(50, 0);
  gate.y = 100;
  assert.deepEqual(story(world.step(1)), ['walker enter gate', 'walker leave gate']);
});

test('the leave of a removed body names it and its data, though its index has been taken', () => {
  const { world, walker } = gateAndWalker();
  walker.move(15, 0);
  world.step(1);
  walker.remove();
  assert.equal(world.add(box(2, 2), { x: 25, y: 5, data: 'heir' }).index, walker.index);
  const events = world.step(1);
  assert.deepEqual(story(events), ['walker leave gate', 'heir enter gate']);
  assert.equal(events[0].b, walker);
});

test('a listener may remove, add and throw, and the pairing holds', () => {
  const { world, walker } = gateAndWalker();
  const off = world.on('enter', ({ a }) => {
    a.remove();
    world.add(rect(20, 0, 10, 10), { sensor: true, data: 'new gate' });
    throw new Error('from a listener');
  });
  walker.move(15, 0);
  assert.throws(() => world.step(1), /from a listener/);
  off();
  assert.deepEqual(story(world.step(1)), ['walker leave gate', 'walker enter new gate']);
});

test('a game that makes and removes bodies for long without a step still gets paired events with their data', () => {
  const { world, walker } = gateAndWalker();
  walker.remove();
  for (let i = 0; i < 60_000; i++) {
    const body = world.add(rect(0, 0, 10, 10), { data: i });
    body.move(15, 0);
    body.remove();
  }
  const events = world.step(1);
  assert.ok(events.length > 1000 && events.length < 25_000, `${events.length} events`);
  events.forEach(({ type, b }, i) => {
    assert.equal(type, i % 2 ? 'leave' : 'enter');
    assert.equal(b.data, 60_000 - events.length / 2 + (i >> 1));
  });
});
