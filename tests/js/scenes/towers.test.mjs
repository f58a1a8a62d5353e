import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bodiesOf, openScene } from '../headless.mjs';

test('left alone, the towers and the bridge stand, and sleep', async () => {
  for (const storeys of [2, 7]) {
    const scene = await openScene('towers', { storeys });
    const isAsleep = () => scene.game.world.bodies.every((body) => body.asleep || !body.dynamic);
    assert.deepEqual(scene.until(isAsleep, 1800), { stones: 0, crowns: 3, joints: 10 });
    scene.draw();
  }
});

test('the stone flies opposite to the pull, and a pull that is let back shoots none', async () => {
  const scene = await openScene('towers');
  assert.equal(scene.drag(30, 275, 65, 250).stones, 0);
  assert.equal(scene.drag(30, 275, 30, 280).stones, 1);
  const [stone] = bodiesOf(scene, 'stone');
  assert.ok(stone.vx > 300 && stone.vy < -200);
});

test('the sling can bring down every crown, and a key rebuilds', async () => {
  const scene = await openScene('towers');
  for (let shot = 0; shot < 48 && scene.state().crowns > 0; shot++) {
    scene.drag(30, 275, 10 + 6 * Math.floor(shot / 8), 245 + 6 * (shot % 8));
    scene.step(90);
  }
  assert.equal(scene.state().crowns, 0);
  scene.draw();
  assert.deepEqual(scene.step(1, ['r']), { stones: 0, crowns: 3, joints: 10 });
});

test('a hard pull on a plank snaps the bridge', async () => {
  const scene = await openScene('towers');
  const plank = bodiesOf(scene, 'plank')[3];
  scene.point(plank.x * 0.625, plank.y * 0.625);
  scene.down('pointer');
  scene.step();
  scene.point(200, 400);
  scene.step(30);
  scene.up('pointer');
  const { stones, joints } = scene.step();
  assert.ok(stones === 0 && joints < 10);
});
