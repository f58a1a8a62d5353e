import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlaps } from 'carom';
import shapes from '../../../web/scenes/shapes.js';
import { openScene } from '../headless.mjs';

test('the shapes scene answers and draws for every pair, apart and overlapping', async () => {
  const scene = await openScene('shapes');
  const { a, b } = scene.game.expose;
  let overlapping = 0;
  for (const first of shapes.params.a.choices) {
    for (const second of shapes.params.b.choices) {
      Object.assign(scene.params, { a: first, b: second });
      for (const x of [40, b.x - 20]) {
        Object.assign(a, { x, y: b.y + 5 });
        const { closest, contact } = scene.step();
        assert.equal(contact?.depth, closest?.distance < 0 ? -closest.distance : undefined);
        const { Overlapping } = scene.readouts();
        if (closest) assert.equal(Overlapping.on, contact !== null);
        else assert.match(Overlapping, /cannot be tested/);
        scene.draw();
        if (contact) overlapping++;
      }
    }
  }
  assert.ok(overlapping > 200);
});

test('a shape can be dragged into the other, and turned', async () => {
  const scene = await openScene('shapes', { a: 'box', b: 'circle', angleA: 0 });
  assert.equal(scene.drag(90, 90, 175, 230).contact.depth, 10);
  assert.ok(scene.step(70, ['z']).closest.distance > 0);
});

test('the lamp follows the pointer, and inside a shape no ray gets anywhere', async () => {
  const scene = await openScene('light', { rays: 360 });
  const { stopped } = scene.step();
  assert.ok(stopped > 60 && stopped < 300, `${stopped}`);
  scene.point(105, 105);
  assert.deepEqual(scene.step(), { x: 105, y: 105, rays: 360, stopped: 360 });
  assert.equal(scene.step(2, ['right']).x, 111);
});

test('the swarm finds the pairs that trying them all does', async () => {
  const scene = await openScene('swarm', { count: 300 });
  const { pairs } = scene.step(20);
  const { bodies } = scene.game.world;
  assert.ok(pairs > 20);
  assert.equal(pairs, bodies.flatMap((a, i) => bodies.slice(0, i).filter((b) => overlaps(a, b))).length);
});
