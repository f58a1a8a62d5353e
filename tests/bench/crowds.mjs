// What crowds of characters cost. Times are medians, through the public API.
import { World, circle, compound, rect } from '../../build/web/dist/carom.mjs';

const disc = circle(8);

function medianOf(rounds, timed, prepare = () => {}) {
  const times = Array.from({ length: rounds }, () => {
    const prepared = prepare();
    const start = performance.now();
    timed(prepared);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[rounds >> 1].toFixed(2);
}

function gathering(count, pushable) {
  const world = new World();
  const side = Math.ceil(Math.sqrt(count));
  const placeOf = (cell, i) => 24 * (cell - side / 2) + ((i * 0.618) % 1) * 4;
  const crowd = Array.from({ length: count }, (_, i) =>
    world.add(disc, { x: placeOf(i % side, i), y: placeOf(Math.floor(i / side), i * i), pushable }),
  );
  const frame = () => {
    for (const body of crowd) {
      const share = -1.5 / Math.max(Math.hypot(body.x, body.y), 1.5);
      body.move(body.x * share, body.y * share);
    }
    world.step(1 / 60);
  };
  for (let i = 0; i < 150; i++) frame();
  return medianOf(101, frame);
}

function spawning(count, pushable) {
  const spawn = () => {
    const world = new World();
    return Array.from({ length: count }, () => world.add(disc, { pushable }));
  };
  return medianOf(31, (crowd) => crowd.forEach((body) => body.move(1, 0.3)), spawn);
}

function lifting(count, speed) {
  const world = new World({ gravity: { y: 980 } });
  const lift = world.add(
    compound([rect(-110, 0, 220, 10), rect(-110, -900, 10, 900), rect(100, -900, 10, 900)]),
  );
  for (let i = 0; i < count; i++)
    world.add(disc, {
      x: 17 * (i % 11) - 88 + (i % 3),
      y: -10 - 17 * Math.floor(i / 11),
      dynamic: true,
      canSleep: false,
    });
  const frame = () => {
    if (speed) lift.shove(0, -speed);
    world.step(1 / 60);
  };
  for (let i = 0; i < 200; i++) frame();
  return medianOf(101, frame);
}

const SCENES = {
  'walk to one point': (count) => gathering(count, false),
  'the same, pushable': (count) => gathering(count, true),
  'put on one spot': (count) => spawning(count, false),
  'put on one spot, pushable': (count) => spawning(count, true),
  'loose, in a lift at rest': (count) => lifting(count, 0),
  'loose, in a lift that is shoved': (count) => lifting(count, 1.3),
};

export default () =>
  Object.entries(SCENES).map(([Discs, time]) => ({ Discs, '100, ms': time(100), '400, ms': time(400) }));
