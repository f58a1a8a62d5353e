// One contender on one workload. It has a worker to itself, so that no library inherits another's garbage or
// compiled code, and it runs only when it is given a turn.
import { parentPort, workerData } from 'node:worker_threads';
import { WORKLOADS } from './workloads/index.mjs';
import { generator } from './workloads/scenery.mjs';

const { contender, name, size, seed } = workerData;
const work = WORKLOADS.find((workload) => workload.name === name).make(generator(seed), size);
const { warm, frames, checkAt = 0, out } = work;
const runner = (await import(`./contenders/${contender}.mjs`))[work.job]?.(work.scene);

const FEWEST_SAMPLES = 5;
const samples = [];
let frame = 0;
let spent = 0;
let checksum;

// `progress` runs up to 1. A slow contender stops short of its frames, but never of its checksum.
parentPort.on('message', ({ progress, milliseconds }) => {
  const needed = progress * Math.max(checkAt + 1, warm + FEWEST_SAMPLES);
  for (; frame < needed || (frame < progress * frames && spent < progress * milliseconds); frame++) {
    const input = work.input(frame);
    const start = performance.now();
    const result = runner.frame(input, out);
    const time = performance.now() - start;
    spent += time;
    if (frame >= warm) samples.push(time);
    work.watch?.(out, frame);
    if (frame === checkAt) checksum = work.check(out, result, runner);
  }
  parentPort.postMessage({ samples, checksum });
});

parentPort.postMessage(runner !== undefined);
