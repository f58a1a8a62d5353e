// Whatever is done to its handles, zones prints what it tests.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../../web/runtime/random.js';
import zones from '../../../web/scenes/zones.js';
import { openScene } from '../headless.mjs';
import { evaluate } from './lessons.mjs';

/** Asserts that each printed step agrees with the lamp at a point, and returns whether the point is inside. */
function assertTruthful(scene, x, y) {
  scene.point(x, y);
  const { inside, x: shownX, y: shownY } = scene.step();
  const { Rule, Pointer, Inside, ...steps } = scene.readouts();
  const filledIn = Rule.replace(/(?<=\d)x/, ' × x')
    .replace(/\bx\b/, shownX)
    .replace(/\by\b/, shownY);
  const sums = [filledIn, ...Object.values(steps), Inside.text].filter(
    (text) => !/[a-z]/.test(text.replaceAll('and', '')),
  );
  assert.equal(Inside.on, inside);
  assert.match(Inside.text, /^(−?[\d.]+ [<>≤≥] −?[\d.]+( and |$))+$/, 'the last step has no sum left to do');
  for (const sum of sums) assert.equal(evaluate(sum), inside, `${Rule} at ${Pointer}: ${sum}`);
  return inside;
}

/** Bisects to the edge between two points, where rounding would show. Returns how many edges it found: 0 or 1. */
function searchEdge(scene, from, to) {
  const side = assertTruthful(scene, ...from);
  if (assertTruthful(scene, ...to) === side) return 0;
  for (let i = 0; i < 10; i++) {
    const middle = from.map((value, axis) => (value + to[axis]) / 2);
    if (assertTruthful(scene, ...middle) === side) from = middle;
    else to = middle;
  }
  return 1;
}

for (const zone of zones.params.zone.choices) {
  test(`in ${zone}, every printed step agrees with the lamp, and the handles stay in reach`, async () => {
    const scene = await openScene('zones', { zone });
    const random = seeded(5);
    const somewhere = (margin = 0) => [0, 0].map(() => random() * (400 + 2 * margin) - margin);
    const rules = new Set();
    let edges = 0;
    for (let drag = 0; drag < 40; drag++) {
      const before = scene.state().handles;
      const { x, y } = before[drag % before.length];
      const { handles } = scene.drag(x, y, ...somewhere(60));
      rules.add(JSON.stringify(handles));
      for (const handle of handles) {
        assert.ok(Math.min(handle.x, handle.y) >= 8 && Math.max(handle.x, handle.y) <= 392);
        assertTruthful(scene, handle.x, handle.y);
      }
      for (let i = 0; i < 12; i++) edges += searchEdge(scene, somewhere(), somewhere());
    }
    assert.ok(rules.size > 15 && edges > 30, `${rules.size} shapes and ${edges} edges`);
  });
}

test('a handle that sets a size lies on the edge', async () => {
  for (const zone of ['slanted', 'tilted', 'circle', 'ellipse', 'curve']) {
    const scene = await openScene('zones', { zone });
    const random = seeded(9);
    for (let drag = 0; drag < 30; drag++) {
      const { x, y } = scene.state().handles.at(-1 - (drag % 2));
      for (const handle of scene.drag(x, y, 400 * random(), 400 * random()).handles.slice(1)) {
        const around = [-2, -1, 0, 1, 2].flatMap((dx, _, all) =>
          all.map((dy) => assertTruthful(scene, handle.x + dx, handle.y + dy)),
        );
        assert.equal(new Set(around).size, 2, `${zone}: ${scene.readouts().Rule}`);
      }
    }
  }
});

test('an edge between two pixels of the sprite belongs to the pixel that is named', async () => {
  const scene = await openScene('zones', { zone: 'sprite' });
  assert.deepEqual([assertTruthful(scene, 235, 110), assertTruthful(scene, 236, 110)], [true, false]);
});
