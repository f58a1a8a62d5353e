import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, polygon, rect, tilemap } from 'carom';

/** Twenty balls, a turned ramp and a sensor in a room, with some bodies removed and others added. */
function makeRoom() {
  const world = new World({
    gravity: { x: 0, y: 400 },
    bounds: { left: 0, top: 0, right: 200, bottom: 200 },
  });
  world.add(box(120, 6), { x: 80, y: 130, angle: 0.3 });
  world.add(rect(0, 100, 200, 60), { sensor: true });
  const addBall = (i) =>
    world.add(circle(7), {
      x: 20 + (i % 8) * 21,
      y: 40 + (i >> 3) * 20,
      dynamic: true,
      bounce: 0.4,
      friction: 0.2,
      reportHits: true,
    });
  const balls = Array.from({ length: 20 }, (_, i) => addBall(i));
  for (const i of [3, 11, 7]) balls[i].remove();
  [20, 21].forEach(addBall);
  return world;
}

const stepAndTell = (world) =>
  world.step(1 / 60).map(({ a, b, ...rest }) => ({ ...rest, a: a.index, b: b?.index }));

test('a world restored into a fresh one gives the same bytes, indices and events on every step', () => {
  const original = makeRoom();
  for (let step = 0; step < 50; step++) original.step(1 / 60);
  const copy = new World();
  copy.restore(original.save());
  let events = 0;
  for (let step = 50; step < 500; step++) {
    if (step % 100 === 0) {
      const [first, second] = [original, copy].map((world) => world.add(circle(5), { x: 99, dynamic: true }));
      assert.equal(second.index, first.index);
    }
    const expected = stepAndTell(original);
    assert.deepEqual(stepAndTell(copy), expected);
    assert.deepEqual(copy.save(), original.save());
    events += expected.length;
  }
  assert.ok(events > 20);
});

test('a query sees the world as it is just after a restore', () => {
  const world = new World();
  const wall = world.add(rect(50, -10, 20, 20));
  const saved = world.save();
  wall.y = 500;
  assert.equal(world.raycast(0, 0, 100, 0), null);
  world.restore(saved);
  assert.equal(world.raycast(0, 0, 100, 0).time, 0.5);
  assert.equal(world.raycast(0, 0, 100, 0).body, wall);
});

test('a body from an abandoned timeline never stands for the one that takes its place', () => {
  for (const pass of [(bytes) => bytes, (bytes) => bytes.slice()]) {
    const world = new World();
    const start = world.save();
    const first = world.add(circle(1), { x: 1 });
    const withFirst = world.save();
    world.restore(pass(start));
    const second = world.add(circle(1), { x: 2 });
    assert.deepEqual([first.removed, second.index], [true, first.index]);
    world.restore(pass(withFirst));
    assert.deepEqual([second.removed, world.bodyAt(0).x], [true, 1]);
  }
});

test('events that were waiting at a save are delivered after its restore, with their removed bodies', () => {
  const world = new World();
  world.add(rect(20, 0, 10, 10), { sensor: true });
  const walker = world.add(rect(0, 0, 10, 10), { data: 'walker' });
  walker.move(15, 0);
  walker.remove();
  const saved = world.save();
  const expected = world.step(1);
  assert.equal(expected.length, 2);
  world.restore(saved);
  assert.equal(world.step(1)[1].b, walker);
  assert.equal(World.load(saved).step(1)[1].b.removed, true);
});

test('layer names and edited tiles come back', () => {
  const world = new World();
  const cells = new Array(40_000).fill(1);
  const map = world.add(tilemap({ columns: 200, tileWidth: 8, tileHeight: 8, cells }), { layer: 'ground' });
  map.setTile(3, 4, 0);
  const saved = world.save({ light: true });
  assert.ok(saved.length < 200);
  map.setTile(3, 4, 7);
  map.setTile(199, 199, 0);
  map.layer = 'rubble';
  world.restore(saved);
  assert.deepEqual([map.layer, map.getTile(3, 4), map.getTile(199, 199)], ['ground', 0, 1]);
});

test('a light snapshot needs a world with its large shapes, and says so', () => {
  const world = new World();
  world.add(polygon([0, 0, 20, 0, 20, 5, 5, 5, 5, 20, 0, 20]));
  assert.throws(() => World.load(world.save({ light: true })), { code: 'MISSING_SHAPE' });
});

test('a damaged or cut-off snapshot is refused, and the bodies stay good', () => {
  const world = makeRoom();
  const saved = world.save();
  world.step(1 / 60);
  const [hash, bodies] = [world.hash(), world.bodies];
  const flipped = saved.map((byte, i) => (i === 200 ? byte ^ 1 : byte));
  for (const bytes of [flipped, saved.subarray(0, -1), new Uint8Array()])
    assert.throws(() => world.restore(bytes), { name: 'CaromError', code: 'BAD_SNAPSHOT' });
  assert.equal(world.hash(), hash);
  assert.ok(bodies.every((body) => !body.removed));
});

test('10,000 restores leave memory flat', () => {
  const world = makeRoom();
  const saved = world.save();
  const outsideHeapAfter = (restores) => {
    for (let i = 0; i < restores; i++) {
      world.restore(saved);
      if (i % 10 === 0) world.step(1 / 60);
    }
    globalThis.gc();
    return process.memoryUsage().external;
  };
  const warm = outsideHeapAfter(500);
  assert.ok(outsideHeapAfter(10_000) - warm < 65_536);
});

test('a world can be restored after the shortest of steps', () => {
  const world = new World({ gravity: { y: 980 } });
  const crates = [0, 3].map((x) => world.add(box(10, 10), { x, dynamic: true, rotates: true }));
  world.join(crates[0], null, { type: 'hinge' });
  for (const dt of [1 / 60, Number.MIN_VALUE, 1 / 60]) {
    world.step(dt);
    assert.equal(World.load(world.save()).hash(), world.hash());
  }
});

test('a world can be restored after its bounds have clamped a body toward the limit', () => {
  const world = new World({ bounds: { bottom: -24 }, clampToBounds: true });
  const post = world.add(rect(0, 0, 10, 1e9), { dynamic: true });
  world.step(1);
  assert.deepEqual([post.y, World.load(world.save()).hash()], [-1e9, world.hash()]);
});
