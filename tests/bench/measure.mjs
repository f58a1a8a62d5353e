// Runs one workload on several contenders. They take turns, so that a slow spell of the machine hits all. The
// host keeps them apart, so that none inherits another's garbage or compiled code.

const TURNS = 10;
const MILLISECONDS = 600; // for each contender's frames

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/**
 * Gives { contender, median, slow, slowest, checksum } for each that can do the job, fastest first. Times are
 * in ms. One that ran out of time has `stoppedAfter`, a number of frames, and may lack the rest.
 */
export async function measure(host, { name, size }, contenders, seed) {
  const running = [];
  for (const contender of contenders) {
    const trial = await host.open({ contender, name, size, seed });
    if (trial.isAble) running.push({ contender, trial });
    else await trial.close();
  }
  for (let turn = 1; turn <= TURNS; turn++) {
    for (const entry of running)
      entry.results = await entry.trial.takeTurn({ progress: turn / TURNS, milliseconds: MILLISECONDS });
  }
  await Promise.all(running.map(({ trial }) => trial.close()));
  return running
    .map(({ contender, results: { samples, ...rest } }) => ({
      contender,
      median: quantile(samples, 0.5),
      slow: quantile(samples, 0.9),
      ...rest,
    }))
    .sort((a, b) => a.median - b.median);
}
