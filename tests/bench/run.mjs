// Carom beside other libraries: `make bench`, or `make bench ARGS='swarm rays --only carom,rapier'`.
import { parseArgs } from 'node:util';
import { CONTENDERS, isPeer } from './contenders/index.mjs';
import { startChromium } from './hosts/chromium.mjs';
import { startNode } from './hosts/node.mjs';
import { measure } from './measure.mjs';
import { publish } from './publish.mjs';
import { checksumText, details, summary, table } from './report.mjs';
import { WORKLOADS } from './workloads/index.mjs';

// Measurements of Carom alone. Each is a module whose default export gives the rows of a table.
const EXTRAS = ['memory', 'shapes', 'crowds', 'snapshots', 'levels', 'download'];
const NAMES = [...WORKLOADS.map(({ name }) => name), ...EXTRAS];

const USAGE = `usage: run.mjs [WORKLOAD…] [--only LIBRARY,…] [--chromium] [--size N] [--seed N]
       run.mjs --publish [--size N] [--seed N]
--publish runs everything, and writes the figures into README.md and docs/performance.md
workloads: ${NAMES.join(' ')}
libraries: ${Object.keys(CONTENDERS).join(' ')}`;

function readArguments() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: text, size: text, seed: text, chromium: flag, publish: flag },
  });
  const [only, size, seed] = [
    values.only?.split(','),
    values.size && Number(values.size),
    Number(values.seed ?? 1),
  ];
  const unknown =
    positionals.find((name) => !NAMES.includes(name)) ?? only?.find((name) => !CONTENDERS[name]);
  if (unknown) throw new Error(`There is no "${unknown}".`);
  if (![size ?? 1, seed].every((n) => Number.isInteger(n) && n > 0))
    throw new Error('N is a whole number from 1.');
  if (values.publish && (positionals.length || only || values.chromium))
    throw new Error('--publish chooses its own workloads, libraries and hosts.');
  const names = positionals.length ? positionals : NAMES;
  return { names, only, size, seed, inChromium: values.chromium, publishes: values.publish };
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}

function checkAgreement({ name, reference, rows }) {
  const [own, other] = [(id) => id.startsWith('carom'), (id) => id === reference].map((test) =>
    rows.filter(({ contender }) => test(contender)),
  );
  if (new Set([...own, ...other].map(checksumText)).size <= 1) return;
  console.error(`The checksums of ${name} disagree.`);
  process.exitCode = 1;
}

/** Gives the host's label and the results. */
async function runIn(host, contendersFor) {
  const results = [];
  try {
    for (const workload of WORKLOADS.filter(({ name }) => options.names.includes(name))) {
      const sized = { ...workload, size: options.size ?? workload.size };
      const rows = await measure(host, sized, contendersFor(workload), options.seed);
      if (rows.length === 0) continue;
      results.push({ ...sized, rows });
      console.log(`${table(details(results.at(-1)))}\n`);
      checkAgreement(results.at(-1));
    }
  } finally {
    await host.close();
  }
  if (summary(results).length > 0) console.log(`${host.label}\n${table(summary(results))}\n`);
  return { label: host.label, results };
}

/** For a main workload, Carom and the peer that was fastest in an earlier run. */
const finalistsOf =
  ({ results }) =>
  (workload) => {
    if (!['queries', 'steps'].includes(workload.group)) return [];
    const ranked = results.find(({ name }) => name === workload.name).rows.map(({ contender }) => contender);
    return [...ranked.filter((name) => !isPeer(name)), ranked.find(isPeer)];
  };

const host = options.inChromium ? await startChromium() : startNode();
const run = await runIn(host, (workload) => options.only ?? workload.only ?? Object.keys(CONTENDERS));

const extras = {};
for (const name of EXTRAS.filter((extra) => options.names.includes(extra) && !options.inChromium)) {
  extras[name] = await (await import(`./${name}.mjs`)).default();
  console.log(`${name}\n${table(extras[name])}\n`);
}

if (options.publishes) {
  const inChromium = await runIn(await startChromium(), finalistsOf(run));
  if (!process.exitCode) publish(run, inChromium, extras);
}
