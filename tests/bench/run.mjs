// Carom beside other libraries: `make bench`, or `make bench ARGS='swarm rays --only carom,rapier'`.
import { parseArgs } from 'node:util';
import { CONTENDERS } from './contenders/index.mjs';
import { measure } from './measure.mjs';
import { checksumText, details, publish, summary, table } from './report.mjs';
import { WORKLOADS } from './workloads/index.mjs';

// Measurements of Carom alone. Each is a module whose default export gives the rows of a table.
const EXTRAS = ['memory', 'shapes', 'crowds', 'snapshots', 'levels', 'download'];
const NAMES = [...WORKLOADS.map(({ name }) => name), ...EXTRAS];

const USAGE = `usage: run.mjs [WORKLOAD…] [--only LIBRARY,…] [--size N] [--seed N]
       run.mjs --publish     runs everything, and writes the figures into docs/performance.md
workloads: ${NAMES.join(' ')}
libraries: ${Object.keys(CONTENDERS).join(' ')}`;

function readArguments() {
  const text = { type: 'string' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: text, size: text, seed: text, publish: { type: 'boolean' } },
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
  if (values.publish && process.argv.length > 3) throw new Error('--publish takes no other argument.');
  return { names: positionals.length ? positionals : NAMES, only, size, seed, publishes: values.publish };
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

const results = [];
for (const workload of WORKLOADS.filter(({ name }) => options.names.includes(name))) {
  const sized = { ...workload, size: options.size ?? workload.size };
  const rows = await measure(sized, options.only ?? workload.only ?? Object.keys(CONTENDERS), options.seed);
  if (rows.length === 0) continue;
  results.push({ ...sized, rows });
  console.log(`${table(details(results.at(-1)))}\n`);
  checkAgreement(results.at(-1));
}

const extras = {};
for (const name of EXTRAS.filter((extra) => options.names.includes(extra))) {
  extras[name] = await (await import(`./${name}.mjs`)).default();
  console.log(`${name}\n${table(extras[name])}\n`);
}

if (summary(results).length > 0) console.log(table(summary(results)));
if (options.publishes && !process.exitCode) publish(results, extras);
