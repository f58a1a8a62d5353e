// Checks the events of random frames against plain distance tests in many small substeps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, capsule, circle, distance, ellipse, polygon, rect, segment, tilemap } from 'carom';
import { list } from '../dynamics/helpers.mjs';
import { seeds } from '../seeds.mjs';

const SUBSTEPS = 200;
/** Nearer to touching than this, in pixels, either answer will do. */
const DOUBT = 0.03;
const CELLS = [1, 0, 2, 3, 4, 0];
const CELL = rect(0, 0, 12, 12);

function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (low, high) =>
    low + ((high - low) * ((state = Math.imul(state, 1664525) + 1013904223) >>> 0)) / 2 ** 32;
}

function anyShape(random) {
  const [a, b] = [random(2, 30), random(2, 12)];
  const shapes = [
    circle(b),
    box(a, b),
    capsule(a, b),
    ellipse(a / 2, b),
    segment(0, 0, a, b),
    polygon([0, 0, a, 0, 5, b]),
  ];
  return shapes[Math.floor(random(0, shapes.length))];
}

/** Solids ignore each other, so that each body keeps to a path that is known. */
function makeScene(random) {
  const world = new World();
  const far = random(0, 1) < 0.2 ? 1e7 : 0;
  const place = () => ({
    x: far + random(-40, 40),
    y: random(-40, 40),
    angle: random(0, 1) < 0.5 ? 0 : random(-3, 3),
  });
  const roots = list(6, (i) =>
    world.add(anyShape(random), { ...place(), sensor: i % 2 > 0, dynamic: i < 2, rotates: i < 2 }),
  );
  const map = tilemap({ columns: 3, tileWidth: 12, tileHeight: 12, cells: CELLS });
  roots.push(world.add(map, { ...place(), sensor: true, perTile: true }));
  for (const parent of [roots[0], roots[2]]) world.add(anyShape(random), { parent, x: 15, sensor: true });
  for (const a of roots) for (const b of roots) if (a !== b && !a.sensor && !b.sensor) a.ignore(b);
  return { world, roots };
}

function moveAll(roots, random) {
  for (const body of roots.toSorted(() => random(-1, 1))) {
    const [dx, dy] = [random(-50, 50) - (body.x - roots[0].x) / 2, random(-50, 50) - body.y / 2];
    const turn = random(0, 1) < 0.5 ? 0 : random(-2, 2);
    if (body.dynamic) Object.assign(body, { vx: dx, vy: dy, spin: turn });
    else if (random(0, 1) < 0.2) continue;
    else if (turn || body.perTile) body.shove(dx, dy, turn);
    else body.move(dx, dy);
  }
}

function cellOf({ x, y, angle }, cell) {
  const [u, v, cos, sin] = [12 * (cell % 3), 12 * Math.floor(cell / 3), Math.cos(angle), Math.sin(angle)];
  return { shape: CELL, x: x + u * cos - v * sin, y: y + u * sin + v * cos, angle };
}

/** The runs of substeps in which the distance is below `limit`, but for one that goes on from the last frame. */
const dips = (gaps, limit) => gaps.filter((gap, i) => i > 0 && gap < limit && gaps[i - 1] >= limit).length;

/** The passes that are beyond doubt: from clearly outside to clearly inside. */
function surePasses(gaps) {
  const sides = gaps.filter((gap) => Math.abs(gap) > DOUBT);
  return dips(sides, 0);
}

function checkPair(events, gaps, label) {
  const enters = events.filter(({ type }) => type === 'enter').length;
  const stride = Math.max(...gaps.slice(1).map((gap, i) => Math.abs(gap - gaps[i])));
  assert.ok(enters >= surePasses(gaps), `${label}: a pass was missed`);
  // A pass may fall between substeps, but only where the distance is least, and small.
  const lows = gaps.filter((gap, i) => gap < stride + DOUBT && !(gaps[i - 1] < gap) && !(gaps[i + 1] < gap));
  assert.ok(enters <= lows.length, `${label}: ${enters} enters in ${lows.length} approaches`);
  for (const { time } of events) {
    const gap = gaps[Math.round(time * SUBSTEPS)];
    assert.ok(Math.abs(gap) <= stride + DOUBT, `${label}: an event at a distance of ${gap}`);
  }
  return enters;
}

