// Isometric, staggered and hexagonal maps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, circle, containsPoint, outlines, raycast } from 'carom';
import { loadTiled } from 'carom/levels';
import { near } from '../api/helpers.mjs';
import { D, H, HEX, assertCovers, caromError, edges, tmj } from './maps.mjs';

const ISOMETRIC = { orientation: 'isometric', tilewidth: 64, tileheight: 32 };
const staggered = (staggeraxis, staggerindex) => ({
  ...ISOMETRIC,
  orientation: 'staggered',
  staggeraxis,
  staggerindex,
});
const hexagonal = (...stagger) => ({ ...staggered(...stagger), orientation: 'hexagonal', hexsidelength: 16 });

/** Each kind of map, the centre of its cell in column 2 and row 1, and the size of a map of 4 x 3 cells. */
const KINDS = [
  [ISOMETRIC, [128, 64], [224, 112]],
  [staggered('y', 'odd'), [192, 32], [288, 64]],
  [staggered('y', 'even'), [160, 32], [288, 64]],
  [staggered('x', 'odd'), [96, 48], [160, 112]],
  [staggered('x', 'even'), [96, 64], [160, 112]],
  [hexagonal('y', 'odd'), [192, 40], [288, 80]],
  [hexagonal('y', 'even'), [160, 40], [288, 80]],
  [hexagonal('x', 'odd'), [112, 48], [184, 112]],
  [hexagonal('x', 'even'), [112, 64], [184, 112]],
];

const load = (kind, layers, tileset = {}) =>
  loadTiled(
    tmj(layers, {
      width: 4,
      height: 3,
      ...kind,
      tilesets: [{ firstgid: 1, tilewidth: 64, tileheight: 32, ...tileset }],
    }),
  );
const cells = (at, width = 4, height = 3) => ({
  type: 'tilelayer',
  name: 'Walls',
  width,
  height,
  data: Array.from({ length: width * height }, (_, i) => Number(at(i % width, Math.floor(i / width)))),
});
const oneCell = (gid = 1) => cells((column, row) => (column === 2 && row === 1 ? gid : 0));
const things = (...objects) => ({ type: 'objectgroup', objects });
const withShapes = (...objects) => ({ tiles: [{ id: 0, objectgroup: { objects } }] });
const cornersOf = (placed) => {
  const [{ points }] = outlines(placed);
  return points.flatMap((x, i) => (i % 2 ? [] : `${x},${points[i + 1]}`)).sort();
};

test('a cell is the diamond or hexagon that the editor draws', async () => {
  for (const [kind, [x, y], [right, bottom]] of KINDS) {
    const level = await load(kind, [oneCell()]);
    const side = (kind.hexsidelength ?? 0) / 2;
    const [dx, dy] = kind.staggeraxis === 'x' ? [side, 0] : [0, side];
    const corners = [-1, 1].flatMap((u) =>
      [-1, 1].flatMap((v) => [`${x + u * dx},${y + v * 16}`, `${x + u * 32},${y + v * dy}`]),
    );
    assert.deepEqual(
      cornersOf(level.addTo(new World())[0]),
      [...new Set(corners)].sort(),
      JSON.stringify(kind),
    );
    assert.deepEqual(level.bounds, { left: 0, top: 0, right, bottom });
  }
});

test("a hit leads to the editor's column and row, and those to the cell to dig", async () => {
  for (const [kind, [x, y]] of KINDS) {
    const level = await load(kind, [oneCell(7)]);
    const [[body], [layer]] = [level.addTo(new World()), level.tileLayers];
    const { tile } = raycast(body, x, y - 99, 0, 99);
    assert.deepEqual([layer.toEditor(tile), layer.tiles.get(tile.id).value], [{ column: 2, row: 1 }, 7]);
    const { column, row } = layer.fromEditor({ column: 2, row: 1 });
    body.setTile(column, row, 0);
    assert.equal(containsPoint(body, x, y), false);
    assert.throws(() => layer.toEditor(undefined), caromError('INVALID_ARGUMENT', /cell is undefined/));
  }
});

test('chunks before the origin keep to the pattern', async () => {
  for (const [kind, [x, y]] of KINDS) {
    const chunks = [{ x: -4, y: -3, width: 1, height: 1, data: [1] }];
    const { placed } = (await load({ ...kind, infinite: true }, [{ type: 'tilelayer', chunks }]))
      .tileLayers[0];
    // It is 6 columns and 4 rows from the known cell.
    const [across, down] =
      kind.staggeraxis === 'x' ? [kind.hexsidelength ? 40 : 32, 32] : [64, kind.hexsidelength ? 24 : 16];
    const [dx, dy] = kind === ISOMETRIC ? [2 * 32, 10 * 16] : [6 * across, 4 * down];
    assert.deepEqual(edges(placed), [x - dx - 32, y - dy - 16, x - dx + 32, y - dy + 16]);
  }
});

test('a long and narrow isometric map loads, though no one grid could hold it', async () => {
  const { placed } = (await load({ ...ISOMETRIC, height: 1 }, [cells(() => 1, 6000, 1)])).tileLayers[0];
  const along = (row) => Array.from({ length: 6000 }, (_, i) => [32 + 32 * (i - row), 16 + 16 * (i + row)]);
  assertCovers(placed, along(0), along(1));
});

