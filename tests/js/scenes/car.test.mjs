import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from 'carom';
import { openScene } from '../headless.mjs';

const tiltOf = ({ angle }) => Math.atan2(Math.sin(angle), Math.cos(angle));

test('the parked car sleeps, and sits lower on softer springs', async () => {
  const scene = await openScene('car');
  const { car } = scene.game.expose;
  const { y } = scene.until(() => car.asleep, 600);
  scene.params.frequency = 2;
  assert.ok(scene.step(120).y > y + 2);
});

test('the car drives, brakes and reverses', async () => {
  const scene = await openScene('car');
  const { car } = scene.game.expose;
  scene.step(60, ['right']);
  assert.ok(car.vx > 150);
  scene.until(() => car.vx < -50, 150, ['left']);
});

test('a hop puts an overturned car back on its wheels', async () => {
  const scene = await openScene('car');
  const { car, axles } = scene.game.expose;
  for (const body of [car, ...axles.map(({ a }) => a)])
    Object.assign(body, { x: -body.x, y: -60 - body.y, angle: Math.PI });
  assert.ok(Math.abs(tiltOf(scene.step(90))) > 2);
  scene.step(1, ['space']);
  assert.ok(Math.abs(tiltOf(scene.step(150))) < 0.1);
});

test('the course can be driven to the flag, with the wheels on their axles and above the ground', async () => {
  const scene = await openScene('car');
  const { world, expose } = scene.game;
  const { car, axles } = expose;
  const ground = world.bodies.find(({ data }) => data === 'ground');
  for (let frame = 1; !scene.state().won; frame++) {
    assert.ok(frame < 12_000, `stuck at ${car.x}`);
    const isStuck = frame % 90 === 0 && Math.abs(car.vx) < 30;
    scene.step(1, [tiltOf(car) < -0.8 ? 'left' : 'right', ...(isStuck ? ['space'] : [])]);
    for (const { a: wheel, distance: travel } of axles) {
      assert.ok(travel > -11 && travel < 9, `${travel}`);
      assert.ok(distance(wheel, ground) > -1.2);
    }
  }
  const { coins, frames } = scene.state();
  assert.ok(coins > 10);
  assert.equal(scene.step(10).frames, frames);
  scene.draw();
});