test('random scenes give the enters and leaves that small substeps find, at their times', () => {
  let enters = 0;
  for (const seed of seeds(20, 2)) {
    const random = randomFrom(seed);
    const { world, roots } = makeScene(random);
    world.step(0);
    for (let frame = 0; frame < 4; frame++) {
      moveAll(roots, random);
      const events = world.step(1);
      const { bodies } = world;
      const paths = bodies.map((body) => list(SUBSTEPS + 1, (i) => body.at(i / SUBSTEPS)));
      for (const a of bodies.filter(({ sensor }) => sensor)) {
        for (const b of bodies) {
          const senses = a.perTile || !b.sensor || (a.index < b.index && !b.perTile);
          if (!senses || (a.parent ?? a) === (b.parent ?? b)) continue;
          for (const cell of a.perTile ? [0, 2, 3, 4] : [-1]) {
            const own = events.filter(
              (event) => event.a === a && event.b === b && event.tile?.id === CELLS[cell],
            );
            const gaps = paths[a.index].map((at, i) =>
              distance(cell < 0 ? at : cellOf(at, cell), paths[b.index][i]),
            );
            enters += checkPair(own, gaps, `seed ${seed}, frame ${frame}, bodies ${a.index} and ${b.index}`);
          }
        }
      }
    }
  }
  assert.ok(enters > 300, `only ${enters} enters`);
});

/** A room of all that can touch: toys with a few joints, a mixer, a lift and a walker. */
function makeRoom(random) {
  const world = new World({ gravity: { y: 980 } });
  const cells = list(60, (i) => +(i >= 50 || i % 10 === 0 || i % 10 === 9));
  world.add(tilemap({ columns: 10, tileWidth: 24, tileHeight: 24, cells }));
  const add = (shape, options) => world.add(shape, { reportTouches: true, ...options });
  add(box(50, 4), { x: 170, y: 80, kinematic: true, spin: 2 });
  const lift = add(box(40, 6), { x: 70, y: 70, oneWay: random(0, 1) < 0.5 });
  const walker = add(capsule(8, 14), { x: 70, y: 50, platformer: true });
  const toys = list(10, (i) =>
    add(anyShape(random), { x: random(50, 190), y: -30 * i, dynamic: true, rotates: i > 2 }),
  );
  for (const type of ['hinge', 'rope']) world.join(toys.pop(), toys.at(-1), { type });
  function play(frame) {
    lift.shove(Math.cos(frame / 20), Math.cos(frame / 9));
    walker.move(2 * Math.sin(frame / 7), 3);
    if (frame % 25 === 0) toys[frame % 8].ignore(toys[(frame + 3) % 8], frame % 50 === 0);
    return world.step(1 / 60);
  }
  return { world, play };
}

test('the touches that are open are the contacts of each body, and a rollback gives the same events', () => {
  const told = (events) => events.map(({ type, a, b, time }) => [type, a.index, b.index, time]);
  for (const seed of seeds(4, 2)) {
    const { world, play } = makeRoom(randomFrom(seed));
    const open = new Set();
    for (let frame = 0; frame < 200; frame++) {
      const saved = world.save({ light: true });
      const events = told(play(frame));
      if (frame % 5 === 0) {
        world.restore(saved);
        assert.deepEqual(told(play(frame)), events, `seed ${seed}, frame ${frame}`);
      }
      for (const [type, a, b] of events) {
        if (type === 'touch') assert.ok(!open.has(`${a} ${b}`) && open.add(`${a} ${b}`));
        if (type === 'untouch') assert.ok(open.delete(`${a} ${b}`));
      }
      const contacts = world.bodies
        .slice(1)
        .flatMap((a) => a.contacts.map(({ body }) => `${a.index} ${body.index}`));
      assert.deepEqual(new Set(contacts), open, `seed ${seed}, frame ${frame}`);
    }
    assert.ok(open.size > 10);
  }
});
