// Turns results into the rows of tables. A result is a workload with the `rows` that measure.mjs gave for it.
import { CONTENDERS, isPeer } from './contenders/index.mjs';

const figure = (value, digits = 3) => (value > 0 ? String(Number(value.toPrecision(digits))) : '-');
const times = (ratio) => (Number.isFinite(ratio) ? `${ratio.toFixed(1)}×` : '-');
const frameOf = ({ size, about }) => `${size.toLocaleString('en-US')} ${about}`;
const timeOf = ({ median, slowest }) => `${figure(median)} (${figure(slowest, 2)})`;
const labelOf = ({ contender }) => CONTENDERS[contender].label;
const rowOf = ({ rows }, name) => rows.find(({ contender }) => contender === name);
const perBody = (result) => rowOf(result, 'carom').median / result.size;

export const checksumText = ({ checksum, stoppedAfter }) =>
  stoppedAfter
    ? `out of time after ${stoppedAfter} frames`
    : Object.entries(checksum)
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
    Slowest: figure(row.slowest),
    Checksum: checksumText(row),
  }));

/** Carom beside the fastest peer, once for each way of calling it. */
export function duels(results) {
  return results.flatMap((result) => {
    const peer = result.rows.find(({ contender }) => isPeer(contender));
    return [
      { name: result.name, what: frameOf(result), own: rowOf(result, 'carom') },
      { name: `${result.name}, plain`, what: 'one call at a time', own: rowOf(result, 'carom-plain') },
    ]
      .filter(({ own }) => own && peer)
      .map((duel) => ({ ...duel, peer, ratio: peer.median / duel.own.median }));
  });
}

const compared = ({ name, what, own, peer, ratio }) => ({
  Workload: name,
  'One frame': what,
  'Carom, ms': timeOf(own),
  'Fastest peer': labelOf(peer),
  'Its ms': timeOf(peer),
  Ratio: times(ratio),
});

export const summary = (results) => duels(results).map(compared);

export const withAccuracy = (results) =>
  duels(results).map((duel) => ({
    ...compared(duel),
    'Accuracy: Carom / peer': Object.entries(duel.own.checksum)
      .map(([measure, value]) => `${measure} ${value} / ${duel.peer.checksum[measure]}`)
      .join(', '),
  }));

export const headlines = (results) =>
  results.map((result) => {
    const [bulk, plain] = duels([result]);
    return {
      'One frame': bulk.what,
      'Fastest other library': labelOf(bulk.peer),
      "Carom's speed": times(bulk.ratio),
      'One call at a time': plain ? times(plain.ratio) : '',
    };
  });

export const scaling = (results) =>
  results.map((result) => ({
    'One frame': frameOf(result),
    ms: timeOf(rowOf(result, 'carom')),
    'ns a body': figure(1e6 * perBody(result)),
  }));

export const tenfold = (results, usualResults) =>
  results.map((result) => ({
    'One frame': frameOf(result),
    ms: timeOf(rowOf(result, 'carom')),
    'µs a body': figure(1e3 * perBody(result)),
    Growth: times(perBody(result) / perBody(usualResults.find(({ name }) => name === result.usual))),
    Accuracy: checksumText(rowOf(result, 'carom')),
  }));
