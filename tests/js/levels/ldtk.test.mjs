import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, raycast } from 'carom';
import { loadLDtk, loadTiled } from 'carom/levels';
import {
  assertCovers,
  caromError,
  edges,
  fixture,
  hashOf,
  intGrid,
  ldtkProject,
  picture,
  readCave,
  rolesAlong,
} from './maps.mjs';

const TOWER = fixture('tower.ldtk').toString();
const load = (level, source = TOWER) => loadLDtk(source, { read: fixture, path: 'tower.ldtk', level });

test('an IntGrid layer is a tile layer whose ids are its values', async () => {
  const level = await load('Hall');
  assert.deepEqual(
    level.tileLayers.map(({ name }) => name),
    ['Terrain'],
  );
  const [{ placed, tiles }] = level.tileLayers;
  assert.deepEqual(raycast(placed, 24, -9, 0, 20).tile, { column: 1, row: 0, id: 7 });
  assert.deepEqual([tiles.get(7).name, tiles.get(7).tags], ['ice', ['masonry']]);
  assert.deepEqual([level.name, level.properties.music, level.warnings], ['Hall', 'organ', []]);
  assert.deepEqual(level.bounds, { left: 0, top: 0, right: 80, bottom: 32 });
});

test('values are solid by default, ladders are sensors, and selectors take values, names and groups', async () => {
  const level = await load(0);
  assert.equal(rolesAlong(level, {}, 5), 'SSsS.');
  assert.equal(rolesAlong(level, { solid: [1, 3], oneWay: 'ice' }, 5), 'SO.S.');
  assert.equal(rolesAlong(level, { solid: 'masonry' }, 5), 'SS...');
  assert.deepEqual(
    [{}, { sensor: 'actor' }].map((options) => rolesAlong(level, options, 5, 24)),
    ['....S', '..s.S'],
  );
});

test('an entity is a box round its pivot, with its fields', async () => {
  const [{ placed, ...player }] = (await load(0)).objects;
  assert.deepEqual(edges(placed), [34, 18, 46, 32]);
  assert.deepEqual(player, {
    id: 'iid-player',
    kind: 'entity',
    name: 'Player',
    class: 'Player',
    layer: 'Things',
    tags: ['actor'],
    x: 40,
    y: 32,
    width: 12,
    height: 14,
    visible: true,
    properties: { items: ['rope'], home: { cx: 1, cy: 0 }, pet: null },
  });
});

test('a level in its own file is chosen by index, name or iid, or loaded alone', async () => {
  const roof = await load(1);
  assertCovers(
    roof.tileLayers[0].placed,
    [
      [1, 11],
      [9, 19],
    ],
    [
      [0.9, 15],
      [5, 10.9],
      [9.1, 15],
    ],
  );
  assert.deepEqual(
    [roof.worldX, roof.worldY, roof.worldDepth, roof.tileLayers[0].tiles.get(7).name],
    [80, -8, 1, 'ice'],
  );
  for (const other of [
    await load('roof'),
    await load('iid-roof'),
    await loadLDtk(fixture('tower/Roof.ldtkl')),
  ]) {
    assert.equal(hashOf(other), hashOf(roof));
  }
  assertCovers(roof.addTo(new World(), { x: roof.worldX, y: roof.worldY })[0], [[81, 3]], [[5, 15]]);
});

test('with no level chosen the first is loaded, and a warning tells of the rest', async () => {
  const level = await load();
  assert.deepEqual([level.name, level.levelNames], ['Hall', ['Hall', 'Roof']]);
  assert.match(level.warnings.join(), /only "Hall" of 2 levels/);
});

test('levels are found in several worlds, and laid end to end in linear ones', async () => {
  const project = JSON.parse(TOWER);
  const levels = project.levels.map((level) => ({ ...level, worldX: -1, worldY: -1 }));
  const worlds = ['LinearHorizontal', 'LinearVertical'].map((worldLayout, i) => ({
    identifier: `W${i}`,
    worldLayout,
    levels,
  }));
  const places = [];
  for (const index of [0, 1, 2, 3]) {
    const { worldName, worldX, worldY } = await load(index, { ...project, levels: [], worlds });
    places.push([worldName, worldX, worldY]);
  }
  assert.deepEqual(places, [
    ['W0', 0, 0],
    ['W0', 80, 0],
    ['W1', 0, 0],
    ['W1', 0, 32],
  ]);
});

test('the sparse IntGrid of old projects is read', async () => {
  const old = TOWER.replace(
    /"intGridCsv": \[1.*?\]/,
    '"intGrid": [{ "coordId": 1, "v": 0 }, { "coordId": 3, "v": 1 }]',
  );
  assert.equal(rolesAlong(await load(0, old), {}, 5), '.S.s.');
});

