// One contender on one workload, in Node or in a browser. It runs only when it is given a turn.
import { WORKLOADS } from './workloads/index.mjs';
import { generator } from './workloads/scenery.mjs';

const FEWEST_SAMPLES = 5;

/** Gives the function that takes a turn, or nothing if the contender's module has no export for the job. */
export function openTrial(jobs, { name, size, seed }) {
  const { make, mostSeconds = Infinity } = WORKLOADS.find((workload) => workload.name === name);
  const work = make(generator(seed), size);
  const { warm, steady = warm, frames, checkAt = 0, out } = work;
  const runner = jobs[work.job]?.(work.scene);
  if (!runner) return undefined;

  const results = { samples: [], slowest: 0 };
  let frame = 0;
  let spent = 0;

  // `progress` runs up to 1. A slow contender stops short of its frames, but not of its checksum unless
  // the workload has a limit.
  return ({ progress, milliseconds }) => {
    const needed = progress * Math.max(checkAt + 1, steady + FEWEST_SAMPLES);
    for (; frame < needed || (frame < progress * frames && spent < progress * milliseconds); frame++) {
      if (spent > 1000 * mostSeconds) return { ...results, stoppedAfter: frame };
      const input = work.input(frame);
      const start = performance.now();
      const result = runner.frame(input, out);
      const time = performance.now() - start;
      spent += time;
      if (frame >= warm) results.slowest = Math.max(results.slowest, time);
      if (frame >= steady) results.samples.push(time);
      work.watch?.(out, frame);
      if (frame === checkAt) results.checksum = work.check(out, result, runner);
    }
    return results;
  };
}
