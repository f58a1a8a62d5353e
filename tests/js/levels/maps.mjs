// Builds small maps, and asks questions of what they load as.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { CaromError, World, bounds, containsPoint } from 'carom';
import { loadTiled } from 'carom/levels';

export const [H, V, D, HEX] = [0x80000000, 0x40000000, 0x20000000, 0x10000000];

export const fixture = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url));
export const readCave = (path) => fixture(`cave/${path}`);
export const loadCave = (source = readCave('cave.tmx'), read = readCave) => loadTiled(source, { read });

export const tileset = (tiles = '', attributes = 'tilewidth="16" tileheight="16"') =>
  `<tileset firstgid="1" name="set" ${attributes}>${tiles}</tileset>`;
export const shapedTile = (id, objects) => `<tile id="${id}"><objectgroup>${objects}</objectgroup></tile>`;
export const tmx = (content, attributes = 'width="1" height="1"') =>
  `<map orientation="orthogonal" tilewidth="16" tileheight="16" ${attributes}>${content}</map>`;
export const layer = (name, rows, attributes = '', inside = '') =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}" ${attributes}>${inside}` +
  `<data encoding="csv">${rows.join(',\n')}</data></layer>`;
export const objects = (content, name = 'Things') => `<objectgroup name="${name}">${content}</objectgroup>`;
export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" type="${XML_TYPES[typeof value]}" value="${value}"/>`)
    .join('')}</properties>`;
const XML_TYPES = { boolean: 'bool', number: 'float', string: 'string' };

export const tmj = (layers, more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 1,
  height: 1,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: 'set', tilewidth: 16, tileheight: 16 }],
  layers,
  ...more,
});

const ZSTD_BLOCK = 1 << 17;

/** A zstd frame of stored blocks, or of `runs` blocks that each repeat one byte. Node 20 has no encoder. */
export function zstdFrame(bytes, { runs = 0, windowLog = 17 } = {}) {
  const block = (type, size, isLast, content) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((size << 3) | (type << 1) | isLast, 0, 3);
    return Buffer.concat([header, content]);
  };
  const count = runs || Math.ceil(bytes.length / ZSTD_BLOCK);
  const blocks = Array.from({ length: count }, (_, i) => {
    const part = bytes.subarray(i * ZSTD_BLOCK, (i + 1) * ZSTD_BLOCK);
    return runs ? block(1, ZSTD_BLOCK, i === count - 1, bytes) : block(0, part.length, i === count - 1, part);
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) * 8]), ...blocks]);
}

export const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: zstdFrame };
export const pack = (cells, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(cells).buffer)).toString('base64');

export async function loadObject(object, tilesets = '', files = {}) {
  const level = await loadTiled(tmx(tilesets + objects(object)), { read: (path) => files[path] });
  return level.objects[0];
}

export function hashOf(level) {
  const world = new World();
  assert.ok(level.addTo(world).length > 0);
  return world.hash();
}

export function edges(placed) {
  const { left, top, right, bottom } = bounds(placed);
  return [left, top, right, bottom].map((edge) => edge + 0);
}

export function assertCovers(placed, inside, outside) {
  for (const [x, y] of inside) assert.ok(containsPoint(placed, x, y), `${x}, ${y} should be inside`);
  for (const [x, y] of outside) assert.ok(!containsPoint(placed, x, y), `${x}, ${y} should be outside`);
}

/** What a row of 16 px cells became: S solid, O one-way, s sensor, and a dot for nothing. */
export function rolesAlong(level, options, count, y = 8) {
  const world = new World();
  level.addTo(world, options);
  const sign = (body) => (body.sensor ? 's' : body.oneWay ? 'O' : 'S');
  const signsAt = (x) => world.pick(x, y).map(sign).sort().join('') || '.';
  return Array.from({ length: count }, (_, i) => signsAt(16 * i + 8)).join('');
}

/** For assert.throws and assert.rejects. */
export const caromError =
  (code, ...patterns) =>
  (error) => {
    assert.ok(error instanceof CaromError, error);
    assert.equal(error.code, code, error.message);
    for (const pattern of patterns) assert.match(error.message, pattern);
    return true;
  };

const LDTK_TAGS = { Solid: [0], Water: [1], One_way: [2], Grass: [0, 3] };

/** An LDtk project of one level, 5 cells by 1. `values` are the names of the IntGrid values from 1 on. */
export const ldtkProject = (layerInstances, values = []) => ({
  defs: {
    layers: [{ uid: 1, intGridValues: values.map((identifier, i) => ({ value: i + 1, identifier })) }],
    tilesets: [
      {
        uid: 2,
        identifier: 'Atlas',
        tileGridSize: 16,
        enumTags: Object.entries(LDTK_TAGS).map(([enumValueId, tileIds]) => ({ enumValueId, tileIds })),
      },
    ],
  },
  levels: [{ identifier: 'Room', pxWid: 80, pxHei: 16, layerInstances }],
});
const ldtkLayer = (name, type) => ({
  __identifier: name,
  __type: type,
  __cWid: 5,
  __cHei: 1,
  __gridSize: 16,
});
export const intGrid = (name, intGridCsv) => ({ ...ldtkLayer(name, 'IntGrid'), layerDefUid: 1, intGridCsv });
/** Each of `tiles` is an x, a y and a tile id. */
export const picture = (name, tiles, type = 'Tiles') => ({
  ...ldtkLayer(name, type),
  __tilesetDefUid: 2,
  [type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles']: tiles.map(([x, y, t]) => ({ px: [x, y], t })),
});
