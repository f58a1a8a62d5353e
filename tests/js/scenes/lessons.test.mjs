import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from 'carom';
import { openScene } from '../headless.mjs';
import { DISC_STOPS, ZONE_RULES, arrowsFor } from './lessons.mjs';

function isInside(scene, x, y) {
  scene.point(x, y);
  return scene.step().inside;
}

test('each zone holds the points of its inequality, and only the circle its edge', async () => {
  for (const [zone, rule] of Object.entries(ZONE_RULES)) {
    const scene = await openScene('zones', { zone });
    for (let x = 0; x <= 400; x += 10)
      for (let y = 0; y <= 400; y += 10)
        assert.equal(isInside(scene, x, y), rule(x, y), `${zone} at ${x}, ${y}`);
  }
});

test('the curve, the concave outline and the sprite leave out their hollows', async () => {
  const points = { curve: [300, 221, 300, 219], polygon: [200, 200, 200, 140], sprite: [200, 164, 176, 164] };
  for (const [zone, [x, y, outsideX, outsideY]] of Object.entries(points)) {
    const scene = await openScene('zones', { zone });
    assert.deepEqual([isInside(scene, x, y), isInside(scene, outsideX, outsideY)], [true, false], zone);
  }
});

test('slope, intercept and radius follow the handles', async () => {
  const line = await openScene('zones', { zone: 'slanted' });
  assert.equal(line.readouts().Rule, 'y < −0.5x + 250');
  line.drag(300, 100, 200, 300);
  assert.equal(line.readouts().Rule, 'y < 1x + 100');
  line.drag(200, 300, 100, 20);
  assert.match(line.readouts().Rule, /^x < 100/);

  const disc = await openScene('zones', { zone: 'circle' });
  disc.drag(200, 100, 100, 200);
  disc.drag(200, 200, 130, 240);
  assert.deepEqual(disc.readouts(), {
    Rule: '(x − 100)² + (y − 200)² ≤ 50²',
    Pointer: 'x = 130, y = 240',
    'Filled in': '(130 − 100)² + (240 − 200)² ≤ 50²',
    'Worked out': '30² + 40² ≤ 50²',
    Inside: { text: '2500 ≤ 2500', on: true },
  });
});

test('a corner is not dragged across its own outline', async () => {
  const scene = await openScene('zones', { zone: 'polygon' });
  scene.drag(200, 160, 200, 390);
  assert.equal(isInside(scene, 200, 200), true);
});

test('the rectangles collide strictly between 150 and 400, and A comes round again', async () => {
  const scene = await openScene('rectangles');
  for (let frame = 1; frame <= 234; frame++) {
    const { x, colliding } = scene.step();
    assert.ok(Math.abs(x - (10 + (frame * 5) / 3)) < 1e-12);
    assert.equal(colliding, frame > 84 && frame < 234, `frame ${frame}`);
  }
  assert.deepEqual(
    Object.values(scene.readouts()).map((lamp) => lamp.on ?? lamp),
    [true, false, true, true, false],
  );
  assert.equal(scene.step().x, -100);
  assert.equal(scene.drag(300, 200, 20, 200).colliding, true);
});

test('A stays where it is dropped', async () => {
  const scene = await openScene('rectangles');
  assert.equal(scene.drag(50, 150, 240.4, 150).x, 200);
  assert.deepEqual(scene.step(60), { x: 200, colliding: true });
});

test('a box that is dragged into an obstacle can drive out, and is then stopped by it', async () => {
  for (const method of ['bounds', 'distance', 'centre', 'corners', 'exact', 'slide']) {
    const scene = await openScene('obstacles', { method });
    scene.drag(100, 100, 190, 200);
    assert.ok(scene.step(45, ['left']).x <= 100, method);
    const { x, blocked } = scene.step(100, ['right']);
    assert.ok(blocked && x < 165, method);
  }
});

test('an angle is in radians, and whole turns in a link are taken off', async () => {
  const scene = await openScene('obstacles', { angle: 4 * Math.PI + 1 });
  assert.equal(scene.readouts().Angle, '1 radians = 57°');
});

test('each method stops the box where its formula does', async () => {
  for (const { from, direction, stops } of DISC_STOPS) {
    for (const [method, expected] of Object.entries(stops)) {
      const scene = await openScene('obstacles', { method, x: from[0], y: from[1] });
      const { x, y } = scene.step(200, arrowsFor(direction));
      assert.deepEqual([x, y], expected, `${method} from ${from}`);
    }
  }
});

test('sliding stops flush against the disc, or goes round it', async () => {
  assert.equal(
    (await openScene('obstacles', { method: 'slide', x: 101, y: 200 })).step(60, ['right']).x,
    152.5,
  );
  const scene = await openScene('obstacles', { method: 'slide', x: 100, y: 170 });
  const { hero, disc } = scene.game.expose;
  for (let frame = 0; frame < 220; frame++) {
    scene.step(1, ['right']);
    assert.ok(distance(hero, disc) >= 0);
  }
  assert.equal(hero.x, 400);
});

test('corners turn with the box, and let a spike in between them', async () => {
  const turned = await openScene('obstacles', { method: 'corners', x: 100, y: 200, angle: Math.PI / 4 });
  assert.equal(turned.step(60, ['right']).x, 148);
  for (const [method, stop] of [
    ['corners', 324],
    ['exact', 234],
  ])
    assert.equal((await openScene('obstacles', { method, x: 200, y: 75 })).step(90, ['right']).x, stop);
});

test('the centre stays on the stage, or the whole box does', async () => {
  for (const [whole, edge] of [
    [false, 0],
    [true, 10],
  ]) {
    const { x, y } = (await openScene('obstacles', { x: 21, y: 30, whole })).step(40, ['left', 'up']);
    assert.deepEqual([x, y], [edge, edge]);
  }
});
