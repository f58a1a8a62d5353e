import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScene } from '../headless.mjs';
import { assertNear, fixture, layer, tileset, tmx } from './maps.mjs';

const dropped = (...paths) => paths.map((path) => ({ name: path.split('/').at(-1), bytes: fixture(path) }));
const CAVE = dropped('cave/parts/rock.tsx', 'cave/templates/crate.tx', 'cave/cave.tmx');

test('in the built-in map the hero walks over the slopes, jumps, and is followed by the camera', async () => {
  const scene = await openScene('level');
  const start = scene.step(10);
  assert.deepEqual([start.x, start.y, start.onFloor, start.problem], [56, 185, true, '']);
  assertNear([scene.step(55, ['right']).y], [153], 1e-6);
  const { x, camera } = scene.step(90);
  assertNear([camera.x], [x], 0.01);
  assert.ok(scene.step(10, ['space']).y < 125);
  assert.ok(scene.draw());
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

test('a number key switches a layer off, and on again', async () => {
  const scene = await openScene('level', {}, CAVE);
  assert.ok(scene.step(20, ['1']).y > 80);
  assert.equal(scene.readouts()['1: Rock'], false);
  scene.step(1);
  scene.step(1, ['1']);
  assert.equal(scene.step(200).y, 57);
});

test('a map that does not say what is solid shows the error, until a number key chooses a layer', async () => {
  const map = tmx(
    tileset() + layer('Grass', [[1, 1, 1]]) + layer('Trees', [[0, 0, 1]]),
    'width="3" height="1"',
  );
  const scene = await openScene('level', { view: 'top-down' }, [{ name: 'a.tmx', bytes: Buffer.from(map) }]);
  assert.match(scene.state().problem, /"Grass".*"Trees"/);
  assert.equal(scene.state().bodies, 0);
  scene.step(1, ['2']);
  const { x, y, problem } = scene.step(20, ['right']);
  assert.deepEqual([x, y, problem], [26, 8, '']);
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

test('a map without its tileset shows what is missing, and the scene goes on', async () => {
  const scene = await openScene('level', {}, dropped('cave/cave.tmx'));
  assert.match(scene.readouts().problem, /cave\.tmx.*rock\.tsx/);
  assert.equal(scene.step(10).onFloor, true);
  assert.ok(scene.draw());
});
