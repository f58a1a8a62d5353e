import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { compile } from '../../../web/runtime/compile.js';
import { describeScene } from '../../../web/runtime/describe.js';
import { Engine } from '../../../web/runtime/engine.js';
import { readParams } from '../../../web/runtime/params.js';
import { SCENES } from '../../../web/scenes/index.js';

const engineFor = (source) => new Engine((0, eval)(compile(source)));

test('every way to import and export is understood, and lines keep their numbers', async () => {
  const source = [
    'export const title = `${disc(1).kind} ${all.box(1, 1).kind}`',
    'import {',
    '  circle as disc,',
    "} from 'carom'; import * as all from 'carom'; import 'carom'",
    'export { title as name };',
    'const text = \'export default 1; import x from "y"\'; await 0',
    'export default',
    '  ({ title, about: text, setup() {} }) // the end',
  ].join('\n');
  const { title, about } = await engineFor(source).describe();
  assert.deepEqual([title, about], ['circle box', 'export default 1; import x from "y"']);
  assert.match(compile(source).split('\n')[7], /the end/);
});

test('a syntax error and a bad import name their line', async () => {
  assert.throws(() => compile('\n\nlet = = 1'), { line: 3, message: /SyntaxError/ });
  await assert.rejects(engineFor("\nimport { cirle } from 'carom'").describe(), {
    line: 2,
    message: /cirle/,
  });
  await assert.rejects(engineFor("import x from 'other'").describe(), { line: 1, message: /other/ });
});

test('a scene that is described wrongly is told how', () => {
  assert.throws(() => describeScene({ rate: 0 }), /rate must be/);
  assert.throws(() => describeScene({ params: { pack: { value: 1 } } }), /cannot name a parameter/);
  assert.throws(() => describeScene({ params: { speed: 3 } }), /needs a value/);
  assert.throws(
    () => describeScene({ params: { speed: { value: 9, min: 0, max: 1 } } }),
    /default for speed/,
  );
  assert.throws(() => describeScene({ controls: { Spacebar: 'Jump' } }), /no key/);
});

test('a run starts with the variables of its module afresh', async () => {
  const engine = engineFor(
    'let n = 0; export default { setup: () => ({ update: () => n++, draw() {}, state: () => ({ n }) }) }',
  );
  for (let run = 0; run < 2; run++) {
    await engine.start({ values: {}, files: [] });
    await engine.advance({ moments: [], until: 1 });
    assert.equal(await engine.state(), '{"n":1}');
  }
});

test('each listed scene runs the same again, whether or not it is drawn and overlaid', async () => {
  const levels = await import('carom/levels');
  const overlays = ['bounds', 'contacts', 'normals', 'sweeps', 'joints'];
  const input = [0, 'input', ['right', 'space'], ['space'], [150, 200, 150, 200]];
  for (const { id } of SCENES) {
    const source = readFileSync(new URL(`../../../web/scenes/${id}.js`, import.meta.url), 'utf8');
    const engine = new Engine((0, eval)(compile(source)), { levels });
    const { values } = readParams((await engine.describe()).params, {});
    const states = [];
    for (const watched of [true, false]) {
      await engine.start({ values, files: [] });
      for (let until = 1; until <= 8; until++) {
        if (watched) assert.ok((await engine.view({ overlays })).picture.length > 0, id);
        await engine.advance({ moments: until === 1 ? [input] : [], until, tracing: watched });
      }
      states.push(await engine.state());
    }
    assert.equal(states[0], states[1], id);
  }
});

test('the overlays cope with tile maps and unbounded shapes, shoved or in compounds', async () => {
  const setUp = `import { World, circle, compound, halfPlane, tilemap } from 'carom';
    const map = tilemap({ columns: 1, tileWidth: 99, tileHeight: 99, cells: [1] });
    const shapes = [map, compound([map]), compound([map]), halfPlane(0, 50, 1, 50), circle(9)];
    const world = new World();
    const bodies = shapes.map((shape) => world.add(shape));
    const update = () => bodies.slice(0, 4).forEach((body) => body.shove(1, 0));
    const draw = (pen) => shapes.forEach((shape) => pen.shape(shape));`;
  for (const game of ['world, update, draw', 'update, draw']) {
    const engine = engineFor(`${setUp} export default { setup: () => ({ ${game} }) }`);
    await engine.start({ values: {}, files: [] });
    await engine.advance({ moments: [], until: 1, tracing: true });
    const drawn = async (overlays) => (await engine.view({ overlays })).picture.length;
    for (const overlay of ['bounds', 'contacts', 'sweeps']) {
      assert.ok((await drawn([overlay])) > (await drawn([])), `${overlay} with ${game}`);
    }
  }
});

/** How many numbers an overlay adds to the picture of a world, one frame after `setUp`. */
async function overlaid(overlay, setUp, update = '') {
  const engine = engineFor(`import { World, circle, rect } from 'carom';
    const world = new World();
    ${setUp};
    export default { setup: () => ({ world, update() { ${update} }, draw() {} }) }`);
  await engine.start({ values: {}, files: [] });
  await engine.advance({ moments: [], until: 1, tracing: true });
  return (await engine.view({ overlays: [overlay] })).picture.length;
}

test('the overlay of contacts shows only those between bodies that meet', async () => {
  const resting = (floor) => `const floor = world.add(rect(0, 200, 400, 20), ${floor});
    const ball = world.add(circle(10), { x: 99, y: 190, dynamic: true })`;
  assert.ok((await overlaid('contacts', resting('{}'))) > 0);
  assert.equal(await overlaid('contacts', resting('{ collidesWith: [] }')), 0);
  assert.equal(await overlaid('contacts', `${resting('{}')}; world.join(ball, floor, { type: 'weld' })`), 0);
  assert.equal(await overlaid('contacts', resting('{ oneWay: true, y: -40 }')), 0);
});

test('the overlay of sweeps shows those of sweepAll', async () => {
  const drawn = (call) => overlaid('sweeps', '', `world.${call}({ shape: circle(9), x: 50, y: 50 }, 99, 0)`);
  assert.ok((await drawn('sweep')) > 0);
  assert.equal(await drawn('sweepAll'), await drawn('sweep'));
});
