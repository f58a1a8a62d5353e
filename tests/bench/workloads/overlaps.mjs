// Bodies are put in new places, and then all overlapping pairs are asked for.
import { TURN, areaFor, list, mixedForm, polar, scatter, sideFor } from './scenery.mjs';

/** A count and a hash that do not depend on the order of the pairs. */
function checkPairs(out, pairs) {
  let hash = 0;
  for (let i = 0; i < pairs; i++) hash = (hash + (out[2 * i] + 1) * (out[2 * i + 1] + 1)) % 65521;
  return { pairs, hash };
}

/** The first `moving` bodies drift at up to 2 px a frame within `room`, which `place` may then shift. */
function drifting(between, bodies, room, { moving = bodies.length, place = (position) => position } = {}) {
  const starts = bodies.slice(0, moving).flatMap(({ x, y }) => [x, y]);
  const speeds = list(moving, () => {
    const angle = between(0, TURN);
    return Object.values(polar(between(0, 2), angle));
  }).flat();
  const xy = new Float64Array(2 * moving);
  return {
    job: 'overlaps',
    scene: {
      bodies: bodies.map(({ x, y, form }, i) => ({ x: place(x, 2 * i), y: place(y, 2 * i + 1), form })),
      moving,
    },
    warm: 10,
    frames: 200,
    checkAt: 9,
    out: new Int32Array(8 * bodies.length + 64),
    input(frame) {
      for (let i = 0; i < xy.length; i++) {
        const side = room[i % 2];
        const unfolded = Math.abs(starts[i] + speeds[i] * (frame + 1)) % (2 * side);
        xy[i] = place(Math.fround(side - Math.abs(unfolded - side)), i);
      }
      return xy;
    },
    check: checkPairs,
  };
}

function inSquare(between, count, side, options, formOf) {
  return drifting(between, scatter(between, count, side, side, formOf), [side, side], options);
}

export const swarm = (between, count) => inSquare(between, count, sideFor(count));

export const still = (between, count) =>
  inSquare(between, count, sideFor(count), { moving: Math.min(count, 100) });

export function sharedForms(between, count) {
  const forms = list(300, (index) => mixedForm(between, index));
  const work = inSquare(between, count, sideFor(count), {}, (index) => forms[index % forms.length]);
  return { ...work, warm: 3, checkAt: 2, frames: Math.min(200, 2e7 / count) };
}

/** Sixteen clusters on a grid. `round` limits the precision of their positions. */
export const clusters = (gap, round) => (between, count) => {
  const place = (position, i) => round(position + gap * (((i >> 1) >> (i % 2 ? 2 : 0)) & 3));
  return inSquare(between, count, sideFor(count / 16), { place });
};

/** Each tenfold step in size has a tenth as many bodies: from 1 px or so across to 1,000. */
export function sizes(between, count) {
  const scaleOf = (index) => [1000, 100, 10, 1].find((scale) => index % scale === 0) / 16;
  const formOf = (index) => mixedForm(between, index, scaleOf(index));
  return inSquare(between, count, Math.ceil(Math.sqrt(count) * 64), {}, formOf);
}

export function thin(between, count) {
  const room = [Math.ceil(areaFor(count) / 64), 64];
  return drifting(between, scatter(between, count, ...room), room);
}

/** Each frame the oldest twentieth of the bodies is replaced. */
export function churn(between, count) {
  const side = sideFor(count);
  const bodies = scatter(between, count, side, side);
  const batch = Math.ceil(count / 20);
  return {
    job: 'churn',
    scene: { bodies, moving: 0 },
    warm: 10,
    frames: 200,
    checkAt: 9,
    out: new Int32Array(8 * count + 64),
    input: (frame) =>
      list(batch, (i) => {
        const id = (frame * batch + i) % count;
        return { id, x: between(0, side), y: between(0, side), form: bodies[id].form };
      }),
    check: checkPairs,
  };
}
