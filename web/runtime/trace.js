// Notes the moves, rays and sweeps of one frame for the overlays, so that a scene needs no code for them.
/** @import { Hit, Placed, World } from 'carom' */
import * as carom from 'carom';
import { toPlaced } from './pen.js';

/** @typedef {{ x: number, y: number, dx: number, dy: number, hits: Hit[], placed?: Placed, mover?: Placed }} Cast */

const MAX_CASTS = 1000;

/** @type {Cast[] | undefined} */
let casts;

/** Where a placed shape or body is now, free of its parents. @param {Placed} placed */
function poseOf(placed) {
  const { x, y } = carom.toGlobal(placed, 0, 0);
  const [across, down] = [carom.toGlobal(placed, 1, 0), carom.toGlobal(placed, 0, 1)];
  const [downX, downY] = [down.x - x, down.y - y];
  const flipX = (across.x - x) * downY < (across.y - y) * downX;
  return {
    shape: toPlaced(placed).shape,
    x,
    y,
    angle: Math.atan2(-downX, downY),
    scale: Math.hypot(downX, downY),
    flipX,
  };
}

/** @param {Placed} placed @param {number} dx @param {number} dy */
function describeSweep(placed, dx, dy) {
  const pose = poseOf(placed);
  return { x: pose.x, y: pose.y, dx, dy, placed: pose, mover: placed };
}

/** Copies, since a scene may use one `out` object for every call.
 * @param {Hit | Hit[] | { hits: Hit[] } | null | undefined} result */
function hitsOf(result) {
  const hits = result ? ('hits' in result ? result.hits : [result].flat()) : [];
  return hits.map((hit) => ({ ...hit, point: { ...hit.point }, normal: { ...hit.normal } }));
}

/**
 * @param {Function} call
 * @param {(self: any, args: any[]) => Omit<Cast, 'hits'>} describe
 */
function traced(call, describe) {
  /** @this {unknown} @param {unknown[]} args */
  return function (...args) {
    if (!casts || casts.length >= MAX_CASTS) return call.apply(this, args);
    const cast = describe(this, args);
    const result = call.apply(this, args);
    casts.push({ ...cast, hits: hitsOf(result) });
    return result;
  };
}

/** @type {Parameters<typeof traced>[1]} */
const ofWorldRay = (_, [x, y, dx, dy]) => ({ x, y, dx, dy });
/** @type {Parameters<typeof traced>[1]} */
const ofSweep = (_, [placed, dx, dy]) => describeSweep(placed, dx, dy);

/** The library as scenes import it. */
export const tracedCarom = {
  ...carom,
  raycast: traced(carom.raycast, (_, [, x, y, dx, dy]) => ({ x, y, dx, dy })),
  sweep: traced(carom.sweep, ofSweep),
};

/** @type {[object, string, Parameters<typeof traced>[1]][]} */
const METHODS = [
  [carom.World.prototype, 'raycast', ofWorldRay],
  [carom.World.prototype, 'raycastAll', ofWorldRay],
  [carom.World.prototype, 'sweep', ofSweep],
  [carom.World.prototype, 'sweepAll', ofSweep],
  [carom.Body.prototype, 'move', (body, [dx, dy]) => describeSweep(body, dx, dy)],
  [carom.Body.prototype, 'shove', (body, [dx, dy]) => describeSweep(body, dx, dy)],
];

/**
 * Runs `work` and returns its casts, with the travel of each dynamic body. The library's methods are
 * wrapped only meanwhile.
 * @param {() => void} work
 * @param {World | undefined} world
 * @returns {Cast[]}
 */
export function trace(work, world) {
  const dynamicBodies = () => world?.bodies.filter((body) => body.dynamic).slice(0, MAX_CASTS) ?? [];
  const starts = new Map(dynamicBodies().map((body) => [body, { x: body.x, y: body.y }]));
  const restorers = METHODS.map(([owner, name, describe]) => {
    const method = Reflect.get(owner, name);
    Reflect.set(owner, name, traced(method, describe));
    return () => Reflect.set(owner, name, method);
  });
  casts = [];
  try {
    work();
    for (const body of dynamicBodies()) {
      const { x, y } = starts.get(body) ?? body;
      casts.push({ x, y, dx: body.x - x, dy: body.y - y, hits: [] });
    }
    return casts;
  } finally {
    casts = undefined;
    for (const restore of restorers) restore();
  }
}
