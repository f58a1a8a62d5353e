// Runs one workload on several contenders. They take turns, so that a slow spell of the machine hits all.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const TURNS = 10;
const MILLISECONDS = 1500; // for each contender's frames

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/** Gives { contender, median, slow, checksum } for each that can do the job, fastest first. Times are in ms. */
export async function measure({ name, size }, contenders, seed) {
  const running = [];
  for (const contender of contenders) {
    const workerData = { contender, name, size, seed };
    // Some libraries print notices as they load.
    const quiet = { stdout: true, stderr: true };
    const worker = new Worker(new URL('worker.mjs', import.meta.url), { workerData, ...quiet });
    const [isAble] = await once(worker, 'message');
    if (isAble) running.push({ contender, worker });
    else await worker.terminate();
  }
  for (let turn = 1; turn <= TURNS; turn++) {
    for (const entry of running) {
      entry.worker.postMessage({ progress: turn / TURNS, milliseconds: MILLISECONDS });
      [entry.result] = await once(entry.worker, 'message');
    }
  }
  await Promise.all(running.map(({ worker }) => worker.terminate()));
  return running
    .map(({ contender, result: { samples, checksum } }) => ({
      contender,
      median: quantile(samples, 0.5),
      slow: quantile(samples, 0.9),
      checksum,
    }))
    .sort((a, b) => a.median - b.median);
}
