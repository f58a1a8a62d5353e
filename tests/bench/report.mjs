// Turns results into tables, and puts them in docs/performance.md between its markers.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, type } from 'node:os';
import { chart } from './chart.mjs';
import { CONTENDERS, isPeer } from './contenders/index.mjs';

const PAGE = new URL('../../docs/performance.md', import.meta.url);
const CHART = new URL('../../docs/images/performance.svg', import.meta.url);

const figure = (value) => String(Number(value.toPrecision(3)));
const count = (value) => value.toLocaleString('en-US');
const labelOf = ({ contender }) => CONTENDERS[contender].label;
const rowOf = (rows, name) => rows.find(({ contender }) => contender === name);
const fastestPeer = (rows) => rows.find(({ contender }) => isPeer(contender));
const versionOf = (folder) =>
  JSON.parse(readFileSync(new URL(`${folder}/package.json`, import.meta.url))).version;

export const checksumText = ({ checksum }) =>
  Object.entries(checksum)
    .map((entry) => entry.join(' '))
    .join(', ');

/** A Markdown table of objects with the same keys. */
export function table(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(3, ...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines.map((line) => `| ${line.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`).join('\n');
}

export const details = ({ name, rows }) =>
  rows.map((row) => ({
    Workload: name,
    Library: labelOf(row),
    'Median ms': figure(row.median),
    '90% under': figure(row.slow),
    Checksum: checksumText(row),
  }));

/** Carom beside the fastest peer, once for each way of calling it. */
function duels(results) {
  return results.flatMap(({ name, size, about, rows }) => {
    const peer = fastestPeer(rows);
    return ['carom', 'carom-plain'].flatMap((way) => {
      const own = rowOf(rows, way);
      if (!own || !peer) return [];
      const plain = way === 'carom-plain';
      const what = plain ? 'the same, one call at a time' : `${count(size)} ${about}`;
      return { name: plain ? `${name}, plain` : name, what, own, peer, ratio: peer.median / own.median };
    });
  });
}

export const summary = (results) =>
  duels(results).map(({ name, what, own, peer, ratio }) => ({
    Workload: name,
    'One frame': what,
    'Carom, ms': figure(own.median),
    'Fastest peer': labelOf(peer),
    'Its ms': figure(peer.median),
    Ratio: `${ratio.toFixed(1)}×`,
  }));

const scaling = (results) =>
  results.map(({ size, about, rows }) => ({
    'One frame': `${count(size)} ${about}`,
    ms: figure(rowOf(rows, 'carom').median),
    'ns a body': figure((1e6 * rowOf(rows, 'carom').median) / size),
  }));

function setup() {
  const packages = Object.values(CONTENDERS).flatMap(({ packages = [] }) => packages);
  const versions = packages.map((name) => `${name} ${versionOf(`node_modules/${name}`)}`);
  return [
    `- Machine: ${cpus()[0].model.trim()}, ${cpus().length} cores, ${type()}, Node ${process.versions.node}.`,
    `- Carom ${versionOf('../..')}, ${versions.join(', ')}.`,
  ].join('\n');
}

/** `extras` holds the rows of further tables, by the name of their marker. */
export function publish(results, extras) {
  const group = (name) => results.filter((result) => result.group === name);
  const compared = [...group('main'), ...group('awkward')];
  const sections = {
    main: table(summary(group('main'))),
    awkward: table(summary(group('awkward'))),
    scaling: table(scaling([results.find(({ name }) => name === 'swarm'), ...group('scaling')])),
    details: table(compared.flatMap(details)),
    setup: setup(),
    ...Object.fromEntries(Object.entries(extras).map(([name, rows]) => [name, table(rows)])),
  };
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- (\w+) -->)[^]*?(<!-- end -->)/g,
    (whole, start, name, end) => `${start}\n\n${sections[name]}\n\n${end}`,
  );
  writeFileSync(PAGE, page);
  writeFileSync(CHART, chart(duels(compared).map((duel) => ({ ...duel, peer: labelOf(duel.peer) }))));
}
