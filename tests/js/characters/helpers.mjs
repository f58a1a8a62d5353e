import { box, capsule, circle, compound, ellipse, polygon } from 'carom';

export {
  FRAME,
  GRAVITY,
  TURNING,
  assertNear,
  falling,
  grounded,
  list,
  ofType,
  run,
} from '../dynamics/helpers.mjs';

/** One frame of a character that keeps its own speed of fall. */
export function walk(body, dx = 0) {
  const result = body.move(dx, (body.vy += 0.4));
  if (body.vy > 0 ? body.onFloor : body.onCeiling) body.vy = 0;
  return result;
}

/** All are 12 wide and 20 high, about their origin. */
export const FIGURES = Object.entries({
  box: box(12, 20),
  capsule: capsule(12, 20),
  ellipse: ellipse(6, 10),
  hexagon: polygon([-3, -10, 3, -10, 6, 0, 3, 10, -3, 10, -6, 0]),
  snowman: compound([
    { shape: circle(6), y: 4 },
    { shape: circle(5), y: -5 },
  ]),
});

/** Gives numbers between two bounds. */
export function randomFrom(seed) {
  let state = (seed * 48271 + 11) % 2147483647;
  return (low, high) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
}
