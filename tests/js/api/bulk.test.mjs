import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box } from 'carom';
import { refuses } from './helpers.mjs';

function three() {
  const world = new World();
  for (const x of [0, 20, 40]) world.add(box(10, 10), { x });
  return world;
}

for (const Type of [Array, Int32Array, Int16Array, Float32Array, Float64Array]) {
  test(`every bulk call takes ${Type.name}s`, () => {
    const { bulk } = three();
    const zeros = (length) => Type.from({ length }, () => 0);
    bulk.move(Type.of(0), Type.of(50, 3));
    bulk.setPositions(Type.of(2), Type.of(25, 0, 77));
    const [xy, pairs, picked, hit, times] = [zeros(4), zeros(4), zeros(2), zeros(2), [0, 0]];
    bulk.getPositions(Type.of(2, 0), xy);
    assert.equal(bulk.pairs(pairs), 1);
    bulk.pick(Type.of(22, 0, 99, 0), picked);
    bulk.raycast(Type.of(0, 0, 20, 0, 0, 0, 0, 20), times, hit);
    assert.deepEqual(
      [[...xy], [...pairs].slice(0, 2).sort(), [...picked], times, [...hit]],
      [
        [25, 0, 10, 3],
        [1, 2],
        [2, -1],
        [0.25, -1],
        [0, -1],
      ],
    );
  });
}

test('velocities are set and read in bulk, and poses have their angles', () => {
  const world = three();
  Object.assign(world.bodyAt(2), { dynamic: true, angle: 7 });
  world.bulk.setVelocities([2, 0], [1, 2, 3, 4]);
  world.step(1);
  const [velocities, poses] = [Array(4).fill(0), Array(6).fill(0)];
  world.bulk.getVelocities([0, 2], velocities);
  world.bulk.getPoses([2, 1], poses);
  assert.deepEqual(
    [velocities, poses],
    [
      [3, 4, 1, 2],
      [41, 2, 7, 20, 0, 0],
    ],
  );
});

test('pairs gives the total, and writes only whole pairs that fit', () => {
  const { bulk } = three();
  bulk.setPositions([0, 1, 2], [0, 0, 1, 0, 2, 0]);
  const out = [-5, -5, -5];
  assert.deepEqual([bulk.pairs(out), out[2], bulk.pairs([])], [3, -5, 3]);
  assert.ok(out[0] >= 0 && out[1] >= 0);
});

test('a bad item is named by its place, and the items before it are not applied', () => {
  const world = three();
  world.bodyAt(1).remove();
  const hash = world.hash();
  for (const call of ['setPositions', 'move']) {
    refuses(() => world.bulk[call](Int32Array.of(0, 1), [1, 1, 2, 2]), 'STALE_BODY', 'indices[1] is 1');
    refuses(() => world.bulk[call]([0, 2.5], [1, 1, 2, 2]), 'INVALID_ARGUMENT', 'indices[1] is 2.5');
    refuses(() => world.bulk[call](Uint32Array.of(0, 2 ** 32 - 1), [1, 1, 2, 2]), null, 'indices[1]');
    refuses(() => world.bulk[call]([0, 2], Float64Array.of(1, 1, 2, NaN)), 'INVALID_ARGUMENT', '[3] is NaN');
    refuses(() => world.bulk[call]([0, 2], [1, 1, 2e9, 2]), 'LIMIT', '[2] is 2000000000');
    refuses(() => world.bulk[call]([0, 2], [1, 1, '2', 2]), 'INVALID_ARGUMENT', '[2] is "2"');
  }
  assert.equal(world.hash(), hash);
});

test('short arrays, and arrays that cannot hold the answer, are refused', () => {
  const { bulk } = three();
  refuses(() => bulk.setPositions([0, 1], [1, 2, 3]), 'INVALID_ARGUMENT', 'xy', 'length 3', 'length 4');
  refuses(() => bulk.getPositions([0], [0]), 'INVALID_ARGUMENT', 'outXY');
  refuses(() => bulk.pick([1, 2, 3], [0, 0]), 'INVALID_ARGUMENT', 'multiple of 2');
  refuses(() => bulk.pick([1, 2], []), 'INVALID_ARGUMENT', 'outIndex');
  refuses(() => bulk.raycast([0, 0, 1, 1], []), 'INVALID_ARGUMENT', 'outTime');
  refuses(() => bulk.raycast([0, 0, 1, 1], [0], []), 'INVALID_ARGUMENT', 'outIndex');
  refuses(() => bulk.pick([99, 99], new Uint32Array(1)), 'INVALID_ARGUMENT', 'outIndex', '-1');
  refuses(() => bulk.pairs(new BigInt64Array(2)), 'INVALID_ARGUMENT', 'BigInt');
  refuses(() => bulk.move(BigInt64Array.of(0n), [1, 1]), 'INVALID_ARGUMENT', '0n');
});

test('output arrays that cannot be written to are refused', () => {
  const { bulk } = three();
  bulk.setPositions([1], [1, 0]);
  for (const out of [Object.freeze([0, 0]), Object.seal(new Array(2)), new BigInt64Array(2)]) {
    refuses(() => bulk.getPositions([0], out), 'INVALID_ARGUMENT', 'outXY', 'writable');
    refuses(() => bulk.pairs(out), 'INVALID_ARGUMENT', 'outIndices', 'writable');
    refuses(() => bulk.pick([0, 0], out), 'INVALID_ARGUMENT', 'outIndex', 'writable');
    refuses(() => bulk.raycast([0, 0, 1, 1], out), 'INVALID_ARGUMENT', 'outTime', 'writable');
    refuses(() => bulk.raycast([0, 0, 1, 1], [0], out), 'INVALID_ARGUMENT', 'outIndex', 'writable');
  }
});
