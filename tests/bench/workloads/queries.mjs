// Rays, picks and single contacts.
import {
  TURN,
  asFloats,
  hexagon,
  list,
  mean,
  polar,
  reachOf,
  rounded,
  scatter,
  sideFor,
} from './scenery.mjs';

const RAY_LENGTH = 300;

function field(between, count) {
  const side = sideFor(count);
  return { side, bodies: scatter(between, count, side, side), moving: 0 };
}

const countHits = (out) => ({ hits: out.filter((id) => id >= 0).length });

/** Gives a test for points that are clear of all bodies, by cells of 4 px. */
function clearOf(bodies, side) {
  const cell = (position) => Math.floor(position / 4) + 8;
  const stride = cell(side) + 8;
  const covered = new Uint8Array(stride * stride);
  for (const { x, y, form } of bodies) {
    const radius = form.corners && Math.hypot(form.corners[0].x, form.corners[0].y);
    const reach = reachOf(radius ? { radius } : form);
    for (let row = cell(y - reach.y - 1); row <= cell(y + reach.y + 1); row++) {
      covered.fill(1, row * stride + cell(x - reach.x - 1), row * stride + cell(x + reach.x + 1) + 1);
    }
  }
  return (x, y) => !covered[cell(y) * stride + cell(x)];
}

/** No ray starts in a body, since libraries differ on what that means. The output is times, or -1. */
export function rays(between, count) {
  const scene = field(between, count);
  const isClear = clearOf(scene.bodies, scene.side);
  const input = new Float64Array(4 * count);
  for (let made = 0; made < count;) {
    const start = [between(0, scene.side), between(0, scene.side)];
    const direction = asFloats(polar(1, between(0, TURN)));
    if (isClear(...start))
      input.set([...start, direction.x * RAY_LENGTH, direction.y * RAY_LENGTH], 4 * made++);
  }
  return {
    job: 'rays',
    scene,
    warm: 3,
    frames: 100,
    out: new Float64Array(count),
    input: () => input,
    check(times) {
      const hits = times.filter((time) => time >= 0);
      return { hits: hits.length, meanDistance: rounded(mean(hits) * RAY_LENGTH, 2) };
    },
  };
}

export function points(between, count) {
  const scene = field(between, count);
  const input = new Float64Array(2 * count).map(() => between(0, scene.side));
  const out = new Int32Array(count);
  return { job: 'points', scene, warm: 3, frames: 100, out, input: () => input, check: countHits };
}

/** A tenth of the bodies take a step each, and after every step a point beside that body is picked. */
export function moveThenPick(between, count) {
  const scene = { ...field(between, count), moving: Math.ceil(count / 10) };
  const input = new Float64Array(4 * scene.moving);
  scene.bodies.slice(0, scene.moving).forEach(({ x, y }, i) => input.set([x, y], 4 * i));
  return {
    job: 'moveThenPick',
    scene,
    warm: 10,
    frames: 200,
    checkAt: 9,
    out: new Int32Array(scene.moving),
    input() {
      for (let i = 0; i < input.length; i++) {
        input[i] = Math.fround(i % 4 < 2 ? input[i] + between(-4, 4) : input[i - 2] + between(-12, 12));
      }
      return input;
    },
    check: countHits,
  };
}

/** The calls go round 256 pairs of overlapping hexagons. The output is the vector that parts each pair. */
export function pair(between, calls) {
  const pairs = list(256, () => {
    const radii = [between(4, 12), between(4, 12)];
    const offset = polar((radii[0] + radii[1]) * between(0.4, 0.85), between(0, TURN));
    const centres = [{ x: 100, y: 100 }, asFloats({ x: 100 + offset.x, y: 100 + offset.y })];
    return centres.map((centre, i) => ({ ...centre, form: hexagon(radii[i], between(0, TURN)) }));
  });
  return {
    job: 'contacts',
    scene: { pairs },
    warm: 10,
    frames: 100,
    out: new Float64Array(2 * calls),
    input: () => calls,
    check: (out) => ({
      meanDepth: rounded(mean(list(calls, (i) => Math.hypot(out[2 * i], out[2 * i + 1]))), 3),
    }),
  };
}
