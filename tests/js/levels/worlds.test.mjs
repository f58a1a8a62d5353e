// Many maps joined as one level.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import { loadLDtk, loadTiled } from 'carom/levels';
import { caromError, intGrid, layer, objects, rolesAlong, tileset, tmx } from './maps.mjs';

const room = (content) =>
  tmx(`<tileset firstgid="1" source="../set.tsx"/>${content}`, 'width="2" height="1"');
const FILES = {
  'set.tsx': tileset(),
  'maps/a_0_0.tmx': room(layer('Art', [[0, 1]]) + layer('Collisions', [[1, 0]])),
  'maps/a_2_-1.tmx': room(
    layer('Rock', [[0, 1]]) + objects('<object name="door" x="3" y="4"><point/></object>'),
  ),
  'maps/full.tmx': room(layer('Grass', [[1, 1]])),
};
const loadWorld = (world, options) =>
  loadTiled(JSON.stringify(world), { path: 'maps/all.world', read: (path) => FILES[path], ...options });
const TWO = {
  type: 'world',
  maps: [
    { fileName: 'a_0_0.tmx', x: 0, y: 0 },
    { fileName: 'a_2_-1.tmx', x: 32, y: -2 },
  ],
};

test('the maps of a Tiled world lie where it says, and each has its own default', async () => {
  const asked = [];
  const level = await loadWorld(TWO, { read: (path) => asked.push(path) && FILES[path] });
  assert.equal(rolesAlong(level, {}, 4), 'S..S');
  assert.deepEqual([level.objects[0].x, level.objects[0].y], [35, 2]);
  assert.deepEqual(level.bounds, { left: 0, top: -2, right: 64, bottom: 16 });
  assert.deepEqual(
    level.maps.map(({ name, bounds }) => [name, bounds.left]),
    [
      ['a_0_0.tmx', 0],
      ['a_2_-1.tmx', 32],
    ],
  );
  assert.equal(asked.length, 3);
  assert.equal(rolesAlong(level, { solid: 'Rock' }, 4), '...S');
  assert.deepEqual(level.warnings, []);
});

test('a pattern places maps by the numbers in their names', async () => {
  const world = {
    patterns: [{ regexp: 'a_(\\d+)_(-?\\d+)\\.tmx', multiplierX: 32, multiplierY: 16, offsetY: 5 }],
  };
  const { maps } = await loadWorld(world, { fileNames: ['a_2_-1.tmx', 'full.tmx', 'a_0_0.tmx'] });
  assert.deepEqual(
    maps.map(({ bounds }) => [bounds.left, bounds.top]),
    [
      [0, 5],
      [64, -11],
    ],
  );
  await assert.rejects(loadWorld(world), caromError('MISSING_FILE', /pattern.*`fileNames`/));
  await assert.rejects(loadWorld(world, { fileNames: 'a' }), caromError('INVALID_ARGUMENT', /fileNames/));
  for (const [regexp, cause] of [
    ['(', /malformed/],
    ['(\\d)', /two whole numbers/],
    ['none', /no maps/],
  ]) {
    const loading = loadWorld({ patterns: [{ regexp }] }, { fileNames: ['a_0_0.tmx'] });
    await assert.rejects(loading, caromError('INVALID_LEVEL', cause));
  }
});

test('a fault in one map of a world names that map, and none of the world is added', async () => {
  const plus = (fileName) => loadWorld({ maps: [...TWO.maps, { fileName }] });
  await assert.rejects(plus('lost.tmx'), caromError('MISSING_FILE', /all\.world.*"maps\/lost\.tmx"/));
  await assert.rejects(plus('../set.tsx'), caromError('INVALID_LEVEL', /^set\.tsx: it is no Tiled map/));
  await assert.rejects(
    loadWorld({ maps: Array(10_001).fill(TWO.maps[0]) }),
    caromError('LIMIT', /10001 maps/),
  );
  const [level, world] = [await plus('full.tmx'), new World()];
  assert.throws(() => level.addTo(world), caromError('AMBIGUOUS_LEVEL', /^maps\/full\.tmx: /));
  assert.deepEqual(world.bodies, []);
});

test('joining an LDtk level takes only those of its world and depth', async () => {
  const level = (identifier, worldX, worldDepth, cells) => ({
    identifier,
    worldX,
    worldY: 0,
    worldDepth,
    pxWid: 80,
    pxHei: 16,
    layerInstances: [intGrid('Collisions', cells)],
  });
  const house = [
    level('Hall', 0, 0, [1, 0, 0, 0, 0]),
    level('Attic', 16, 1, [1, 1, 0, 0, 0]),
    level('Yard', 80, 0, [0, 1, 0, 0, 0]),
  ];
  const project = { worlds: [{ levels: house }, { levels: [level('Moon', 0, 0, [0, 0, 0, 1, 0])] }] };
  for (const [name, roles, names] of [
    ['Yard', 'S.....S', ['Hall', 'Yard']],
    ['Attic', '.SS....', ['Attic']],
    ['Moon', '...S...', ['Moon']],
  ]) {
    const joined = await loadLDtk(project, { join: true, level: name });
    assert.equal(rolesAlong(joined, { x: joined.worldX }, 7), roles);
    assert.deepEqual([joined.name, joined.maps.map(({ name }) => name), joined.warnings], [name, names, []]);
  }
  const first = await loadLDtk(project, { join: true });
  assert.deepEqual(first.bounds, { left: 0, top: 0, right: 160, bottom: 16 });
  assert.match(first.warnings.join(), /only the 2 at the depth .* "Hall", of 4 levels/);
  await assert.rejects(loadLDtk(project, { join: 1 }), caromError('INVALID_ARGUMENT', /options\.join/));
});
