// Polygon pairs against JSTS, which shares no code or method with Carom.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { containsPoint, distance, overlaps, polygon } from 'carom';
import SimplePointInAreaLocator from 'jsts/org/locationtech/jts/algorithm/locate/SimplePointInAreaLocator.js';
import Coordinate from 'jsts/org/locationtech/jts/geom/Coordinate.js';
import GeometryFactory from 'jsts/org/locationtech/jts/geom/GeometryFactory.js';
import Location from 'jsts/org/locationtech/jts/geom/Location.js';
import DistanceOp from 'jsts/org/locationtech/jts/operation/distance/DistanceOp.js';
import RelateOp from 'jsts/org/locationtech/jts/operation/relate/RelateOp.js';
import IsValidOp from 'jsts/org/locationtech/jts/operation/valid/IsValidOp.js';
import { seeded } from '../../web/runtime/random.js';

const PAIRS = process.env.CAROM_LONG ? 2_000_000 : 100_000;
const POOL = 200;
const random = seeded(Number(process.env.CAROM_SEED ?? 1));
const between = (low, high) => low + (high - low) * random();
const factory = new GeometryFactory();

function ring(count, least, most, x, y, round) {
  const points = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.9 * random())) / count;
    const radius = between(least, most);
    return [round(x + radius * Math.cos(angle)), round(y + radius * Math.sin(angle))];
  });
  return random() < 0.5 ? points : points.reverse();
}

const toRing = (points) =>
  factory.createLinearRing([...points, points[0]].map(([x, y]) => new Coordinate(x, y)));

/** A star, perhaps with a hole. Whatever JSTS calls valid, Carom must accept. */
function randomPolygon(size, round) {
  for (;;) {
    const [x, y] = [between(-1.5, 1.5) * size, between(-1.5, 1.5) * size];
    const outline = ring(Math.floor(between(3, 10)), 0.3 * size, size, x, y, round);
    const holes = random() < 0.3 ? [ring(4, 0.1 * size, 0.5 * size, x, y, round)] : [];
    const theirs = factory.createPolygon(toRing(outline), holes.map(toRing));
    if (new IsValidOp(theirs).isValid()) return { theirs, ours: polygon(outline, { holes }), outline, holes };
  }
}

function compare(a, b, size, tally) {
  const gap = DistanceOp.distance(a.theirs, b.theirs);
  const insidesMeet = gap === 0 && RelateOp.relate(a.theirs, b.theirs).get(0, 0) >= 0;
  const [x, y] = b.outline[0];
  const holds = SimplePointInAreaLocator.locate(new Coordinate(x, y), a.theirs) !== Location.EXTERIOR;
  const ours = distance(a.ours, b.ours);
  const agrees =
    overlaps(a.ours, b.ours) === insidesMeet &&
    (insidesMeet ? ours < 0 : Math.abs(ours - gap) <= (gap === 0 ? 0 : 1e-12 * size)) &&
    containsPoint(a.ours, x, y) === holds;
  if (!agrees)
    assert.fail(
      JSON.stringify({ gap, insidesMeet, holds, ours, a: [a.outline, a.holes], b: [b.outline, b.holes] }),
    );
  tally[insidesMeet ? 'overlapping' : gap === 0 ? 'touching' : 'apart']++;
}

test(`JSTS agrees on overlap, distance and containment for ${PAIRS} polygon pairs`, (t) => {
  const tally = { apart: 0, touching: 0, overlapping: 0 };
  for (let batch = 0; batch < PAIRS / (10 * POOL); batch++) {
    // Small whole numbers make for many exact touches.
    const [size, round] = batch % 2 ? [5, Math.round] : [10 ** between(-2, 5), Number];
    const pool = Array.from({ length: POOL }, () => randomPolygon(size, round));
    for (let i = 0; i < POOL; i++)
      for (let step = 1; step <= 10; step++) compare(pool[i], pool[(i + step) % POOL], size, tally);
  }
  t.diagnostic(JSON.stringify(tally));
  assert.ok(tally.touching > PAIRS / 100 && tally.overlapping > PAIRS / 10, JSON.stringify(tally));
});
