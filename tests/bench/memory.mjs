// The memory that 1,000,000 bodies take when they share their shapes, once all of their pairs have been found.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { World, box, circle } from '../../build/web/dist/carom.mjs';
import { generator, sideFor } from './workloads/scenery.mjs';

const COUNT = 1_000_000;
const file = fileURLToPath(import.meta.url);

function usage() {
  gc();
  return process.memoryUsage();
}

function measureHere() {
  const between = generator(1);
  const side = sideFor(COUNT);
  const shapes = [circle(8), box(16, 14)];
  const before = usage();
  const world = new World();
  for (let i = 0; i < COUNT; i++) world.add(shapes[i % 2], { x: between(0, side), y: between(0, side) });
  world.bulk.pairs([]);
  world.pick(0, 0);
  const after = usage();
  world.dispose();
  const each = (kind) => Math.round((after[kind] - before[kind]) / COUNT);
  return {
    'wasm memory': each('external'),
    'JavaScript heap': each('heapUsed'),
    'resident in all': each('rss'),
  };
}

/** Bytes for each body. Memory never shrinks, so this takes a new process. */
export default () => [JSON.parse(execFileSync(process.execPath, ['--expose-gc', file]))];

if (process.argv[1] === file) console.log(JSON.stringify(measureHere()));
