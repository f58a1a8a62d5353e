import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, bounds, box, circle } from 'carom';
import { refuses, same } from './helpers.mjs';

/** Saves two bodies, then removes one and adds two, of which the first takes its index. */
function changed() {
  const world = new World();
  const [kept, removed] = ['kept', 'removed'].map((data) => world.add(circle(1), { x: 5, data }));
  const bytes = world.save();
  kept.x = 9;
  removed.remove();
  const added = [world.add(circle(2)), world.add(circle(3))];
  return { world, bytes, kept, removed, added };
}

test('the very array brings removed bodies back, and those added since are stale', () => {
  const { world, bytes, kept, removed, added } = changed();
  world.restore(bytes);
  same(world.bodies, [kept, removed]);
  assert.deepEqual([kept.x, removed.x, removed.data, removed.removed], [5, 5, 'removed', false]);
  for (const body of added) refuses(() => body.x, 'STALE_BODY', 'restored');
});

test('a copy keeps the bodies that are alive in both, and the rest are found by index', () => {
  for (const copy of [
    (bytes) => bytes.slice(),
    (bytes) => bytes.slice().buffer,
    (bytes) => Buffer.from(bytes),
  ]) {
    const { world, bytes, kept, removed, added } = changed();
    world.restore(copy(bytes));
    assert.deepEqual([kept.x, removed.removed, added[0].removed, added[1].removed], [5, true, true, true]);
    const twin = world.bodyAt(removed.index);
    assert.deepEqual(
      [twin.x, twin.data, twin.shape.kind, bounds(twin.shape).right],
      [5, undefined, 'circle', 1],
    );
  }
});

test('a stale body stays stale when a replay gives its handle to another', () => {
  const world = new World();
  const start = world.save();
  const first = world.add(circle(1), { data: 'first' });
  const withFirst = world.save();
  world.restore(start);
  const second = world.add(circle(2));
  assert.deepEqual([first.index, first.removed], [second.index, true]);
  world.restore(withFirst.slice());
  assert.deepEqual([first.removed, second.removed], [true, true]);
  world.restore(withFirst);
  same(world.bodies, [first]);
});

test('a world that was built alike keeps its own objects', () => {
  const [here, there] = [new World(), new World()];
  const mine = here.add(circle(1), { data: 'mine' });
  there.add(circle(1)).x = 7;
  here.restore(there.save());
  assert.deepEqual([mine.x, mine.data], [7, 'mine']);
});

test('shapes, parents and layer names are wound back too', () => {
  const world = new World();
  const standing = box(2, 4);
  const parent = world.add(circle(1));
  const body = world.add(standing, { layer: 'hero', parent });
  const bytes = world.save({ light: true });
  for (const snapshot of [bytes, bytes.slice()]) {
    Object.assign(body, { shape: box(2, 2), layer: 'ghost', parent: null });
    world.restore(snapshot);
    assert.deepEqual([body.shape === standing, bounds(body.shape).bottom], [snapshot === bytes, 2]);
    assert.deepEqual([body.layer, body.parent === parent], ['hero', true]);
    same(world.pick(0, 0, { layers: ['ghost'] }), []);
  }
  parent.remove();
  assert.equal(body.removed, true);
});

test('events that wait in a snapshot name the same removed body after a restore', () => {
  const world = new World();
  world.add(circle(5), { sensor: true });
  const visitor = world.add(circle(1));
  world.step(1);
  visitor.remove();
  const bytes = world.save();
  world.step(1);
  world.restore(bytes);
  same(
    world.step(1).map(({ b }) => b),
    [visitor],
  );
  const [{ b }] = World.load(bytes).step(1);
  assert.deepEqual([b.index, b.removed], [visitor.index, true]);
});

test('a loaded world has the same hash and settings, and objects of its own', () => {
  const { world, kept } = changed();
  world.gravity = { x: 1, y: 2 };
  const loaded = World.load(world.save());
  assert.match(loaded.hash(), /^[0-9a-f]{16}$/);
  assert.deepEqual([loaded.hash(), loaded.gravity, loaded.bodies.length], [world.hash(), world.gravity, 3]);
  loaded.bodyAt(kept.index).x = 1;
  assert.equal(kept.x, 9);
  assert.notEqual(loaded.hash(), world.hash());
});

test('a refused snapshot leaves every object as it was', () => {
  const { world, bytes, kept, added } = changed();
  bytes[bytes.length >> 1] ^= 1;
  refuses(() => world.restore(bytes), 'BAD_SNAPSHOT');
  refuses(() => World.load(new Uint8Array()), 'BAD_SNAPSHOT');
  same(world.bodies, [kept, ...added]);
});
