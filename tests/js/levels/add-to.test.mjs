import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, polygon } from 'carom';
import { loadTiled } from 'carom/levels';
import {
  H,
  V,
  caromError,
  layer,
  objects,
  properties,
  rolesAlong,
  shapedTile,
  tileset,
  tmj,
  tmx,
} from './maps.mjs';

const TILES = tileset(`
  <tile id="1">${properties({ One_Way: true })}</tile>
  <tile id="2" type="Ladder"/>
  <tile id="3">${properties({ solid: false, kind: 'Grass' })}</tile>
  <tile id="4">${properties({ Collides: true })}</tile>
  ${shapedTile(5, '<object x="4" y="4" width="8" height="8"/>')}`);
const load = (content) => loadTiled(tmx(TILES + content));
const square = (column, more = '', inside = '') =>
  `<object x="${16 * column}" width="16" height="16" ${more}>${inside}</object>`;

test('by default every tile is solid, unless it is marked as something else', async () => {
  assert.equal(rolesAlong(await load(layer('Tiles', [[1, 2, 3, 4, 6, 0]])), undefined, 6), 'SOs.S.');
});

test('by default, marking a tile or a layer as solid leaves the unmarked tiles out', async () => {
  assert.equal(rolesAlong(await load(layer('Tiles', [[1, 2, 3, 5, 6]])), {}, 5), '.OsSS');
  const art = layer('Ground', [[1, 1, 1]]);
  assert.equal(rolesAlong(await load(art + layer('Collision Layer', [[0, 1, 4]])), {}, 3), '.S.');
  assert.equal(rolesAlong(await load(art + objects(square(2, 'name="rock"'), 'colliders')), {}, 3), '..S');
  assert.equal(
    rolesAlong(await load(`${art}<group name="Solids">${layer('A', [[1]])}</group>`), {}, 3),
    'S..',
  );
});

test('by default, backgrounds and layers with parallax are scenery', async () => {
  const layers =
    layer('Background 2', [[1]]) +
    layer('Far', [[0, 1]], 'parallaxx="0.5"') +
    layer('One-way platforms', [[0, 0, 1]]);
  const level = await load(layers);
  assert.equal(rolesAlong(level, {}, 3), '..O');
  assert.deepEqual(level.warnings, []);
});

test('by default, plain drawn objects are solid and named ones are left to the game', async () => {
  const things = [
    square(0),
    square(1, 'name="door"'),
    square(2, 'type="Wall"'),
    square(3, 'type="Trigger"'),
    square(4, 'name="lift"', properties({ oneWay: true })),
    '<object x="88" y="8"><point/></object>',
    square(6, 'y="16" gid="1"'),
    square(7, 'y="16" gid="6"'),
  ];
  const level = await load(objects(things.join('')) + objects(square(8, 'y="16" gid="1"'), 'Ground'));
  assert.equal(rolesAlong(level, {}, 9), 'S.SsO..SS');
});

test('selectors choose by layer, group, class, name, value, property, tileset, kind or function', async () => {
  const level = await load(
    layer('Rock', [[1, 1 + H, 3, 4, 6]]) +
      `<group name="Extras" class="bonus">${properties({ secret: true })}${objects(square(5, 'name="chest" type="loot"'))}</group>`,
  );
  for (const [solid, expected] of [
    ['rock', 'SSSSS.'],
    ['Extras', '.....S'],
    [['LADDER', 'chest'], '..S..S'],
    [1, 'SS....'],
    [{ layer: 'Rock', value: [3, 4] }, '..SS..'],
    [{ class: ['loot', 'rock'] }, '.....S'],
    [{ class: 'bonus', name: 'chest' }, '.....S'],
    [{ property: 'SECRET' }, '.....S'],
    [{ property: { KIND: 'grass', solid: false } }, '...S..'],
    [{ hasShapes: true }, '....S.'],
    [{ tileset: 'set' }, 'SSSSS.'],
    [{ kind: 'rectangle' }, '.....S'],
    [(item) => item.properties.secret || (item.layer === 'Rock' && item.class === 'Ladder'), '..S..S'],
    [[], '......'],
  ]) {
    assert.equal(rolesAlong(level, { solid }, 6), expected, JSON.stringify(solid));
  }
});

test('ignore comes before sensor, oneWay and solid, and the defaults fill in until solid is given', async () => {
  const level = await load(layer('Rock', [[1, 2, 3, 4, 6, 0]]));
  assert.equal(
    rolesAlong(level, { solid: 'Rock', oneWay: [1, 2, 3], sensor: [1, 2], ignore: 1 }, 5),
    '.sOSS',
  );
  assert.equal(rolesAlong(level, { sensor: 4, ignore: 6 }, 5), 'SOss.');
});

