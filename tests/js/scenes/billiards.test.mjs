import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScene } from '../headless.mjs';

test('the cue ball follows the path that was predicted', async () => {
  const scene = await openScene('billiards');
  scene.point(270, 204);
  const [predicted] = scene.step().paths;
  assert.ok(predicted.length > 40);
  for (let i = 2; i < predicted.length; i += 2) {
    const { cue } = scene.step(1, i === 2 ? ['space'] : []);
    assert.deepEqual([cue.x, cue.y], predicted.slice(i, i + 2));
  }
});

test('aiming moves no ball', async () => {
  const scene = await openScene('billiards');
  const places = () => scene.game.world.bodies.map(({ x, y }) => [x, y]);
  const before = places();
  for (let y = 100; y <= 300; y += 10) {
    scene.point(372, y);
    scene.step();
  }
  assert.deepEqual(places(), before);
});

test('hard shots pot balls, keep the rest on the table, and come to rest', async () => {
  const scene = await openScene('billiards');
  for (let shot = 1; shot <= 12; shot++) {
    const target = scene.game.world.bodies.findLast((body) => body.dynamic);
    assert.equal(scene.drag(target.x, target.y + 2, target.x - 150, target.y).shots, shot);
    scene.draw();
    for (let frame = 0; !scene.step().ready; frame++) assert.ok(frame < 600);
    const balls = scene.game.world.bodies.filter((body) => body.dynamic);
    assert.ok(balls.every(({ x, y }) => x > 15 && x < 385 && y > 90 && y < 310));
  }
  assert.ok(scene.state().left < 15);
  scene.draw();
});
