import assert from 'node:assert/strict';
import { World, distance, rect } from 'carom';

export const FRAME = 1 / 60;
export const GRAVITY = 980;
export const TURNING = { dynamic: true, rotates: true };

export const list = (length, make) => Array.from({ length }, (_, i) => make(i));

/** Takes steps of one frame, and gives all of their events. */
export function run(world, steps, beforeStep) {
  return list(steps, (i) => {
    beforeStep?.(i);
    return world.step(FRAME);
  }).flat();
}

export const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** For numbers, or lists of them. */
export function assertNear(actual, expected, error = 1e-6, label = '') {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const isNear =
    got.length === wanted.length && got.every((value, i) => Math.abs(value - wanted[i]) <= error);
  assert.ok(isNear, `${label} got ${got}, expected ${wanted} within ${error}`);
}

/** An empty world with gravity. */
export const falling = () => new World({ gravity: { y: GRAVITY } });

/** A world with gravity, and a floor whose top is at y = 0. */
export function grounded(floorOptions) {
  const world = falling();
  world.add(rect(-5000, 0, 10000, 32), floorOptions);
  return world;
}

/** Kinetic and potential, of dynamic bodies. */
export function energyOf(world) {
  const { gravity } = world;
  const ofBody = ({ mass, vx, vy, spin, inertia, rotates, centerOfMass: { x, y } }) =>
    (mass * (vx * vx + vy * vy) + (rotates ? inertia * spin * spin : 0)) / 2 -
    mass * (gravity.x * x + gravity.y * y);
  return world.bodies.reduce((sum, body) => sum + (body.dynamic ? ofBody(body) : 0), 0);
}

export function deepestOverlap(world) {
  const pairs = world.pairs().filter(([a, b]) => a.dynamic || b.dynamic);
  return Math.max(0, ...pairs.map(([a, b]) => -distance(a, b)));
}