test('the shapes of one tile can have different roles', async () => {
  const tiles = tileset(
    shapedTile(0, '<object width="16" height="8"/><object type="sensor" y="8" width="16" height="8"/>'),
  );
  const level = await loadTiled(tmx(tiles + layer('L', [[1]]) + objects('<object gid="1" x="16" y="16"/>')));
  assert.deepEqual(
    [4, 12].map((y) => rolesAlong(level, {}, 2, y)),
    ['SS', 'ss'],
  );
});

test('each body has its layer or object as data, and takes the offset and options given', async () => {
  const level = await load(layer('Rock', [[1, 3, 0]]) + objects(square(2)));
  const body = (source, role) => ({ layer: role, friction: source.name === 'Rock' ? 0.5 : 0 });
  const bodies = level.addTo(new World(), { x: 100, y: -7, body });
  assert.deepEqual(
    bodies.map(({ x, y, layer, friction }) => [x, y, layer, friction]),
    [
      [100, -7, 'solid', 0.5],
      [100, -7, 'sensor', 0.5],
      [132, -7, 'solid', 0],
    ],
  );
  assert.equal(bodies[0].data, level.tileLayers[0]);
  assert.equal(bodies[2].data, level.objects[0]);
  assert.equal(level.addTo(new World(), { body: { layer: 'wall' } })[0].layer, 'wall');
});

test('a tile of an added layer can be dug out without changing the level', async () => {
  const level = await load(layer('Rock', [[1, 1, 0]]));
  const world = new World();
  level.addTo(world)[0].setTile(0, 0, 0);
  assert.deepEqual([world.pick(8, 8).length, world.pick(24, 8).length], [0, 1]);
  assert.equal(rolesAlong(level, {}, 2), 'SS');
});

test('choosing a layer with parallax, or naming what is not there, gives one warning', async () => {
  const level = await load(
    `<group parallaxy="2">${layer('Far', [[1]])}${layer('Near', [[1]], 'parallaxy="0.5"')}</group>`,
  );
  for (let i = 0; i < 2; i++) level.addTo(new World(), { solid: ['Far', 'Near'], sensor: 'lava' });
  assert.equal(level.warnings.length, 2);
  assert.match(level.warnings.join('\n'), /sensor names "lava".*\n.*layer "Far".*parallax/);
});

test('bad options are refused by name and leave the world as it was', async () => {
  const level = await load(layer('Rock', [[1, 0]]) + objects(square(2)));
  const world = new World();
  const hash = world.hash();
  for (const [options, pattern] of [
    [{ solid: 'Rocks' }, /"Rocks".*"Rock"/],
    [{ sensor: [true] }, /options\.sensor\[0\]/],
    [{ oneWay: NaN }, /options\.oneWay is NaN/],
    [{ ignore: { layer: 3 } }, /options\.ignore\.layer/],
    [{ ignore: { kind: 'box' } }, /"box"/],
    [{ ignore: { hasShapes: 1 } }, /hasShapes/],
    [{ ignore: { property: { a: [] } } }, /property\.a/],
    [{ x: Infinity }, /options\.x/],
    [{ body: 'wall' }, /options\.body/],
    [null, /options/],
  ]) {
    assert.throws(() => level.addTo(world, options), caromError('INVALID_ARGUMENT', pattern));
  }
  assert.throws(() => level.addTo(world, { solids: 'Rock' }), caromError('UNKNOWN_OPTION', /"solids"/));
  assert.throws(
    () => level.addTo(world, { solid: { layers: 'Rock' } }),
    caromError('UNKNOWN_OPTION', /"layers"/),
  );
  assert.throws(() => level.addTo(), caromError('INVALID_ARGUMENT', /world/));
  assert.equal(world.hash(), hash);
  assert.throws(() => level.addTo(world, { body: ({ name }) => ({ bounce: name ? 0 : NaN }) }), /bounce/);
  assert.deepEqual([...world.bodies], []);
});

test('one-way tiles hold from above however they are flipped', async () => {
  const world = new World();
  (await load(layer('L', [[2 + V]]))).addTo(world);
  const mover = world.add(box(8, 8), { x: 8, y: 40 });
  assert.equal(mover.move(0, -80).y, -40);
  assert.equal(mover.move(0, 80).y, -4);
});

test('sensor tiles report who enters', async () => {
  const world = new World();
  const [ladder] = (await load(layer('L', [[3]]))).addTo(world);
  const mover = world.add(box(8, 8), { x: -20, y: 8 });
  mover.move(28, 0);
  assert.ok(world.step(1).some(({ type, a, b }) => type === 'enter' && a === ladder && b === mover));
});

