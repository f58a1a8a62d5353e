// What it costs to save, restore and hash 1,000 moving bodies. Times are medians, through the public API.
import { fileURLToPath } from 'node:url';
import { World, box, circle, tilemap } from '../../build/web/dist/carom.mjs';

const BODIES = 1000;
const ROUNDS = 400;

function addBodies(world, shapeOf, options) {
  for (let i = 0; i < BODIES; i++) {
    const place = { x: 20 + (i % 40) * 14.1, y: 20 + Math.floor(i / 40) * 14.1 };
    const velocity = { vx: ((i * 37) % 101) - 50, vy: ((i * 53) % 103) - 51 };
    world.add(shapeOf(i), { ...place, ...velocity, dynamic: true, canSleep: false, ...options });
  }
  return world;
}

const room = (gravity) =>
  new World({ gravity: { x: 0, y: gravity }, bounds: { left: 0, top: 0, right: 600, bottom: 400 } });
const ball = circle(5);
const ownShape = (i) => (i % 2 ? circle(4 + i / 1000) : box(8 + i / 1000, 9));

function besideMap() {
  const world = addBodies(room(0), () => ball, { bounce: 1 });
  const cells = Uint8Array.from({ length: 1024 * 1024 }, (_, i) => (i * 2654435761) % 7 < 3);
  const map = world.add(tilemap({ columns: 1024, tileWidth: 16, tileHeight: 16, cells }), { y: 400 });
  for (let i = 0; i < 8; i++) map.setTile(i * 100, i * 90, 2);
  return world;
}

const SCENES = {
  'in flight': () => addBodies(room(0), () => ball, { bounce: 1 }),
  'in flight, each with its own shape': () => addBodies(room(0), ownShape, { bounce: 1 }),
  'in a pile': () => addBodies(room(500), () => ball, { friction: 0.3 }),
  'beside a 1024 x 1024 map with 8 edits (light)': besideMap,
};

function measure(name, world) {
  const settings = { light: name.endsWith('(light)') };
  const times = { save: [], restore: [], hash: [], step: [], stepAfterRestore: [] };
  const timed = (what, action) => {
    const start = performance.now();
    const result = action();
    times[what].push(performance.now() - start);
    return result;
  };
  for (let i = 0; i < 120; i++) world.step(1 / 60);
  let bytes;
  for (let round = 0; round < ROUNDS; round++) {
    bytes = timed('save', () => world.save(settings));
    timed('step', () => world.step(1 / 60));
    timed('restore', () => world.restore(bytes));
    timed('stepAfterRestore', () => world.step(1 / 60));
    timed('hash', () => world.hash());
  }
  world.dispose();
  const median = (what) => times[what].sort((a, b) => a - b)[ROUNDS / 2].toFixed(3);
  return {
    '1,000 bodies': name,
    kB: Math.round(bytes.length / 1000),
    'save, ms': median('save'),
    'restore, ms': median('restore'),
    'hash, ms': median('hash'),
    'step, ms': median('step'),
    'first step after a restore, ms': median('stepAfterRestore'),
  };
}

export default async function benchmarkSnapshots() {
  return Object.entries(SCENES).map(([name, make]) => measure(name, make()));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchmarkSnapshots());
