// Lets the pointer pull a dynamic body about by a drag joint.
/** @import { Body, Joint, World } from 'carom' */
/** @import { GrabOptions, Pointer } from './types.js' */
import { circle, closestPoints, point } from 'carom';
import { SIZE } from './scene.js';

/** How far from a body a press still takes it, in canvas pixels. */
const REACH = 8;
/** The most that a grip speeds a body up, in canvas pixels a frame, each frame. */
const STRENGTH = 12;
/** The grip closes this share of its gap to the pointer each frame, which evens out a throw. */
const FOLLOW = 0.5;

/** The `data` of the pointer's joints. */
export const GRIP = Symbol('grip');

/**
 * The dynamic body nearest to a point, and its own point that is nearest.
 * @param {World} world @param {{ x: number, y: number }} at @param {number} reach @param {GrabOptions['only']} only
 */
function findNearest(world, at, reach, only) {
  const found = world
    .query({ shape: circle(reach), ...at })
    .filter((body) => body.dynamic && (only?.(body) ?? true))
    .map((body) => ({ body, ...closestPoints({ shape: point(), ...at }, body) }))
    .sort((first, second) => first.distance - second.distance)
    .at(0);
  return found && { body: found.body, at: found.distance > 0 ? found.b : at };
}

export function createGrabber() {
  /** @type {Joint | undefined} */
  let grip;

  /** @param {Pointer & { radius: number }} pointer with the radius of a finger
   * @param {World} world @param {GrabOptions} options @returns {Body | undefined} */
  return (pointer, world, { camera = { x: SIZE / 2, y: SIZE / 2 }, dt = 1 / 60, only } = {}) => {
    const { zoom = 1 } = camera;
    /** @param {number} x @param {number} y */
    const toWorld = (x, y) => ({ x: camera.x + (x - SIZE / 2) / zoom, y: camera.y + (y - SIZE / 2) / zoom });

    if (grip && !grip.removed && (pointer.pressed || !pointer.down)) grip.remove();
    const reach = Math.max(REACH, pointer.radius) / zoom;
    const found = pointer.pressed && findNearest(world, toWorld(pointer.startX, pointer.startY), reach, only);
    if (found) {
      const maxForce = (found.body.mass * STRENGTH) / (zoom * dt * dt);
      grip = world.join(found.body, null, { type: 'drag', at: found.at, maxForce, data: GRIP });
    }
    if (!grip || grip.removed) return undefined;

    const [from, to] = [grip.target, toWorld(pointer.x, pointer.y)];
    grip.target = { x: from.x + (to.x - from.x) * FOLLOW, y: from.y + (to.y - from.y) * FOLLOW };
    return grip.a;
  };
}