test('a wall of diamonds is slid along as if it were one face', async () => {
  const walls = [
    [ISOMETRIC, cells((_, row) => row === 2, 30, 3)],
    [staggered('y', 'odd'), cells((column, row) => column === row >> 1, 15, 30)],
    [staggered('x', 'odd'), cells((column, row) => row === column >> 1, 30, 15)],
  ];
  for (const [kind, wall] of walls) {
    const level = await load(kind, [wall]);
    for (const shape of [box(10, 10), circle(5)]) {
      for (const speed of [0.7, 8, 32, -3]) {
        const world = new World();
        level.addTo(world);
        const mover = world.add(shape, { x: speed > 0 ? 100 : 800, y: -99 });
        const start = mover.move(0, 2000).hits[0];
        mover.x = speed > 0 ? 100 : 800;
        mover.y = -99 + 2000 * start.time;
        const [x, y] = [mover.x, mover.y];
        // Along the wall, and pressed into it.
        for (let step = 1; step <= 600 / Math.abs(speed); step++) {
          const { hits } = mover.move(speed - 1, speed / 2 + 2);
          near([mover.x, mover.y], [x + speed * step, y + (speed * step) / 2], 1e-5);
          for (const { normal } of hits) near([normal.x, normal.y], [1 / Math.sqrt(5), -2 / Math.sqrt(5)]);
        }
      }
    }
  }
});

test('no seam between full cells is an edge', async () => {
  for (const [kind, [x, y]] of KINDS) {
    const world = new World();
    const [body] = (await load(kind, [cells(() => 1)])).addTo(world);
    const { placed } = (await load(kind, [oneCell()])).tileLayers[0];
    const onSeam = raycast(placed, x - 16, y - 99, 0, 99).point;
    assert.deepEqual(world.query({ shape: box(0, 0), ...onSeam }), [body]);
  }
});

test('on an isometric map shapes are projected and then turned, and tile objects stand on their anchor', async () => {
  const at = { x: 64, y: 32 };
  const { objects } = await load(ISOMETRIC, [
    {
      ...things(
        { ...at, width: 32, height: 32 },
        { ...at, width: 32, height: 32, rotation: 90 },
        { ...at, width: 32, height: 32, ellipse: true },
        { ...at, point: true },
        { ...at, gid: 1 },
      ),
      offsetx: 2,
    },
  ]);
  assert.deepEqual(cornersOf(objects[0].placed), ['130,48', '130,80', '162,64', '98,64']);
  assert.deepEqual(edges(objects[1].placed), [98, 16, 130, 80]);
  const [rx, ry] = [32 * Math.SQRT1_2, 16 * Math.SQRT1_2];
  near(edges(objects[2].placed), [130 - rx, 64 - ry, 130 + rx, 64 + ry]);
  assert.deepEqual([objects[3].x, objects[3].y], [130, 48]);
  assert.deepEqual(edges(objects[4].placed), [98, 16, 162, 48]);
});

test('on staggered and hexagonal maps objects are in plain pixels', async () => {
  for (const [kind] of KINDS.slice(1)) {
    const { objects } = await load(kind, [
      things({ x: 5, y: 6, width: 7, height: 8 }, { x: 5, y: 40, gid: 1 }),
    ]);
    assert.deepEqual(
      objects.map(({ placed }) => edges(placed)),
      [
        [5, 6, 12, 14],
        [5, 8, 69, 40],
      ],
    );
  }
});

test("a tile's shapes go with its image, and on an isometric grid they are projected", async () => {
  const tall = { tileheight: 80, tileoffset: { x: 0, y: 4 }, ...withShapes({ width: 32, height: 32 }) };
  const grid = { orientation: 'isometric', width: 64, height: 32 };
  for (const [kind, [x, y]] of KINDS) {
    const placedWith = async (tileset) => (await load(kind, [oneCell()], tileset)).tileLayers[0].placed;
    assert.deepEqual(edges(await placedWith(tall)), [x - 32, y - 60, x, y - 28]);
    const diamond = [`${x},${y - 12}`, `${x + 32},${y + 4}`, `${x},${y + 20}`, `${x - 32},${y + 4}`];
    assert.deepEqual(cornersOf(await placedWith({ ...tall, grid })), diamond.sort());
  }
});

test('on a hexagonal map a tile is mirrored and then turned in steps of 60 degrees', async () => {
  const [kind, [x, y]] = KINDS[5];
  const dot = withShapes({ x: 41, y: 15, width: 2, height: 2, ellipse: true });
  for (const [flips, degrees] of [
    [0, 0],
    [D, 60],
    [HEX, 120],
    [D + HEX, 180],
    [H + D, 240],
  ]) {
    const [left, top] = edges((await load(kind, [oneCell(1 + flips)], dot)).tileLayers[0].placed);
    const angle = (degrees * Math.PI) / 180;
    near([left + 1, top + 1], [x + 10 * Math.cos(angle), y + 10 * Math.sin(angle)]);
  }
});

test('ground is never solid on these maps, which are seen from above', async () => {
  const level = await load(ISOMETRIC, [{ ...oneCell(), name: 'Ground' }]);
  assert.throws(() => level.addTo(new World()), caromError('AMBIGUOUS_LEVEL', /"Ground"/));
});

test('an unknown orientation, or a grid that cannot be, is refused by name', async () => {
  await assert.rejects(load({ orientation: 'oblique' }, []), caromError('UNSUPPORTED', /"oblique"/));
  for (const [key, value] of Object.entries({
    staggeraxis: 'z',
    staggerindex: 'all',
    hexsidelength: 99,
    tilewidth: 1,
  })) {
    await assert.rejects(
      load({ ...hexagonal('y', 'odd'), [key]: value }, []),
      caromError('INVALID_LEVEL', RegExp(key)),
    );
  }
});
