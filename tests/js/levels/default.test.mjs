// What is solid when the user does not say, in maps as artists name and layer them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import { loadTiled } from 'carom/levels';
import { caromError, layer, objects, properties, rolesAlong, shapedTile, tileset, tmx } from './maps.mjs';

const TILES = tileset(`
  <tile id="1">${properties({ collides: true })}</tile>
  ${shapedTile(2, '<object x="4" y="4" width="8" height="8"/>')}
  <tile id="3" type="Deep Water"/>
  <tile id="4" type="water">${properties({ solid: true })}</tile>
  ${shapedTile(6, '<object><polygon points="0,16 16,0 16,16"/></object>')}
  <tile id="5">${properties({ oneWay: true })}</tile>
  <tile id="7" type="Gold Coin"><objectgroup><object x="4" y="4" width="8" height="8"/></objectgroup></tile>
  <tile id="8" type="Coin Block"/>`);
const GIDS = { '.': 0, '#': 1, c: 2, o: 3, '~': 4, W: 5, '-': 6, '/': 7, $: 8, '?': 9 };

/** Each layer is a picture, with spaces between its rows. */
function load(layers, more = '') {
  const rowsOf = (picture) => picture.split(' ').map((row) => [...row].map((sign) => GIDS[sign]));
  const content = Object.entries(layers).map(([name, picture]) => layer(name, rowsOf(picture)));
  return loadTiled(tmx(TILES + content.join('') + more), { path: 'a.tmx' });
}

async function assertRoles(layers, expected, more) {
  const level = await load(layers, more);
  const rows = expected.split(' ').map((row, i) => rolesAlong(level, {}, row.length, 16 * i + 8));
  assert.equal(rows.join(' '), expected, JSON.stringify(layers));
}

const square = (column, attributes = '', values = {}) =>
  `<object x="${16 * column}" width="16" height="16" ${attributes}>${properties(values)}</object>`;

test('a layer is marked by any word in its name, however that is spelt', async () => {
  const names = `Walls, Obstacles, Collision Tiles, Collision_Objects, CollisionMap, Solid Tiles, collisionlayer,
    WALLS2, Walls level 2, tile-colliders, isSolid, Water Collision, Lava Walls, Foreground Collisions, Barriers`;
  for (const name of names.split(/,\s*/)) await assertRoles({ Grass: '####', [name]: '#...' }, 'S...');
});

test('part of a word is no mark, and a denied one leaves the layer out', async () => {
  for (const name of [
    'Wallpaper',
    'Swallows',
    'Waterfall',
    'Consolidated',
    'Skyline',
    'No Collision',
    'NonSolid',
    'nocollide',
  ]) {
    await assertRoles({ Walls: '#...', [name]: '.#..' }, 'S...');
  }
  await assertRoles({ Rock: '#...', 'non-colliding': '.#..' }, 'S...');
});

test('skies, backgrounds and foregrounds are left out', async () => {
  const names =
    'BG, Sky, Foreground, Background Far, bg2, BackGround, Background Walls, Wall Shadows, fg, BGTiles';
  for (const name of names.split(', ')) {
    for (const main of ['Platforms', 'Sky Platforms', 'Level']) {
      await assertRoles({ [name]: '#### ##..', [main]: '.... ..##' }, '.... ..SS');
      await assertRoles({ [name]: '#### ####', [main]: '.... ..##' }, '.... ..SS');
    }
  }
});

test('nothing in a background is solid, whatever its tiles and objects say', async () => {
  await assertRoles({ Background: 'co-~.', Ground: '....c' }, '...sS');
  await assertRoles({ Background: 'c...', Level: '...#' }, '...S');
  await assertRoles({ Level: '..#' }, '..S', objects(square(0, '', { solid: true }), 'Decor'));
  await assertRoles({ Level: '..#' }, '..S', layer('Far', [[2, 4]], 'parallaxx="0.5"'));
  const inGroup = layer('Walls', [[1]]) + layer('Collisions', [[0, 1]]);
  await assertRoles({}, '.S', `<group name="Background">${inGroup}</group>`);
});

test('water and lava are sensors, unless they are themselves marked solid', async () => {
  await assertRoles({ Collisions: '#~W.' }, 'SsS.');
  await assertRoles({ Level: '#....', Lava: '.#o..', Water: '...#.' }, 'Ssss.');
});

test('coins and other pick-ups are sensors, with or without collision shapes', async () => {
  for (const name of ['Coins', 'gems', 'Keys', 'PickUps', 'power-ups', 'Collectibles']) {
    await assertRoles({ Level: '#...', [name]: '.o#.' }, 'Sss.');
  }
  await assertRoles({ Coins: 'co' }, 'Ss');
  await assertRoles({ Level: '#$?.' }, 'SsS.');
  await assertRoles({ Collisions: '#$?.' }, 'SsS.');
  const sprite = (column, attributes) => square(column, `y="16" ${attributes}`);
  const coins = sprite(1, 'gid="3"') + sprite(2, 'gid="3" name="secret"') + sprite(3, 'gid="8"');
  await assertRoles({ Level: '#...' }, 'Ss..', objects(coins, 'Coins'));
});

