// Every workload. `make(between, size)` gives:
//   job, scene     the contender's export that can do it, and that export's argument
//   input(frame)   the first argument of each frame, and `out`, the second; only frames are timed
//   warm, frames   how many frames are left out of the timings, and how many there are in all
//   steady         if the scene has to settle, the first frame that counts for the median
//   check(out, result, runner)   a checksum of frame `checkAt`; watch(out, frame) sees every frame
// Where there is a `reference`, Carom's checksum must equal that contender's. With `mostSeconds`, a run is stopped
// once its frames have taken that long.
import { briefGas, gas, movers, pile } from './motion.mjs';
import { churn, clusters, sharedForms, sizes, still, swarm, thin } from './overlaps.mjs';
import { moveThenPick, pair, points, rays } from './queries.mjs';
import { net, pyramid, sleeping, tumbler } from './rigid.mjs';
import { slopes } from './slopes.mjs';

const EXACT = { reference: 'flatbush' };
const IN_DOUBLES = ['carom', 'flatbush', 'box-intersect', 'check2d'];
const WITH_TREES = [...IN_DOUBLES, 'rapier', 'box2d'];

const queries = {
  swarm: { about: 'moving shapes, all pairs', make: swarm, size: 10_000, ...EXACT },
  movers: { about: 'characters on tiles', make: movers, size: 1000 },
  slopes: { about: 'capsules on sloped tiles', make: slopes, size: 1000 },
  rays: { about: 'rays of 300 px', make: rays, size: 10_000, ...EXACT },
  points: { about: 'picks', make: points, size: 10_000, ...EXACT },
  pair: { about: 'contacts of two hexagons', make: pair, size: 10_000, reference: 'matter' },
};

const steps = {
  gas: { about: 'elastic balls', make: gas, size: 5000 },
  pile: { about: 'balls in a heap', make: pile, size: 2000, only: ['carom', 'box2d', 'rapier'] },
  pyramid: { about: 'stacked boxes', make: pyramid, size: 820 },
  tumbler: { about: 'shapes in a turning drum', make: tumbler, size: 1000 },
  net: { about: 'hinged discs', make: net, size: 900 },
};

const awkward = {
  clusters: { about: 'shapes in 16 clusters, 1e6 px apart', make: clusters(1e6, Math.fround) },
  far: { about: 'shapes in 16 clusters, 1e8 px apart', make: clusters(1e8, Number), only: IN_DOUBLES },
  sizes: { about: 'shapes of 1 to 1,000 px', make: sizes },
  thin: { about: 'shapes in a level 64 px high', make: thin },
  still: {
    about: 'shapes, of which 100 move',
    make: still,
    size: 100_000,
    only: ['carom', 'rapier', 'flatbush'],
  },
  churn: { about: 'shapes, 500 replaced a frame', make: churn },
  eager: { about: 'shapes, a pick after each of 1,000 moves', make: moveThenPick, reference: 'check2d' },
};

const scaling = {
  'swarm-100k': { about: 'moving shapes, all different', make: swarm, size: 100_000 },
  'shared-10k': { about: 'moving bodies, 300 shapes', make: sharedForms, size: 10_000 },
  'shared-100k': { about: 'moving bodies, 300 shapes', make: sharedForms, size: 100_000 },
  'shared-1m': { about: 'moving bodies, 300 shapes', make: sharedForms, size: 1_000_000 },
};

const tenfold = Object.fromEntries(
  Object.entries(steps).map(([usual, { about, make, size }]) => [
    `${usual}-10x`,
    { usual, about, make: usual === 'gas' ? briefGas(1, 30) : make, size: 10 * size },
  ]),
);

const extremes = {
  asleep: { about: 'boxes that are asleep', make: sleeping, size: 10_000 },
  'fast-gas': { about: 'balls at 100 times the speed of gas', make: briefGas(100, 1), size: 2000 },
};

const grouped = (workloads, defaults) =>
  Object.entries(workloads).map(([name, workload]) => ({ name, ...defaults, ...workload }));

export const WORKLOADS = [
  ...grouped(queries, { group: 'queries' }),
  ...grouped(steps, { group: 'steps' }),
  ...grouped(awkward, { group: 'awkward', size: 10_000, only: WITH_TREES, ...EXACT }),
  ...grouped(scaling, { group: 'scaling', only: ['carom'] }),
  ...grouped(tenfold, { group: 'tenfold', only: ['carom'], mostSeconds: 90 }),
  ...grouped(extremes, { group: 'extremes', only: ['carom', 'box2d'] }),
];
