import assert from 'node:assert/strict';
import { test } from 'node:test';
import bullets from '../../../web/scenes/bullets.js';
import { bodiesOf, openScene } from '../headless.mjs';

for (const speed of bullets.params.speed.choices) {
  test(`at ${speed} pixels a second, nothing gets through the wall or stirs a glass`, async () => {
    const scene = await openScene('bullets', { speed });
    const [cans, glasses] = [bodiesOf(scene, 'can'), bodiesOf(scene, 'glass')];
    const [canStarts, glassStarts] = [cans, glasses].map((bodies) => bodies.map(({ x }) => x));
    for (let shot = 0; shot < 40; shot++) {
      scene.point(280, (137 * shot) % 370);
      assert.equal(scene.step(8, ['space']).through, 0);
      assert.ok(cans.every(({ x }) => x < 290));
    }
    const { fired, stopped } = scene.state();
    assert.ok(fired === 40 && stopped > 0);
    assert.ok(cans.some(({ x }, i) => Math.abs(x - canStarts[i]) > 1));
    assert.ok(glasses.every(({ x }, i) => Math.abs(x - glassStarts[i]) < 0.01));
    scene.draw();
  });
}

test('a press fires, unless it grabs something, and a key stacks the cans again', async () => {
  const scene = await openScene('bullets');
  const places = () => bodiesOf(scene, 'can').map(({ x }) => Math.round(x / 5));
  const stacked = places().sort();
  assert.equal(scene.drag(208, 253, 100, 100).fired, 0);
  assert.notDeepEqual(places().sort(), stacked);
  assert.equal(scene.drag(100, 20, 100, 20).fired, 1);
  scene.step(1, ['r']);
  assert.deepEqual(places().sort(), stacked);
});
