import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScene } from '../headless.mjs';

test('the pile goes to sleep, and a press wakes it', async () => {
  const scene = await openScene('pile', { count: 400 });
  assert.deepEqual(scene.step(600), { bodies: 400, asleep: 400 });
  scene.draw();
  scene.point(200, 380);
  assert.ok(scene.step(3, ['pointer']).asleep < 100);
});

for (const count of [397, 399, 404]) {
  test(`a pile of ${count} does not creep on for ever`, async () => {
    const scene = await openScene('pile', { count });
    assert.deepEqual(scene.step(600), { bodies: count, asleep: count });
  });
}

test('with sleep off, nothing sleeps', async () => {
  const scene = await openScene('pile', { count: 100, sleep: false });
  assert.equal(scene.step(400).asleep, 0);
});