test('faults name the file, the level, the layer and the cause', async () => {
  const short = TOWER.replace('[1, 7, 2,', '[1, 7,');
  await assert.rejects(
    load(0, short),
    caromError('INVALID_LEVEL', /^tower\.ldtk, level "Hall", layer "Terrain": .* 9, but 5 x 2/),
  );
  const cut = TOWER.slice(0, TOWER.indexOf('[1, 7, 2,') + 5);
  await assert.rejects(load(0, cut), caromError('INVALID_LEVEL', /^tower\.ldtk, layer "Terrain": .*cut off/));
  await assert.rejects(
    loadLDtk(TOWER, { level: 1 }),
    caromError('MISSING_FILE', /level "Roof".*"tower\/Roof\.ldtkl"/),
  );
  for (const level of [2, -1, 0.5, 'Cellar', null]) {
    await assert.rejects(load(level), caromError('INVALID_ARGUMENT', /options\.level.*"Hall", "Roof"/));
  }
});

test("each reader points to the other when it gets the other's file", async () => {
  await assert.rejects(loadTiled(TOWER), caromError('INVALID_LEVEL', /use loadLDtk/));
  for (const name of ['cave.tmx', 'cave.tmj']) {
    await assert.rejects(loadLDtk(readCave(name)), caromError('INVALID_LEVEL', /use loadTiled/));
  }
});

const loadLayers = (layers, values) => loadLDtk(ldtkProject(layers, values));
const inRow = (...ids) => ids.map((id, column) => [16 * column, 0, id]);

test('water and lava are sensors, and backgrounds and floors nothing, whatever the IntGrid is called', async () => {
  for (const name of ['Collisions', 'Walls', 'IntGrid']) {
    const level = await loadLayers(
      [intGrid(name, [1, 2, 3, 4, 5])],
      ['walls', 'water', 'Hot_lava', 'bg_rock', 'floor'],
    );
    assert.equal(rolesAlong(level, {}, 5), 'Sss..', name);
  }
  assert.equal(
    rolesAlong(await loadLayers([intGrid('IntGrid', [1, 2, 3, 0, 0])], ['walls', 'dirt', 'floor']), {}, 5),
    'SSS..',
  );
});

test('the tiles of tile layers and auto-layers collide by their enum tags', async () => {
  for (const type of ['Tiles', 'AutoLayer']) {
    const level = await loadLayers([picture('Art', inRow(0, 1, 2, 3, 4), type)]);
    assert.equal(rolesAlong(level, {}, 5), 'SsO..');
    assert.equal(rolesAlong(level, { solid: 'Grass' }, 5), 'S..S.');
    const [{ placed, tiles }] = level.tileLayers;
    const { tags, tileset, properties } = tiles.get(raycast(placed, 8, -9, 0, 20).tile.id);
    assert.deepEqual([tags, tileset, properties.tileId], [['Solid', 'Grass'], 'Atlas', 0]);
  }
  assert.equal(rolesAlong(await loadLayers([picture('Bg', inRow(0))]), {}, 1), '.');
});

test('stacked tiles each keep their role, and one that is off the grid collides where it is drawn', async () => {
  const level = await loadLayers([
    picture(
      'Art',
      [
        [0, 0, 0],
        [0, 0, 1],
        [0, 0, 3],
        [37, -20, 0],
      ],
      'AutoLayer',
    ),
  ]);
  assert.equal(rolesAlong(level, {}, 3), 'Ss..');
  assertCovers(
    level.addTo(new World())[0],
    [
      [37, -20],
      [53, -4],
    ],
    [
      [36.9, -10],
      [45, -3.9],
      [40, 8],
    ],
  );
});

test("choosing an IntGrid or its values leaves the pictures out, and a picture's name counts only with no IntGrid", async () => {
  const ruled = {
    ...picture(
      'Collisions',
      [
        [16, 0, 3],
        [32, 0, 0],
      ],
      'IntGrid',
    ),
    ...intGrid('Collisions', [1, 0, 0, 0, 0]),
  };
  const level = await loadLayers([picture('Wall_tops', [[48, 0, 4]]), ruled]);
  assert.deepEqual(
    level.tileLayers.map(({ name }) => name),
    ['Collisions', 'Wall_tops', 'Collisions tiles'],
  );
  assert.equal(rolesAlong(level, {}, 4), 'S.S.');
  for (const solid of ['Collisions', [1, 4, 5]]) assert.equal(rolesAlong(level, { solid }, 4), 'S...');
  assert.equal(rolesAlong(level, { solid: 'Wall_tops' }, 4), '...S');
  assert.equal(rolesAlong(await loadLayers([picture('Walls', inRow(4))]), {}, 2), 'S.');
});

test('a level of pictures in which nothing collides gives a warning', async () => {
  const level = await loadLayers([picture('Art', inRow(4))]);
  assert.deepEqual(level.addTo(new World()), []);
  assert.match(level.warnings.join(), /level "Room": nothing collides; tag/);
});
