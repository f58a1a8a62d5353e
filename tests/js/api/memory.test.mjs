// Each program runs in a fresh process, where no other test has grown the memory.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isolated } from './helpers.mjs';

const MEGABYTE = 1 << 20;

test('results outlive the growth of memory, also when a listener causes it', () => {
  const outcome = isolated(({ World, circle }, wasmBytes) => {
    const world = new World();
    const body = world.add(circle(1), { x: 12, y: 34 });
    for (const x of [8, 16]) world.add(circle(4), { x, y: 34, sensor: true });
    const xy = new Float64Array(2);
    world.bulk.getPositions([body.index], xy);
    const [saved, hit, sizes] = [world.save(), world.raycast(0, 34, 22, 0), [wasmBytes()]];
    world.on('enter', () => {
      for (let i = 0; wasmBytes() === sizes.at(-1); i++) world.add(circle(1), { x: -100 - i });
      sizes.push(wasmBytes());
    });
    const events = world.step(1).map(({ a }) => a.x);
    return [[...xy], hit.point, events, body.x, World.load(saved).bodies.length, sizes.length];
  });
  assert.deepEqual(outcome, [[12, 34], { x: 11, y: 34 }, [8, 16], 12, 3, 3]);
});

/** `setUp(carom)` gives a function that does one tenth of the work. The first two tenths are the warm-up. */
function assertFlat(setUp) {
  const [wasmGrowth, heapGrowth] = isolated(`(carom, wasmBytes) => {
    const work = (${setUp})(carom);
    const measure = (rounds) => {
      while (rounds--) work();
      gc();
      return [wasmBytes(), process.memoryUsage().heapUsed];
    };
    const before = measure(2);
    return measure(8).map((size, i) => size - before[i]);
  }`);
  assert.ok(wasmGrowth <= MEGABYTE, `the core grew by ${wasmGrowth} bytes`);
  assert.ok(heapGrowth <= 3 * MEGABYTE, `the heap grew by ${heapGrowth} bytes`);
}

test('ten million shapes made in one loop leave memory flat', () => {
  assertFlat(({ circle }) => () => {
    for (let i = 0; i < 1_000_000; i++) circle(i);
  });
});

test('large shapes made in one loop leave memory flat', () => {
  assertFlat(({ tilemap, containsPoint }) => {
    const cells = new Uint32Array(512 * 512).map((_, i) => i);
    return () => {
      for (let i = 0; i < 64; i++)
        containsPoint(tilemap({ columns: 512, tileWidth: 1, tileHeight: 1, cells }), 0, 0);
    };
  });
});

test('saving and restoring ten thousand times leaves memory flat', () => {
  assertFlat(({ World, circle }) => {
    const world = new World({ gravity: { y: 1 }, bounds: { bottom: 50 } });
    for (let i = 0; i < 30; i++) world.add(circle(2 + i), { x: i * 9, dynamic: true });
    const start = world.save();
    return () => {
      for (let i = 0; i < 1000; i++) {
        world.step(1 + i / 1000);
        world.save();
        world.restore(start);
      }
    };
  });
});

test('adding and removing in a sensor leaves memory flat, whether or not the game steps', () => {
  for (const steps of [true, false]) {
    assertFlat(`({ World, circle }) => {
      const world = new World();
      world.add(circle(100), { sensor: true });
      let size = 0;
      return () => {
        for (let i = 0; i < 200; i++) {
          const bodies = Array.from({ length: 50 }, (_, x) => world.add(circle(++size / 1e6), { x, data: new Array(20) }));
          if (${steps}) world.step(1);
          for (const body of bodies) body.remove();
        }
        // Fills the cache of shapes, so that the warm-up covers it.
        for (let i = 0; i < 50_000; i++) circle(i);
      };
    }`);
  }
});

test('a body that falls for 100,000 steps leaves memory flat', () => {
  assertFlat(({ World, circle }) => {
    const world = new World();
    world.add(circle(9), { x: 50 });
    const body = world.add(circle(1), { dynamic: true, vy: 100 });
    return () => {
      for (let i = 0; i < 10_000; i++) {
        world.step(1);
        world.query(body);
      }
    };
  });
});

