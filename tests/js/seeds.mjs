// Seeds for randomised tests. CAROM_LONG=1 runs a file for ten minutes, and CAROM_SEED sets the first seed.
const FIRST_SEED = Number(process.env.CAROM_SEED ?? 1);
const LONG_MILLISECONDS = 600_000;

/** At least `count` seeds, for one of the `tests` that share a file's time. */
export function* seeds(count, tests) {
  const end = process.env.CAROM_LONG ? Date.now() + LONG_MILLISECONDS / tests : 0;
  for (let round = 0; round < count || Date.now() < end; round++) yield FIRST_SEED + round;
}
