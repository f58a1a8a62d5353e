import assert from 'node:assert/strict';
import { test } from 'node:test';
import { near } from '../api/helpers.mjs';
import { openScene } from '../headless.mjs';
import { fixture, layer, tileset, tmx } from './maps.mjs';

const dropped = (...paths) => paths.map((path) => ({ name: path.split('/').at(-1), bytes: fixture(path) }));
const CAVE = dropped('cave/parts/rock.tsx', 'cave/templates/crate.tx', 'cave/cave.tmx');

test('in the built-in map the hero walks over the slopes, jumps, and is followed by the camera', async () => {
  const scene = await openScene('level');
  const start = scene.step(10);
  assert.deepEqual([start.x, start.y, start.onFloor, start.problem], [56, 185, true, '']);
  near(scene.step(55, ['right']).y, 153, 1e-6);
  const { x, camera } = scene.step(90);
  near(camera.x, x, 0.01);
  assert.ok(scene.step(10, ['space']).y < 125);
  assert.ok(scene.draw().length > 0);
});

test('seen from above the hero does not fall, and walls stop it', async () => {
  const scene = await openScene('level', { view: 'top-down' });
  assert.equal(scene.step(30).y, 184);
  const { x, y } = scene.step(30, ['left']);
  assert.deepEqual([x, y], [22, 184]);
  assert.ok(scene.step(10, ['up']).y < 165);
});

test('a dropped map finds its companions by name, and starts at its start', async () => {
  const { x, y, objects, problem } = (await openScene('level', {}, CAVE)).step(10);
  assert.deepEqual([x, y, objects, problem], [24, 57, 8, '']);
});

const listOf = (scene, name) => scene.game.lists().find(({ param }) => param === name).items;
const textFile = (name, text) => ({ name, bytes: Buffer.from(text) });

test('a number key switches a layer off, and on again', async () => {
  const scene = await openScene('level', {}, CAVE);
  const { bodies } = scene.step(10);
  assert.ok(scene.step(20, ['1']).y > 57);
  assert.deepEqual(listOf(scene, 'layers')[0], { text: '1: Rock', on: false, value: '' });
  assert.equal(scene.step(1, ['1']).bodies, bodies);
});

test('a map that does not say what is solid asks, until a layer is ticked', async () => {
  const map = tmx(
    tileset() + layer('Grass', [[1, 1, 1]]) + layer('Trees', [[0, 0, 1]]),
    'width="3" height="1"',
  );
  const files = [textFile('a.tmx', map)];
  const asking = await openScene('level', { view: 'top-down' }, files);
  assert.match(asking.state().problem, /Tick the layers/);
  assert.equal(asking.state().bodies, 0);
  const { value } = listOf(asking, 'layers').find(({ text }) => text.endsWith('Trees'));
  const scene = await openScene('level', { view: 'top-down', layers: value }, files);
  const { x, y, problem } = scene.step(20, ['right']);
  assert.deepEqual([x, y, problem], [26, 8, '']);
});

test('the hero cannot walk off a map that has no walls', async () => {
  const files = [
    textFile(
      'a.tmx',
      tmx(
        tileset() +
          layer('Walls', [
            [0, 0, 0],
            [0, 0, 0],
            [0, 0, 0],
          ]),
        'width="3" height="3"',
      ),
    ),
  ];
  const above = await openScene('level', { view: 'top-down' }, files);
  const placeOf = ({ x, y }) => [x, y];
  assert.deepEqual(placeOf(above.step(60, ['left', 'up'])), [6, 7]);
  assert.deepEqual(placeOf(above.step(60, ['right', 'down'])), [42, 41]);
  assert.deepEqual(placeOf(above.drag(200, 200, 200, 200)).map(Math.sign), [1, 1]);
  const side = await openScene('level', {}, files);
  assert.deepEqual(placeOf(side.step(60, ['left'])), [6, 41]);
});

test('the hero climbs to the top of a ladder and stands still there, also after a jump', async () => {
  const scene = await openScene('level');
  Object.assign(scene.game.expose.hero, { x: 504, y: 185 });
  const top = 64 - 7;
  scene.step(80, ['up']);
  for (let frame = 0; frame < 30; frame++) near(scene.step(1, frame < 15 ? ['up'] : []).y, top, 1e-6);
  assert.ok(scene.step(5, ['space']).y < top - 15);
  near(scene.step(80).y, top, 1e-6);
  assert.ok(scene.step(10, ['down']).y > top + 15);
  scene.step(20, ['up']);
  const { x, y, onFloor } = scene.step(20, ['right']);
  near([x, y], [504 + 20 * 0.14 * 16, top], 1e-6);
  assert.ok(onFloor);
});

test('a dropped world file joins its maps', async () => {
  const world = {
    name: 'all.world',
    bytes: Buffer.from('{ "maps": [{ "fileName": "cave.tmx", "x": 1000 }] }'),
  };
  const { x, y, problem } = (await openScene('level', {}, [...CAVE, world])).step(10);
  assert.deepEqual([x, y, problem], [1024, 57, '']);
});

test('an LDtk project opens at the chosen level', async () => {
  const files = dropped('tower/Roof.ldtkl', 'tower.ldtk');
  assert.equal((await openScene('level', {}, files)).state().objects, 1);
  assert.equal((await openScene('level', { level: 1 }, files)).game.expose.level.name, 'Roof');
});

test('the levels of an LDtk project are listed, also while the chosen one lacks its file', async () => {
  const scene = await openScene('level', { level: 1 }, dropped('tower.ldtk'));
  assert.deepEqual(scene.game.missing, ['tower/Roof.ldtkl']);
  assert.deepEqual(listOf(scene, 'level').slice(0, 2), [
    { text: 'Hall', on: false, value: 0 },
    { text: 'Roof', on: true, value: 1 },
  ]);
  const past = await openScene('level', { level: 99 }, dropped('tower.ldtk'));
  assert.deepEqual([past.game.expose.level.name, past.state().problem], ['Hall', '']);
});

test('all the files that a map lacks are listed at once, and the map is shown meanwhile', async () => {
  const scene = await openScene('level', {}, dropped('cave/cave.tmx'));
  assert.deepEqual(scene.game.missing, ['parts/rock.tsx', 'templates/crate.tx']);
  assert.match(scene.readouts().problem, /cave\.tmx.*rock\.tsx.*crate\.tx/);
  assert.equal(scene.state().objects, 8);
  assert.ok(scene.draw().length > 0);
  const world = textFile('all.world', '{ "maps": [{ "fileName": "a.tmx" }, { "fileName": "b.tmj" }] }');
  assert.deepEqual((await openScene('level', {}, [world])).game.missing, ['a.tmx', 'b.tmj']);
});

test('of two companions with one name, a map takes the one in its own folder', async () => {
  const inFolder = (path) => ({ name: path, bytes: fixture(path) });
  const paths = ['cave/cave.tmx', 'cave/parts/rock.tsx', 'cave/templates/crate.tx'];
  const files = [textFile('other/parts/rock.tsx', '<cut'), ...paths.map(inFolder)];
  assert.equal((await openScene('level', {}, files)).state().problem, '');
});

test('a file that is no map is named in plain words, whatever it is called', async () => {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  for (const name of ['hero.png', 'hero.tmx']) {
    const scene = await openScene('level', {}, [{ name, bytes }]);
    assert.equal(scene.state().problem, `${name} is not a map. Choose a .tmx, .tmj or .ldtk file.`);
    assert.equal(scene.step(10).onFloor, true);
  }
});