test('a world that nothing refers to is freed', () => {
  const [first, last] = isolated(async ({ World, circle }, wasmBytes) => {
    const shape = circle(1);
    const fill = () => {
      const world = new World();
      for (let x = 0; x < 20_000; x++) world.add(shape, { x });
      world.on('hit', () => world.save());
    };
    const sizes = [];
    for (let i = 0; i < 20; i++) {
      fill();
      gc();
      await new Promise((resolve) => setTimeout(resolve, 5));
      sizes.push(wasmBytes());
    }
    return [sizes[2], sizes.at(-1)];
  });
  assert.ok(last < 2 * first, `it grew from ${first} to ${last} bytes`);
});

test('once they are hot, bulk calls and calls with an out object make no garbage', () => {
  const bytesPerCall = isolated(
    async ({ World, box, circle, contact, raycast, sweep, tilemap }) => {
      const { getHeapStatistics } = await import('node:v8');
      const world = new World();
      world.add(tilemap({ columns: 2, tileWidth: 9, tileHeight: 9, cells: [1, 1] }), { y: 50 });
      const indices = Int32Array.from({ length: 10 }, (_, i) => world.add(circle(1.5), { x: i * 2.5 }).index);
      const numbers = Float64Array.from({ length: 100 }, (_, i) => i + 0.25);
      const [few, two] = [numbers.slice(0, 8), indices.slice(0, 2)];
      const [doubles, ints] = [new Float64Array(100), new Int32Array(100)];
      const [a, b] = [
        { shape: box(3, 3), x: 0.5, y: 0.25, angle: 0.3 },
        { shape: circle(2), x: 1.5, y: 0.5 },
      ];
      const [touch, hit, bodyHit, filter] = [{}, {}, {}, { layers: ['default'], except: [world.bodyAt(9)] }];
      const calls = {
        contact: () => contact(a, b, touch),
        raycast: (i) => raycast(a, -numbers[i], numbers[0], 20 + numbers[i], numbers[i] / 99, hit),
        sweep: (i) => sweep(a, numbers[i], numbers[0], b, hit),
        worldRaycast: (i) =>
          world.raycast(numbers[i], numbers[90], numbers[0], -numbers[70], filter, bodyHit),
        worldSweep: (i) => world.sweep(a, numbers[i], numbers[70], filter, bodyHit),
        setPositions: () => world.bulk.setPositions(indices, numbers),
        getPositions: () => world.bulk.getPositions(indices, doubles),
        move: (i) => world.bulk.move(two, doubles.fill(i % 2 ? 1 : -1)),
        pairs: () => world.bulk.pairs(ints),
        pick: () => world.bulk.pick(few, ints),
        bulkRaycast: () => world.bulk.raycast(few, doubles, ints),
      };
      const measure = (call) => {
        gc();
        const before = getHeapStatistics().used_heap_size;
        for (let i = 0; i < 5000; i++) call(i % 16);
        return (getHeapStatistics().used_heap_size - before) / 5000;
      };
      for (let round = 0; round < 4; round++) Object.values(calls).forEach(measure);
      // Compiling takes heap too, so the best of a few counts.
      return Object.entries(calls).map(([name, call]) => [
        name,
        Math.min(...[call, call, call].map(measure)),
      ]);
    },
    // No collection hides garbage, and when code is optimized does not depend on time.
    ['--min-semi-space-size=64', '--no-concurrent-recompilation', '--single-threaded-gc'],
  );
  // The smallest object takes 12 bytes.
  assert.deepEqual(
    bytesPerCall.filter(([, bytes]) => bytes > 6),
    [],
  );
});

test('memory grows in few steps, since each costs a collection of garbage', () => {
  const sizes = isolated(({ World, circle }, wasmBytes) => {
    const world = new World();
    const ball = circle(1);
    const seen = new Set();
    for (let i = 0; i < 200_000; i++) {
      world.add(ball, { dynamic: true });
      seen.add(wasmBytes());
    }
    return [...seen];
  });
  assert.ok(sizes.at(-1) > 30e6 && sizes.length < 40, `it took these sizes: ${sizes}`);
});
