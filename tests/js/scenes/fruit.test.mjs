import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScene } from '../headless.mjs';

/** A merge keeps this sum, since two of a size make one of the next. */
const worthOf = ({ sizes }) => sizes.reduce((sum, size) => sum + 2 ** size, 0);

test('a click drops a fruit there, and a press on a fruit drops none', async () => {
  const scene = await openScene('fruit');
  scene.drag(130, 40, 130, 40);
  assert.deepEqual(scene.step(120).sizes, [0]);
  const fruit = scene.game.world.bodies.at(-1);
  assert.ok(Math.abs(fruit.x - 130) < 1 && Math.abs(fruit.y - 378) < 0.5);
  assert.deepEqual(scene.drag(130, 378, 130, 300).sizes, [0]);
});

test('merging loses no fruit and throws none out, until the jar is full and a drop starts again', async () => {
  const scene = await openScene('fruit');
  for (let drop = 0; !scene.state().over; drop++) {
    assert.ok(drop < 600);
    scene.point(100 + ((77 * drop) % 200), 40);
    const dropped = scene.step(1, ['space']);
    const later = scene.step(29);
    if (!dropped.sizes.includes(8)) assert.equal(worthOf(later), worthOf(dropped));
    const fruits = scene.game.world.bodies.filter((body) => body.dynamic);
    assert.ok(fruits.every(({ x, y }) => x > 80 && x < 320 && y > -50 && y < 388));
    scene.draw();
  }
  const { score, sizes } = scene.state();
  assert.ok(score > 100 && Math.max(...sizes) >= 5);
  assert.deepEqual(scene.step(1, ['space']), { score: 0, sizes: [], over: false });
});
