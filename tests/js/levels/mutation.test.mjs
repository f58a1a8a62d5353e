// Whatever the damage to a file, the result is a level that works or a CaromError.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CaromError, World, box } from 'carom';
import { loadLDtk, loadTiled } from 'carom/levels';
import { seeded } from '../../../web/runtime/random.js';
import { seeds } from '../seeds.mjs';
import { PACKERS, fixture, ldtkProject, pack, picture, tmj } from './maps.mjs';

const ROUNDS = 400;
/** Far above what these small files take to load, so that only unbounded work exceeds it. */
const RUNAWAY_CPU_SECONDS = 5;

const chunks = (compression) =>
  [-16, 0, 4000].map((x) => ({
    x,
    y: x,
    width: 4,
    height: 4,
    data: pack(Array(16).fill(0).with(5, 2), compression),
  }));
const INFINITE = tmj(
  Object.keys(PACKERS).map((compression) => ({
    type: 'tilelayer',
    encoding: 'base64',
    compression,
    chunks: chunks(compression),
  })),
  { infinite: true, tilesets: [{ firstgid: 1, source: 'parts/rock.tsx' }] },
);
const MADE = {
  'cave/infinite.tmj': INFINITE,
  'cave/isometric.tmj': { ...JSON.parse(fixture('cave/cave.tmj')), orientation: 'isometric' },
  'cave/hexagonal.tmj': { ...INFINITE, orientation: 'hexagonal', staggeraxis: 'x', hexsidelength: 8 },
  'cave/all.world': { maps: [0, 500].map((x) => ({ fileName: 'cave.tmx', x, y: 0 })) },
  'tagged.ldtk': ldtkProject([
    picture('Tiles', [
      [0, 0, 0],
      [16, 0, 1],
      [19, 2, 2],
    ]),
  ]),
};
const contentOf = (path) => (path in MADE ? Buffer.from(JSON.stringify(MADE[path])) : fixture(path));

/** The main file, and the file to damage if that is another. */
const TARGETS = [
  ['cave/cave.tmx'],
  ['cave/cave.tmj'],
  ['cave/cave-embedded.tmj'],
  ['cave/cave-zstd.tmx'],
  ...Object.keys(MADE).map((path) => [path]),
  ['cave/cave.tmx', 'cave/parts/rock.tsx'],
  ['cave/cave.tmx', 'cave/templates/crate.tx'],
  ['tower.ldtk'],
  ['tower.ldtk', 'tower/Roof.ldtkl'],
];

const NUMBERS =
  '0 -0 -1 1 2 0.5 45 90 1e-300 1e-9 4096 65536 1e9 -1e9 1e10 1e999 2147483648 3758096386 4294967295'.split(
    ' ',
  );
const VALUES = [
  null,
  true,
  false,
  '',
  'x',
  '__proto__',
  'constructor',
  -1,
  1e9,
  [],
  [null],
  [[]],
  [{}],
  {},
  { length: 1e9 },
];
const ATTRIBUTES = [
  'gid',
  'rotation',
  'width',
  'height',
  'x',
  'offsetx',
  'infinite',
  'template',
  'source',
  'type',
];

/** Each takes a file as Latin-1 text, which keeps its bytes. */
function mutators(random) {
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  const splice = (text, at, length, insert = '') => text.slice(0, at) + insert + text.slice(at + length);
  const replaceOne = (pattern, replace) => (text) => {
    const match = pick([...text.matchAll(pattern)]);
    return match ? splice(text, match.index, match[0].length, replace(match[0])) : text;
  };
  const setByte = (text) => splice(text, below(text.length), 1, String.fromCharCode(below(256)));
  const drop = (text) => splice(text, below(text.length), 1 + below(40));
  const copy = (text) => splice(text, below(text.length), 0, text.substr(below(text.length), below(200)));
  const setNumber = replaceOne(/-?\b\d+(\.\d+)?/g, () => pick(NUMBERS));
  const setValue = (text) => {
    try {
      const root = JSON.parse(text);
      const slots = [];
      const visit = (value) =>
        Object.keys(value).forEach((key) => {
          slots.push([value, key]);
          if (value[key] && typeof value[key] === 'object') visit(value[key]);
        });
      visit(root);
      const [[owner, key], [other, otherKey]] = [pick(slots), pick(slots)];
      owner[key] = structuredClone(pick([undefined, other[otherKey], pick(VALUES)]));
      return JSON.stringify(root);
    } catch {
      return replaceOne(/ \w+="[^"]*"/g, () =>
        pick(['', ` ${pick(ATTRIBUTES)}="${pick([pick(NUMBERS), pick(VALUES)])}"`]),
      )(text);
    }
  };
  const damagePacked = replaceOne(/[\w+/]{24,}=*/g, (base64) =>
    btoa(pick([setByte, setByte, drop, copy])(Buffer.from(base64, 'base64').toString('latin1'))),
  );
  const repeatElement = replaceOne(/<\w+[^<>]*\/>/g, (element) =>
    pick(['', element + element, '<capsule/>']),
  );
  const all = [
    setByte,
    drop,
    copy,
    damagePacked,
    damagePacked,
    repeatElement,
    ...Array(4).fill([setNumber, setValue]).flat(),
  ];
  return Array.from({ length: 1 + below(3) }, () => pick(all));
}

/** Returns whether the damaged file loaded. */
async function tryDamaged(main, victim, seed) {
  const text = mutators(seeded(seed)).reduce(
    (text, mutate) => mutate(text),
    contentOf(victim).toString('latin1'),
  );
  const read = (path) => (path === victim ? Buffer.from(text, 'latin1') : contentOf(path));
  const options = { read, path: main };
  const world = new World();
  const before = process.cpuUsage();
  try {
    const level = await (main.endsWith('ldtk')
      ? loadLDtk(read(main), { ...options, level: main === victim ? 0 : 1 })
      : loadTiled(read(main), options));
    level.addTo(world, seed % 2 ? {} : { solid: () => true });
    const { x, y } = world.add(box(8, 8), { x: 24, y: 24 }).move(300, 40);
    assert.ok(Number.isFinite(x + y));
    return true;
  } catch (error) {
    assert.ok(error instanceof CaromError, `seed ${seed} gave ${error.stack}\n${text}`);
    return false;
  } finally {
    world.dispose();
    assert.ok(process.cpuUsage(before).user < RUNAWAY_CPU_SECONDS * 1e6, `seed ${seed} ran away\n${text}`);
  }
}

for (const [main, victim = main] of TARGETS) {
  test(`a damaged ${victim} gives a level or a CaromError`, async (t) => {
    let [rounds, loaded] = [0, 0];
    for (const seed of seeds(ROUNDS, TARGETS.length)) {
      loaded += await tryDamaged(main, victim, seed);
      rounds++;
    }
    t.diagnostic(`${loaded} of ${rounds} loaded`);
    assert.ok(loaded > rounds / 20 && loaded < rounds, 'the damage reaches both outcomes');
  });
}
