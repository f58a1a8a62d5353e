// Writes a run's figures between the markers of the README and docs/performance.md, and draws the chart.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, type } from 'node:os';
import { chart } from './chart.mjs';
import { CONTENDERS } from './contenders/index.mjs';
import { duels, headlines, scaling, summary, table, tenfold, withAccuracy } from './report.mjs';

const inProject = (path) => new URL(`../../${path}`, import.meta.url);
const versionOf = (folder) => JSON.parse(readFileSync(inProject(`${folder}/package.json`))).version;

function setup(hosts) {
  const packages = Object.values(CONTENDERS).flatMap(({ packages = [] }) => packages);
  const versions = packages.map((name) => `${name} ${versionOf(`tests/bench/node_modules/${name}`)}`);
  return [
    `- Machine: ${cpus()[0].model.trim()}, ${cpus().length} cores, ${type()}, ${hosts.join(', ')}.`,
    `- Carom ${versionOf('.')}, ${versions.join(', ')}.`,
  ].join('\n');
}

function fill(path, sections) {
  let page = readFileSync(inProject(path), 'utf8');
  for (const [name, content] of Object.entries(sections)) {
    const marked = new RegExp(`(<!-- ${name} -->)[^]*?(<!-- end -->)`);
    if (!marked.test(page)) throw new Error(`${path} has no <!-- ${name} --> marker.`);
    const text = Array.isArray(content) ? table(content) : content;
    page = page.replace(marked, (whole, start, end) => `${start}\n\n${text}\n\n${end}`);
  }
  writeFileSync(inProject(path), page);
}

/** A run has a host's `label` and its `results`. `extras` has the rows of further tables, by marker. */
export function publish(node, chromium, extras) {
  const group = (...names) => node.results.filter((result) => names.includes(result.group));
  fill('docs/performance.md', {
    queries: summary(group('queries')),
    steps: withAccuracy(group('steps', 'extremes')),
    tenfold: tenfold(group('tenfold'), group('steps')),
    chromium: summary(chromium.results),
    awkward: summary(group('awkward')),
    scaling: scaling([node.results.find(({ name }) => name === 'swarm'), ...group('scaling')]),
    setup: setup([node.label, chromium.label]),
    ...extras,
  });
  fill('README.md', { ratios: headlines(group('queries', 'steps')) });
  const bars = duels(group('queries', 'steps', 'awkward')).map(({ name, ratio, peer }) => ({
    name,
    ratio,
    peer: CONTENDERS[peer.contender].label,
  }));
  writeFileSync(inProject('docs/images/performance.svg'), chart(bars));
}
