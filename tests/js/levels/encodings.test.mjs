import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { World, raycast } from 'carom';
import { loadTiled } from 'carom/levels';
import {
  PACKERS,
  assertCovers,
  caromError,
  edges,
  hashOf,
  loadCave,
  pack,
  readCave,
  tileset,
  tmj,
  tmx,
  zstdFrame,
} from './maps.mjs';

const CAVE = readCave('cave.tmx').toString();
const recode = (convert) =>
  CAVE.replace(/<data encoding="csv">(.*?)<\/data>/gs, (_, csv) => convert(csv.split(',').map(Number)));

test('one map gives one world hash in every encoding, in XML and JSON', async () => {
  const sources = [
    // Tiled 1.8 wrote these four from cave.tmx.
    ...['cave.tmj', 'cave-embedded.tmj', 'cave-zstd.tmx', 'cave-zstd.tmj'].map(readCave),
    recode(
      (cells) => `<data>${cells.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
    ),
    ...Object.keys(PACKERS).flatMap((compression) => [
      recode(
        (cells) =>
          `<data encoding="base64" compression="${compression}">\n ${pack(cells, compression)}\n</data>`,
      ),
      JSON.stringify(JSON.parse(readCave('cave.tmj')), (_, value) =>
        value.data
          ? { ...value, encoding: 'base64', compression, data: pack(value.data, compression) }
          : value,
      ),
    ]),
    recode((cells) => `<data encoding="base64" compression="zlib">${pack(cells, 'gzip')}</data>`),
    recode((cells) => `<data encoding="base64" compression="gzip">${pack(cells, 'zlib')}</data>`),
  ];
  const expected = hashOf(await loadCave());
  for (const source of sources) assert.equal(hashOf(await loadCave(source)), expected, String(source));
  assert.notEqual(hashOf(await loadCave(CAVE.replace('1,0,3,3', '1,0,0,3'))), expected);
});

const twoByTwo = (more) => tmj([{ type: 'tilelayer', name: 'Walls', width: 2, height: 2, ...more }]);
const load = (more) => loadTiled(twoByTwo(more), { path: 'a.tmj' });
const loadPacked = (compression, bytes) =>
  load({ encoding: 'base64', compression, data: bytes.toString('base64') });

test('a wrong cell count names the file, the layer and both counts', async () => {
  for (const cells of [
    [1, 1, 1],
    [1, 1, 1, 1, 1],
  ]) {
    const packed = Object.keys(PACKERS).map((compression) => ({
      encoding: 'base64',
      compression,
      data: pack(cells, compression),
    }));
    for (const stored of [{ data: cells }, { data: cells.join() }, ...packed]) {
      const cause = /the cell count is (3|5|more than 4), but 2 x 2 needs 4/;
      await assert.rejects(load(stored), caromError('INVALID_LEVEL', /^a\.tmj, layer "Walls": /, cause));
    }
  }
});

test('a cell that is no id is refused with its column and row', async () => {
  const lists = [-1, 1.5, 2 ** 32, 'x', null].map((bad) => [1, 1, bad, 1]);
  for (const data of [...lists, ...lists.map(String)]) {
    await assert.rejects(load({ data }), caromError('INVALID_LEVEL', /column 0, row 1/));
  }
});

test('an unknown encoding or compression is refused by name', async () => {
  await assert.rejects(load({ encoding: 'hex', data: '00' }), caromError('UNSUPPORTED', /"hex"/));
  await assert.rejects(loadPacked('lzma', Buffer.alloc(16)), caromError('UNSUPPORTED', /"lzma"/));
});

test('compressed cells that are cut off or fail their checksum are refused', async () => {
  for (const compression of ['zlib', 'gzip', 'zstd']) {
    const whole = PACKERS[compression](Buffer.alloc(16));
    for (let length = 0; length < whole.length; length++) {
      await assert.rejects(
        loadPacked(compression, whole.subarray(0, length)),
        caromError('INVALID_LEVEL', /cut off/),
      );
    }
  }
  for (const compress of [deflateSync, gzipSync]) {
    const stored = compress(Buffer.alloc(16), { level: 0 });
    stored[stored.length - 12] = 1;
    await assert.rejects(loadPacked('zlib', stored), caromError('INVALID_LEVEL', /damaged/));
  }
  await assert.rejects(
    load({ encoding: 'base64', data: 'AA*A' }),
    caromError('INVALID_LEVEL', /contains "\*"/),
  );
});

test('decompression stops at the declared size', async () => {
  const member = gzipSync(Buffer.alloc(1 << 24));
  const bombs = {
    gzip: Buffer.concat(Array(512).fill(member)),
    zstd: zstdFrame(Buffer.of(1), { runs: 100_000, windowLog: 30 }),
  };
  const before = process.resourceUsage().maxRSS;
  for (const [compression, bomb] of Object.entries(bombs)) {
    await assert.rejects(loadPacked(compression, bomb), caromError('INVALID_LEVEL', /more than 4/));
  }
  assert.ok(process.resourceUsage().maxRSS - before < 300_000, 'gigabytes were not unpacked');
});

test('a zstd block that asks for billions of bytes of matches is refused', async () => {
  const frame = Buffer.from('28b52ffd00004d000000ffffff5400003401', 'hex');
  await assert.rejects(loadPacked('zstd', frame), caromError('INVALID_LEVEL', /layer "Walls"/));
});

test('zstd cells may span many blocks', async () => {
  const cells = Array.from({ length: 300 * 300 }, (_, i) => (i === 89_999 ? 1 : 0));
  const level = await load({
    width: 300,
    height: 300,
    encoding: 'base64',
    compression: 'zstd',
    data: pack(cells, 'zstd'),
  });
  assertCovers(level.tileLayers[0].placed, [[4790, 4790]], [[4770, 4790]]);
});

const chunk = (x, y, index, gid = 1) => ({
  x,
  y,
  width: 16,
  height: 16,
  data: Array.from({ length: 256 }, (_, i) => (i === index ? gid : 0)),
});
const infinite = (more) =>
  loadTiled(tmj([{ type: 'tilelayer', name: 'Walls', ...more }], { infinite: true }));

test('a tile of an external tileset in a negative chunk is solid by type and by class', async () => {
  const cells = pack(chunk(0, 0, 35, 70).data.with(0, 1), 'zlib');
  const map = tmx(
    `${tileset()}<tileset firstgid="65" source="second.tsx"/><layer name="L" width="30" height="20">
      <data encoding="base64" compression="zlib"><chunk x="-16" y="-16" width="16" height="16">${cells}</chunk></data>
    </layer>`,
    'width="30" height="20" infinite="1"',
  );
  for (const spelling of ['type', 'class']) {
    const read = () => `<tileset tilewidth="16" tileheight="16"><tile id="5" ${spelling}="solid"/></tileset>`;
    const bodies = (await loadTiled(map, { read })).addTo(new World());
    assert.equal(bodies.length, 1);
    const corners = [-208, -192].flatMap((x) => [-224, -208].map((y) => [x, y]));
    const beyond = [
      [-208.01, -216],
      [-191.99, -216],
      [-200, -224.01],
      [-200, -207.99],
      [-250, -250],
    ];
    assertCovers(bodies[0], corners, beyond);
  }
  await assert.rejects(loadTiled(map), caromError('MISSING_FILE', /second\.tsx/));
});

test('far-apart chunks cost only their own memory, and hits name their true cells', async () => {
  const far = 16_000_000;
  const before = process.resourceUsage().maxRSS;
  const level = await infinite({
    startx: -far,
    starty: -far,
    chunks: [chunk(-far, -far, 17), chunk(far, far, 0, 9)],
  });
  assert.ok(process.resourceUsage().maxRSS - before < 20_000);
  const { placed } = level.tileLayers[0];
  assert.deepEqual(raycast(placed, 16 * far + 8, 16 * far - 50, 0, 100).tile, {
    column: far,
    row: far,
    id: 9,
  });
  assert.deepEqual(raycast(placed, -16 * far, -16 * far + 24, 100, 0).tile, {
    column: 1 - far,
    row: 1 - far,
    id: 1,
  });
  assert.deepEqual(level.bounds, {
    left: -16 * far,
    top: -16 * far,
    right: 16 * far + 256,
    bottom: 16 * far + 256,
  });
});

test('every chunk of a scattered map lands in its place', async () => {
  const places = Array.from({ length: 200 }, (_, i) => [
    16 * ((i * i) % 211) - 1600,
    16 * (i % 2 ? i : -3 * i),
  ]);
  const { placed } = (await infinite({ chunks: places.map(([x, y]) => chunk(x, y, 18)) })).tileLayers[0];
  const cell = (column, row) => places.map(([x, y]) => [16 * (x + column) + 8, 16 * (y + row) + 8]);
  assertCovers(placed, cell(2, 1), cell(1, 2));
});

test('an infinite layer may have no chunks, or plain cells with a start', async () => {
  assert.deepEqual((await infinite({ chunks: [], width: 0, height: 0 })).addTo(new World()), []);
  const bare = await loadTiled(
    tmx('<layer width="9" height="9"><data encoding="csv"/></layer>', 'infinite="1"'),
  );
  assert.equal(bare.tileLayers[0].tiles.size, 0);
  const started = await infinite({ data: [1], width: 1, height: 1, startx: -2, starty: 3 });
  assert.deepEqual(edges(started.tileLayers[0].placed), [-32, 48, -16, 64]);
});

test('a fault in a chunk names the chunk', async () => {
  const chunks = [{ ...chunk(-16, 32, 0), height: 15 }];
  await assert.rejects(infinite({ chunks }), caromError('INVALID_LEVEL', /layer "Walls", chunk at -16, 32/));
});
