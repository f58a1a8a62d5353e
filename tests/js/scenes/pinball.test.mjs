import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bodiesOf, openScene } from '../headless.mjs';

async function openTable() {
  const scene = await openScene('pinball');
  scene.step(10);
  return { scene, ...scene.game.expose };
}

test('a full draw of the plunger sends the ball round the top, and a tap does not', async () => {
  const { scene } = await openTable();
  scene.step(2, ['space']);
  assert.ok(scene.step(90).y > 340);
  scene.step(40, ['space']);
  scene.until(({ x, y }) => x < 145 && y < 30, 120);
  scene.draw();
});

test('each flipper rises to its limit, strikes the ball up the table, and falls back', async () => {
  for (const [side, key, x] of [
    [0, 'left', 110],
    [1, 'right', 160],
  ]) {
    const { scene, ball, hinges } = await openTable();
    Object.assign(ball, { x, y: 352 });
    scene.step(6, [key]);
    assert.ok(ball.vy < -300, `${ball.vy}`);
    assert.ok(Math.abs(Math.abs(hinges[side].angle) - 1) < 0.01);
    assert.ok(Math.abs(hinges[1 - side].angle) < 0.01);
    scene.step(10);
    assert.ok(Math.abs(hinges[side].angle) < 0.01);
  }
});

test('a bumper kicks and scores, and the last target brings a bonus and the others back', async () => {
  const { scene, ball } = await openTable();
  Object.assign(ball, { x: 95, y: 85 });
  scene.until(({ score }) => score === 100, 30);
  assert.ok(ball.vy < -200);
  for (const { x, y } of bodiesOf(scene, 'target')) {
    const side = Math.sign(x - 135);
    Object.assign(ball, { x: x - 14 * side, y, vx: 300 * side, vy: 0 });
    scene.step(2);
  }
  const { score, targets } = scene.state();
  assert.deepEqual({ score, targets }, { score: 100 + 6 * 250 + 5000, targets: 6 });
});

test('three lost balls end the game, and the plunger starts another', async () => {
  const { scene, ball } = await openTable();
  for (const left of [2, 1, 0]) {
    Object.assign(ball, { x: 135, y: 380 });
    scene.until(({ balls }) => balls === left, 60);
  }
  scene.draw();
  assert.equal(scene.step(1, ['space']).balls, 3);
});

test('in two minutes of flapping the ball never leaves the table, nor sticks', async () => {
  const { scene, ball } = await openTable();
  let still = 0;
  for (let turn = 0; turn < 600; turn++) {
    if (ball.x > 260 && ball.y > 340 && Math.abs(ball.vy) < 1) scene.step(35, ['space']);
    scene.step(12, turn % 2 ? ['left', 'right'] : []);
    assert.ok(ball.x > 16 && ball.x < 274 && ball.y > 16, `${ball.x}, ${ball.y}`);
    still = Math.hypot(ball.vx, ball.vy) < 1 ? still + 1 : 0;
    assert.ok(still < 10, `stuck at ${ball.x}, ${ball.y}`);
  }
  assert.ok(scene.state().best > 0);
});
