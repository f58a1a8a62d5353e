import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, segment } from 'carom';
import { openScene, playScene } from '../headless.mjs';

/** A ball at the origin of an empty world, which the canvas shows at twice the size. */
async function openBall({ dt = 1 / 60, only } = {}) {
  const world = new World();
  const ball = world.add(circle(10), { dynamic: true, mass: 50 });
  const camera = { x: 0, y: 0, zoom: 2 };
  let held;
  const update = (input) => {
    held = input.grab(world, { camera, dt, only });
    world.step(dt);
  };
  const scene = await playScene({
    setup: () => ({ update, draw() {}, state: () => ({ held: held?.index }) }),
  });
  const press = (x, y) => {
    scene.point(x, y);
    scene.down('pointer');
    return scene.step().held;
  };
  return { scene, world, ball, press };
}

test('a grabbed body follows the pointer, and flies on at its speed, in any unit of time', async () => {
  for (const dt of [1 / 60, 1]) {
    const { scene, world, ball, press } = await openBall({ dt });
    assert.equal(press(210, 200), ball.index);
    scene.point(210, 100);
    scene.step(60);
    assert.ok(Math.hypot(ball.x, ball.y + 50) < 0.01, `${ball.x}, ${ball.y}`);
    for (let x = 220; x < 400; x += 10) {
      scene.point(x, 100);
      scene.step();
    }
    scene.up('pointer');
    scene.step(5);
    assert.ok(Math.abs(ball.vx * dt - 5) < 0.25, `${ball.vx * dt}`);
    assert.deepEqual(world.joints, []);
  }
});

test('a press takes the nearest dynamic body within reach that is allowed', async () => {
  const { scene, world, ball, press } = await openBall({ only: ({ data }) => data !== 'no' });
  const other = world.add(circle(10), { x: 23, dynamic: true });
  world.add(box(10, 10), { y: 50 });
  world.add(box(10, 10), { y: -50, dynamic: true, data: 'no' });
  const presses = [
    [222, 200, ball.index],
    [224, 200, other.index],
    [170, 200, undefined],
    [200, 300, undefined],
    [200, 100, undefined],
  ];
  for (const [x, y, expected] of presses) {
    assert.equal(press(x, y), expected, `${x}, ${y}`);
    scene.up('pointer');
  }
  assert.deepEqual(world.joints, []);
});

test('a held body is not pulled through a wall, and may be removed', async () => {
  const { scene, world, ball, press } = await openBall();
  world.add(segment(30, -500, 30, 500));
  press(200, 200);
  scene.point(400, 200);
  scene.step(60);
  assert.ok(Math.abs(ball.x - 20) < 0.5);
  ball.remove();
  assert.equal(scene.step().held, undefined);
});

/** The scenes with dynamic bodies: their parameters, and a point of the canvas where one of those starts. */
const GRABS = {
  ball: [{}, 200, 200],
  billiards: [{ tool: 'grab' }, 110, 200],
  bullets: [{}, 208, 253],
  car: [{}, 150, 205],
  pile: [{ tool: 'grab', count: 100 }, 14, 14],
  pinball: [{}, 270, 350],
  towers: [{}, 319, 170],
};

for (const [id, [params, x, y]] of Object.entries(GRABS)) {
  test(`in ${id} the pointer grabs a body and throws it`, async () => {
    const scene = await openScene(id, params);
    scene.point(x, y);
    scene.down('pointer');
    scene.step();
    const body = scene.game.world.joints.find(({ type }) => type === 'drag').a;
    const direction = id === 'pile' ? 1 : -1;
    for (let i = 1; i <= 6; i++) {
      scene.point(x, y + 8 * i * direction);
      scene.step();
    }
    scene.up('pointer');
    scene.step();
    assert.ok(body.vy * direction > 3);
    assert.ok(scene.game.world.joints.every(({ type }) => type !== 'drag'));
  });
}
