import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../../web/runtime/random.js';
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

test('once it says Ready nothing moves, and each shot keeps to the path that was shown', async () => {
  const scene = await openScene('billiards');
  const random = seeded(1);
  const places = () => scene.game.world.bodies.map(({ x, y }) => [x, y]);
  for (let shot = 0; shot < 25; shot++) {
    scene.point(400 * random(), 100 + 200 * random());
    const [predicted] = scene.step().paths;
    const before = places();
    scene.step(3);
    assert.deepEqual(places(), before);
    for (let i = 2; i < predicted.length; i += 2) {
      const { cue } = scene.step(1, i === 2 ? ['space'] : []);
      assert.deepEqual([cue.x, cue.y], predicted.slice(i, i + 2), `shot ${shot}`);
    }
    scene.until(({ ready }) => ready, 600);
  }
});

/** The scene with the cue drawn back, aimed to the right. */
async function drawnBack() {
  const scene = await openScene('billiards');
  scene.point(250, 200);
  scene.down('pointer');
  scene.step();
  scene.point(200, 200);
  scene.step();
  return scene;
}

test('a drawn shot is adjusted by the pointer and the arrows, and a slip on letting go does not count', async () => {
  const scene = await drawnBack();
  const firstMove = ({ paths: [[x1, y1, x2, y2]] }) => ({ x: x2 - x1, y: y2 - y1 });
  const straight = firstMove(scene.state());
  assert.equal(straight.y, 0);
  scene.point(170, 220);
  const trimmed = firstMove(scene.step());
  assert.ok(trimmed.x > straight.x && trimmed.y < 0);
  const { paths } = scene.step(20, ['right']);
  assert.ok(firstMove({ paths }).y > 0);
  scene.point(160, 230);
  scene.up('pointer');
  const { cue } = scene.step();
  assert.deepEqual([cue.x, cue.y], paths[0].slice(2, 4));
});

test('a drawn shot is cancelled by going back to the press, or by a key', async () => {
  for (const cancel of [(scene) => scene.point(248, 201), (scene) => scene.down('x')]) {
    const scene = await drawnBack();
    cancel(scene);
    scene.step();
    scene.draw();
    scene.up('pointer');
    const { shots, cue } = scene.step(2);
    assert.deepEqual([shots, cue], [0, { x: 110, y: 200 }]);
  }
});

test('a click with no pull takes the shot that is shown', async () => {
  const scene = await openScene('billiards');
  scene.point(250, 150);
  scene.step();
  const { paths } = scene.step(10, ['left', 'up']);
  const { cue } = scene.drag(250, 150, 253, 152);
  assert.deepEqual([cue.x, cue.y], paths[0].slice(2, 4));
});

test('a potted cue ball comes back clear of a ball that lies on its spot', async () => {
  const scene = await openScene('billiards');
  const { world, expose } = scene.game;
  Object.assign(expose.cue, { x: 200, y: 130, vy: -5 });
  Object.assign(world.bodies.at(-1), { x: 112, y: 200 });
  scene.step();
  const { cue, left } = scene.until(({ ready }) => ready, 100);
  assert.ok(Math.hypot(cue.x - 110, cue.y - 200) <= 40 && left === 15);
  assert.deepEqual(world.query(expose.cue), []);
});
