// Times loadTiled plus addTo for a 2,000 x 2,000 map in each encoding. After `make lib`: node tests/bench/levels.mjs
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { deflateSync, gzipSync } from 'node:zlib';
import { World } from '../../build/web/dist/carom.mjs';
import { loadLDtk, loadTiled } from '../../build/web/dist/levels.mjs';
import { seeded } from '../../web/runtime/random.js';

const SIDE = 2000;
const CHUNK = 16;
const RUNS = 5;
const FLIP = 0x80000000;

// Noise is the hard case: half the cells are filled, from 64 tiles. Some are slopes or one-way, and some flipped.
const random = seeded(1);
const cells = Uint32Array.from({ length: SIDE * SIDE }, () =>
  random() < 0.5 ? 0 : 1 + Math.floor(random() * 64) + (random() < 0.1 ? FLIP : 0),
);
const slope = {
  objects: [
    {
      polygon: [
        { x: 0, y: 16 },
        { x: 16, y: 16 },
        { x: 16, y: 0 },
      ],
    },
  ],
};
const tileset = {
  tilewidth: 16,
  tileheight: 16,
  tiles: [
    { id: 1, objectgroup: slope },
    { id: 2, type: 'oneWay' },
  ],
};

const zstd = (input) =>
  spawnSync('zstd', ['-c', `--stream-size=${input.length}`], { input, maxBuffer: 1 << 30 }).stdout;
const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };
const pack = (ids, compression) => PACKERS[compression](Buffer.from(ids.buffer))?.toString('base64');

const xml = (attributes, data, infinite = 0) =>
  data &&
  `<map orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="16" tileheight="16" infinite="${infinite}">
    <tileset firstgid="1" source="tiles.tsj"/><layer name="Tiles"><data ${attributes}>${data}</data></layer></map>`;
const base64 = (compression) => `encoding="base64" compression="${compression}"`;
const range = (length, step = 1) => Array.from({ length: length / step }, (_, i) => i * step);
const csv = () => range(SIDE).map((row) => cells.subarray(row * SIDE, (row + 1) * SIDE).join());
function chunk(x, y) {
  const ids = Uint32Array.from(
    range(CHUNK * CHUNK),
    (i) => cells[(y + Math.floor(i / CHUNK)) * SIDE + x + (i % CHUNK)],
  );
  return `<chunk x="${x}" y="${y}" width="${CHUNK}" height="${CHUNK}">${pack(ids, 'zlib')}</chunk>`;
}

const FORMS = {
  'XML, CSV': () => xml('encoding="csv"', csv().join(',\n')),
  'XML, CSV with CRLF': () => xml('encoding="csv"', csv().join(',\r\n')),
  'XML, base64': () => xml(base64(''), pack(cells, '')),
  'XML, zlib': () => xml(base64('zlib'), pack(cells, 'zlib')),
  'XML, gzip': () => xml(base64('gzip'), pack(cells, 'gzip')),
  'XML, zstd': () => xml(base64('zstd'), pack(cells, 'zstd')),
  'XML, zlib chunks': () =>
    xml(
      base64('zlib'),
      range(SIDE, CHUNK)
        .flatMap((y) => range(SIDE, CHUNK).map((x) => chunk(x, y)))
        .join('\n'),
      1,
    ),
  'JSON, array': () =>
    JSON.stringify({
      width: SIDE,
      height: SIDE,
      tilewidth: 16,
      tileheight: 16,
      tilesets: [{ firstgid: 1, source: 'tiles.tsj' }],
      layers: [{ type: 'tilelayer', name: 'Tiles', data: [...cells] }],
    }),
  'LDtk, IntGrid': () => {
    const intGridCsv = Array.from(cells, (id) => id % FLIP);
    const layer = { __type: 'IntGrid', __gridSize: 16, __cWid: SIDE, __cHei: SIDE, intGridCsv };
    return JSON.stringify({ levels: [{ layerInstances: [layer] }] });
  },
};

async function time(load, bytes) {
  const world = new World();
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  (await load(bytes, { read: () => tileset })).addTo(world);
  const [wall, { user, system }] = [performance.now() - start, process.cpuUsage(cpuBefore)];
  const hash = world.hash();
  world.dispose();
  return { wall, cpu: (user + system) / 1000, hash };
}

const median = (values) => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);

/** One table row for each form. The zstd form needs the `zstd` program, and is left out without it. */
export default async function benchmarkLevels() {
  const rows = [];
  const tiledHashes = new Set();
  for (const [form, write] of Object.entries(FORMS)) {
    const text = write();
    if (!text) continue;
    const bytes = Buffer.from(text);
    const load = form.startsWith('LDtk') ? loadLDtk : loadTiled;
    const runs = [];
    while (runs.length < RUNS) runs.push(await time(load, bytes));
    if (load === loadTiled) tiledHashes.add(runs[0].hash);
    rows.push({
      '2,000 x 2,000 map': form,
      MB: Number((bytes.length / 2 ** 20).toFixed(1)),
      'first load, ms': Math.round(runs[0].wall),
      [`median of ${RUNS}, ms`]: median(runs.map(({ wall }) => wall)),
      'CPU, ms': median(runs.map(({ cpu }) => cpu)),
    });
  }
  if (tiledHashes.size > 1) throw new Error('The encodings gave different worlds.');
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchmarkLevels());
