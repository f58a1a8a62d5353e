// What single queries and edits cost on large shapes. Times are medians, through the public API.
import { fileURLToPath } from 'node:url';
import * as carom from '../../build/web/dist/carom.mjs';

const { World, box, circle, contact, distance, overlaps, raycast, sweep } = carom;

function mask(size, isOpaque) {
  const data = new Uint8Array(4 * size * size);
  for (let i = 0; i < size * size; i++) data[4 * i + 3] = isOpaque(i % size, Math.floor(i / size)) ? 255 : 0;
  return carom.pixels({ width: size, height: size, data });
}

const wavyRing = (count) =>
  Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / count, count + 4 * Math.sin(i)];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

function microseconds(call) {
  const samples = [];
  for (let repeats = 1, end = performance.now() + 150; performance.now() < end;) {
    const start = performance.now();
    for (let i = 0; i < repeats; i++) call(i);
    const elapsed = performance.now() - start;
    samples.push((1000 * elapsed) / repeats);
    if (elapsed < 1) repeats *= 2;
  }
  return +samples.sort((a, b) => a - b)[samples.length >> 1].toPrecision(2);
}

function* cases() {
  const stripes = mask(256, (x) => x % 2);
  const disc = mask(256, (x, y) => Math.hypot(x - 128, y - 128) < 127);
  const [between, beside, within] = [
    { shape: stripes, x: 1 },
    { shape: disc, x: 185.5, y: 185.5 },
    { shape: disc, x: 190, y: 150 },
  ];
  yield ['overlaps: 256 x 256 masks that interleave', () => overlaps(between, stripes)];
  yield ['overlaps: 256 x 256 discs that just miss', () => overlaps(beside, disc)];
  yield ['contact: 256 x 256 discs, 12 px deep', () => contact(within, disc)];
  const ball = { shape: circle(8), x: 220, y: 220 };
  yield ['contact: a circle in the edge of that disc', () => contact(ball, disc)];
  const [oval, other] = [
    { shape: carom.ellipse(40, 10), angle: 0.4 },
    { shape: carom.ellipse(9, 25), x: 30, y: 20 },
  ];
  yield ['contact: two ellipses', () => contact(oval, other)];

  for (const count of [100, 10000]) {
    const outline = carom.polygon(wavyRing(count));
    const [near, sunk] = [12, 5].map((gap) => ({ shape: box(8, 8), x: count + gap }));
    yield [`distance: a box beside ${count} points`, () => distance(near, outline)];
    yield [`contact: a box in ${count} points`, () => contact(sunk, outline)];
    yield [`sweep: a box at ${count} points`, () => sweep(near, -20, 1, outline)];
  }

  for (const size of [64, 4096]) {
    const cells = new Uint8Array(size * size).fill(1, (size * size) / 2);
    const map = new World().add(carom.tilemap({ columns: size, tileWidth: 16, tileHeight: 16, cells }));
    yield [`raycast: 100 px onto ${size} x ${size} tiles`, () => raycast(map, 500, 8 * size - 50, 60, 80)];
    yield [`setTile: in ${size} x ${size} tiles`, (i) => map.setTile(i % 60, 9, (i >> 6) & 1)];
  }
}

export default function run() {
  return Array.from(cases(), ([name, call]) => ({ 'One call': name, µs: microseconds(call) }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(run());
