// Carom as a small game would call it: one body at a time, with no typed arrays.
import { levelOf, worldOf } from './carom-scenes.mjs';
import { overlapsBy, pointsBy, raysBy } from './jobs.mjs';

export function space(scene) {
  const { world, bodies } = worldOf(scene);
  return {
    place(id, x, y) {
      bodies[id].x = x;
      bodies[id].y = y;
    },
    pairs(out) {
      const pairs = world.pairs();
      for (let i = 0; i < pairs.length; i++) {
        out[2 * i] = pairs[i][0].index;
        out[2 * i + 1] = pairs[i][1].index;
      }
      return pairs.length;
    },
    pick: (x, y) => world.pick(x, y)[0]?.index ?? -1,
    ray: (x, y, dx, dy) => world.raycast(x, y, dx, dy)?.time ?? -1,
  };
}

export const overlaps = overlapsBy(space);
export const points = pointsBy(space);
export const rays = raysBy(space);

export function movers(scene, options) {
  const { bodies } = levelOf(scene, options);
  return {
    frame(steps, xy) {
      for (let i = 0; i < bodies.length; i++) {
        const { x, y } = bodies[i].move(steps[2 * i], steps[2 * i + 1]);
        xy[2 * i] = x;
        xy[2 * i + 1] = y;
      }
    },
  };
}

export const platformers = (scene) => movers(scene, { platformer: true });
