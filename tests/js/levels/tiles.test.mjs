import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, containsPoint, raycast } from 'carom';
import { loadTiled } from 'carom/levels';
import { D, H, HEX, V, assertCovers, caromError, layer, shapedTile, tileset, tmx } from './maps.mjs';

const placedOf = async (content) => (await loadTiled(tmx(content))).tileLayers[0].placed;

/** A 2 x 2 square round a point of the tile, which shows where that point goes. */
const dot = (x, y) => `<object x="${x - 1}" y="${y - 1}" width="2" height="2"/>`;
function assertDotAt(placed, x, y, radius = 1) {
  const round = (reach) =>
    [-reach, reach].flatMap((d) => [
      [x + d, y],
      [x, y + d],
    ]);
  assertCovers(placed, round(radius), round(radius + 0.001));
}

test('a flipped tile gets a flipped collider, with the diagonal flip first', async () => {
  const slope = tileset(shapedTile(4, '<object><polygon points="0,16 16,16 16,8"/></object>'));
  for (const [gid, corners] of [
    [
      5,
      [
        [48, 48],
        [64, 48],
        [64, 40],
      ],
    ],
    [
      2147483653,
      [
        [64, 48],
        [48, 48],
        [48, 40],
      ],
    ],
    [
      2684354565,
      [
        [48, 32],
        [48, 48],
        [56, 48],
      ],
    ],
  ]) {
    const placed = await placedOf(
      slope +
        layer('L', [
          [0, 0, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, gid],
        ]),
    );
    const sides = (x, y) =>
      corners.map(([ax, ay], i) => {
        const [bx, by] = corners[(i + 1) % 3];
        return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
      });
    assertCovers(placed, corners, []);
    for (let x = 46.3; x < 66; x++) {
      for (let y = 30.3; y < 50; y++)
        assert.equal(containsPoint(placed, x, y), new Set(sides(x, y)).size === 1);
    }
  }
});

test('an oversize tile stands on the bottom left of its cell under all eight flips', async () => {
  const tall = tileset(shapedTile(0, dot(4, 2)), 'tilewidth="16" tileheight="32"');
  for (const [flips, x, y] of [
    [0, 4, -14],
    [H, 12, -14],
    [V, 4, 14],
    [H + V, 12, 14],
    [D, 2, 4],
    [D + H, 30, 4],
    [D + V, 2, 12],
    [D + H + V, 30, 12],
  ]) {
    assertDotAt(await placedOf(tall + layer('L', [[1 + flips]])), x, y);
  }
});

test('a tile offset is scaled with the tile but never flipped', async () => {
  const tiles = `<tileoffset x="6" y="-10"/>${shapedTile(0, dot(4, 2))}`;
  assertDotAt(await placedOf(tileset(tiles) + layer('L', [[1 + H + D]])), 14 + 6, 4 - 10);
  const shrunk = tileset(tiles, 'tilewidth="32" tileheight="32" tilerendersize="grid"');
  assertDotAt(await placedOf(shrunk + layer('L', [[1]])), 2 + 3, 1 - 5, 0.5);
});

test('a tile that keeps its aspect is centred in its cell', async () => {
  const size = 'tilewidth="16" tileheight="32" tilerendersize="grid" fillmode="preserve-aspect-fit"';
  assertDotAt(await placedOf(tileset(shapedTile(0, dot(4, 2)), size) + layer('L', [[1]])), 4 + 2, 1, 0.5);
});

test('a tile of a collection has the size of its own image, or of its part of that', async () => {
  const tile = (id, size, image) =>
    `<tile id="${id}" ${size}>${image}<objectgroup>${dot(4, 2)}</objectgroup></tile>`;
  const image = '<image source="a.png" width="10" height="40"/>';
  const tiles =
    tile(900, 'width="8" height="8"', image) + tile(7, '', image) + tile(8, '', '<image source="b.png"/>');
  const collection = tileset(tiles, 'tilewidth="99" tileheight="99" tilecount="3"');
  assertDotAt(await placedOf(collection + layer('L', [[8]])), 4, -22);
  assertDotAt(await placedOf(collection + layer('L', [[901]])), 4, 10);
  await assert.rejects(
    placedOf(collection + layer('L', [[9]])),
    caromError('INVALID_LEVEL', /"L".*size.*tile 8/),
  );
});

test('a tile has all its shapes, each with its own rotation, and any other tile is a full cell', async () => {
  const shapes =
    '<object x="4" width="8" height="2" rotation="90"/><object x="8" y="8" width="8" height="8"><ellipse/></object>';
  const placed = await placedOf(
    tileset(shapedTile(0, shapes) + shapedTile(1, '')) + layer('L', [[1, 0, 2, 0, 3]]),
  );
  assertCovers(
    placed,
    [
      [2, 8],
      [4, 0],
      [12, 12],
      [32, 0],
      [48, 16],
      [64, 0],
    ],
    [
      [5, 1],
      [8.5, 8.5],
      [24, 8],
    ],
  );
});

test('a shape that leaves its tile is hit from other cells', async () => {
  const placed = await placedOf(tileset(shapedTile(0, dot(100, -40))) + layer('L', [[1]]));
  assert.deepEqual(raycast(placed, 100, -100, 0, 100).point, { x: 100, y: -41 });
});

test('flip bits alone are an empty cell, and the hexagonal bit is dropped', async () => {
  const { placed, tiles } = (await loadTiled(tmx(tileset() + layer('L', [[H + V, HEX, 2 + HEX + H]]))))
    .tileLayers[0];
  const { tile } = raycast(placed, -8, 8, 100, 0);
  assert.deepEqual(tile, { column: 2, row: 0, id: 2 + H });
  assert.deepEqual([...tiles.keys()], [tile.id]);
  assert.equal(tiles.get(tile.id).value, 2);
});

test('an id belongs to the tileset with the greatest first id that is not above it', async () => {
  const tilesets = '<tileset firstgid="10" name="b" tilecount="1"/><tileset firstgid="3" name="a"/>';
  const level = await loadTiled(tmx(tilesets + layer('L', [[2, 9, 10, 500]])));
  assert.deepEqual(
    [...level.tileLayers[0].tiles.values()].map((tile) => tile.tileset),
    ['', 'a', 'b', 'b'],
  );
  assert.match(level.warnings.join(), /layer "L".*no tileset/);
});

test('offsets add up through groups, and hidden layers are kept', async () => {
  const level = await loadTiled(
    tmx(`${tileset()}<group offsetx="100" offsety="-0.5" visible="0"><imagelayer name="sky"/><group offsetx="-3">
      ${layer('Inner', [[1]], 'offsety="10" x="2"')}
      <objectgroup offsetx="1"><object x="5" y="5"><point/></object></objectgroup>
    </group></group>${layer('Outer', [[0]])}`),
  );
  assert.deepEqual(
    level.tileLayers.map(({ name, visible }) => [name, visible]),
    [
      ['Inner', false],
      ['Outer', true],
    ],
  );
  assertDotAt(level.addTo(new World(), { solid: 'Inner' })[0], 97 + 32 + 8, 9.5 + 8, 8);
  const { x, y, visible } = level.objects[0];
  assert.deepEqual([x, y, visible], [103, 4.5, false]);
});