test('seams between tiles, shaped tiles, layers, chunks and objects never snag', async () => {
  const halves = [0, 8].map((x) => ({ x, width: 8, height: 16 }));
  const tilesets = [
    { firstgid: 1, tilewidth: 16, tileheight: 16, tiles: [{ id: 1, objectgroup: { objects: halves } }] },
  ];
  const row = (x, data) => ({ x, y: 0, width: data.length, height: 1, data });
  const layers = [
    { type: 'tilelayer', chunks: [row(0, [1, 2, 2 + H, 0, 1]), row(5, [0, 1]), row(9000, [1])] },
    { type: 'tilelayer', offsetx: 48, chunks: [row(0, [1, 0, 2 + V])] },
    {
      type: 'objectgroup',
      objects: [
        { x: 112, width: 16, height: 16 },
        { x: 160, width: 16, height: 32, rotation: 90 },
      ],
    },
  ];
  const level = await loadTiled(tmj(layers, { infinite: true, tilesets }));
  for (const shape of [box(10, 10), circle(5)]) {
    for (const speed of [0.5, 4, 16, -2]) {
      const world = new World();
      level.addTo(world);
      const start = speed > 0 ? 8 : 152;
      const mover = world.add(shape, { x: start, y: -5 });
      for (let steps = 1; steps <= 144 / Math.abs(speed); steps++) {
        const { x, y, hits } = mover.move(speed, 3);
        assert.ok(
          Math.abs(x - start - speed * steps) < 1e-6 && Math.abs(y + 5) < 1e-6,
          `stopped at ${x}, ${y}`,
        );
        assert.ok(hits.every(({ normal }) => normal.y === -1));
      }
    }
  }
});

test('a bad option for a later body leaves even the hash as it was', async () => {
  const level = await loadTiled(tmx(layer('First', [[1]]) + layer('Second', [[1]])));
  const world = new World();
  const hash = world.hash();
  const body = ({ name }) => ({ layer: name, friction: name === 'Second' ? -1 : 1 });
  assert.throws(
    () => level.addTo(world, { solid: 1, body }),
    caromError('INVALID_ARGUMENT', /friction is -1/),
  );
  assert.equal(world.hash(), hash);
});

test("a later body that passes the world's limit on layers leaves its hash, bodies and layers as they were", async () => {
  const level = await loadTiled(tmx(layer('First', [[1]]) + layer('Second', [[1]])));
  const world = new World();
  const bodies = Array.from({ length: 30 }, (_, i) =>
    world.add(level.tileLayers[0].placed.shape, { layer: `${i}` }),
  );
  const hash = world.hash();
  assert.throws(
    () => level.addTo(world, { solid: 1, body: ({ name }) => ({ layer: name }) }),
    caromError('LIMIT', /Second/),
  );
  assert.equal(world.hash(), hash);
  assert.deepEqual([...world.bodies], bodies);
  assert.equal(level.addTo(world, { solid: 1, body: { layer: 'Third' } }).length, 2);
});

test('a parent is taken from the world, and one that is refused for a later body changes nothing', async () => {
  const level = await loadTiled(tmx(layer('First', [[1]]) + layer('Second', [[1]])));
  const world = new World();
  const ship = world.add(box(2, 2), { parent: world.add(box(2, 2), { scale: 1000 }), scale: 1000 });
  const gone = world.add(box(2, 2));
  gone.remove();
  const hash = world.hash();
  for (const [second, code] of [
    [{ parent: gone }, 'STALE_BODY'],
    [{ parent: new World().add(box(2, 2)) }, 'WRONG_WORLD'],
    [{ parent: ship, scale: 10_000 }, 'LIMIT'],
  ]) {
    const body = ({ name }) => (name === 'Second' ? second : { parent: ship });
    assert.throws(() => level.addTo(world, { solid: 1, body }), caromError(code));
    assert.equal(world.hash(), hash);
  }
  assert.equal(level.addTo(world, { solid: 1, body: { parent: ship } })[1].parent, ship);
});

test('a light snapshot from before a level was added can still be restored', async () => {
  const world = new World();
  const notched = (i) => polygon([0, 0, 20 + i, 0, 20, 20, 10, 5, 0, 20]);
  const bodies = Array.from({ length: 1500 }, (_, i) => world.add(notched(i), { y: 30 * i }));
  const [saved, hash] = [world.save({ light: true }), world.hash()];
  for (const body of bodies) body.remove();
  (await load(layer('Walls', [[1]]))).addTo(world);
  world.restore(saved);
  assert.equal(world.hash(), hash);
});

test('adding a level neither saves the world nor lists its bodies', async (t) => {
  const level = await load(layer('Walls', [[1]]));
  const spies = [t.mock.method(World.prototype, 'save'), t.mock.getter(World.prototype, 'bodies')];
  assert.equal(level.addTo(new World()).length, 1);
  assert.deepEqual(
    spies.map(({ mock }) => mock.callCount()),
    [0, 0],
  );
});