test('an object goes by the last word of its name, and a property by the last of its own', async () => {
  const names = [
    'Stone Wall',
    'wall_left_2',
    'Lava Pit',
    'Wall Torch',
    'Water Bottle',
    'MovingPlatform',
    'TriggerArea',
  ];
  await assertRoles({}, 'SSs...s', objects(names.map((name, i) => square(i, `name="${name}"`)).join('')));
  const flags = [{ hasCollision: true }, { collisionGroup: 1 }, { wallJump: true }, { noCollide: false }];
  await assertRoles({}, 'S...', objects(flags.map((values, i) => square(i, 'name="a"', values)).join('')));
  await assertRoles({}, '.S', objects(square(0, '', { ignoreCollisions: true }) + square(1)));
});

test('where some objects of a layer are bodies, the others are decoration', async () => {
  const sprite = (column, values) => square(column, 'y="16" gid="1"', values);
  const ground = [
    sprite(0, { bodyType: 'static' }),
    sprite(1),
    square(2),
    sprite(3, { bodyType: 'dynamic' }),
  ];
  const others = square(4, 'type="trigger"') + square(5, 'name="gate"', { BodyType: 'Static' });
  await assertRoles({}, 'S...sSS', objects(ground.join('') + others, 'Ground') + objects(square(6)));
});

test('ground is a floor if walls stand on it or enclose it, and otherwise as solid as they are', async () => {
  await assertRoles(
    { Floor: '..... .##.. .##.. .....', Walls: '####. #..#. #..#. ####.' },
    'SSSS. S..S. S..S. SSSS.',
  );
  await assertRoles({ Ground: '.... .##. .##.', Obstacles: '.... .#.. ....' }, '.... .S.. ....');
  await assertRoles({ Ground: '.... .... ####', Walls: '#... #... ....' }, 'S... S... SSSS');
  await assertRoles(
    { Ground: '.... .... ####', Platforms: '.##. .... ....', Flowers: '.... ...# ....' },
    '.SS. .... SSSS',
  );
});

test('plain tiles are solid beside shaped ones, except on a map with a floor', async () => {
  await assertRoles({ Level: '.... ##o.', Flowers: '#... ....' }, '.... SSS.');
  await assertRoles({ Grass: '#### ####', Trees: '#... o...' }, '.... S...');
  await assertRoles({ Ground: '.##. .##.', Trees: '.o.. ....' }, '.S.. ....');
  await assertRoles({ Background: '#### ####', Foreground: '.... ##o.' }, '.... SSS.');
  await assertRoles({ Desert: '##o# ####' }, '..S. ....');
});

test('a map that does not tell lists its layers, shows a line that works, and adds nothing', async () => {
  for (const [layers, line] of [
    [{ Bottom: '####', Top: '#...' }, '["Top"]'],
    [{ Ground: '####', Fringe: '#...', Over: '.#..' }, '["Fringe", "Over"]'],
    [{ 'Tile Layer 1': '##..', 'Tile Layer 2': '..#.' }, '["Tile Layer 1", "Tile Layer 2"]'],
    [{ Main: '###.', Platforms: '...#' }, '["Main", "Platforms"]'],
    [{ Far: '####', Near: './##' }, '["Near"]'],
    [{ Foreground: '#...' }, '["Foreground"]'],
    [{ Ground: '#########.' }, '[1]'],
    [{ Ground: '##...', 'Ground 2': '..##.', Rocks: '....o' }, '["Ground", "Ground 2", "Rocks"]'],
  ]) {
    const [level, world] = [await load(layers), new World()];
    const isRight = (error) =>
      caromError('AMBIGUOUS_LEVEL', /^a\.tmx: /)(error) &&
      Object.keys(layers).every((name) => error.message.includes(`"${name}"`)) &&
      error.message.includes(`level.addTo(world, { solid: ${line} })`);
    assert.throws(() => level.addTo(world), isRight);
    assert.deepEqual(world.bodies, []);
    assert.ok(level.addTo(world, { solid: JSON.parse(line) }).length > 0);
  }
});

test('an island is not guessed to be solid, whether in water or under obstacles that are objects', async () => {
  const rock = objects(square(1), 'Obstacles');
  for (const level of [await load({ Ground: '.##.', Water: '#..#' }), await load({ Ground: '.##.' }, rock)]) {
    assert.throws(() => level.addTo(new World()), caromError('AMBIGUOUS_LEVEL', /"Ground"/));
  }
});

test('what the other options take no longer makes a map ambiguous', async () => {
  const level = await load({ Bottom: '####', Top: '#...' });
  assert.equal(rolesAlong(level, { ignore: 'Bottom' }, 4), 'S...');
});

test('a floor under colliders that are all objects is left out', async () => {
  await assertRoles({ Grass: '###', Path: '.#.' }, 'S..', objects(square(0, 'name="rock"'), 'Obstacles'));
  await assertRoles({ Grass: '###' }, 'S..', objects('<object gid="3" y="16"/>'));
});

test('an infinite layer is full if its painted part is, unless that is only a strip', async () => {
  const painted = (rows) => {
    const cells = Array.from({ length: 1024 }, (_, i) => Number(i % 32 < 20 && i < 32 * rows));
    const chunk = `<chunk x="-32" y="0" width="32" height="32">${cells}</chunk>`;
    return loadTiled(
      tmx(`${TILES}<layer name="L"><data encoding="csv">${chunk}</data></layer>`, 'infinite="1"'),
    );
  };
  const [field, strip] = [await painted(20), await painted(2)];
  assert.throws(() => field.addTo(new World()), caromError('AMBIGUOUS_LEVEL', /100% full/));
  assert.equal(strip.addTo(new World()).length, 1);
});
