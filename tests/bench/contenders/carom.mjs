// Carom, through world.bulk wherever that applies.
import { compound, contact } from '../../../build/web/dist/carom.mjs';
import { space } from './carom-plain.mjs';
import { levelOf, shapeOf, worldOf } from './carom-scenes.mjs';
import { churnBy, contactsBy, moveThenPickBy } from './jobs.mjs';

export function overlaps(scene) {
  const { world, indices } = worldOf(scene);
  const moving = indices.subarray(0, scene.moving);
  return {
    frame(xy, out) {
      world.bulk.setPositions(moving, xy);
      return world.bulk.pairs(out);
    },
  };
}

export const churn = churnBy((scene) => {
  const { world, bodies } = worldOf(scene);
  return {
    // The new body takes the index that has just been freed.
    replace(id, { x, y, form }) {
      bodies[id].remove();
      bodies[id] = world.add(shapeOf(form), { x, y });
    },
    pairs: (out) => world.bulk.pairs(out),
  };
});

export const moveThenPick = moveThenPickBy(space);

export function points(scene) {
  const { world } = worldOf(scene);
  return { frame: (xy, out) => world.bulk.pick(xy, out) };
}

export function rays(scene) {
  const { world } = worldOf(scene);
  return { frame: (input, out) => world.bulk.raycast(input, out) };
}

export function movers(scene, options) {
  const { world, indices } = levelOf(scene, options);
  return {
    frame(steps, xy) {
      world.bulk.move(indices, steps);
      world.bulk.getPositions(indices, xy);
    },
  };
}

export const platformers = (scene) => movers(scene, { platformer: true });

export function balls(scene) {
  const { gravity, bounce, dt } = scene;
  const optionsOf = ({ velocity }) => ({
    dynamic: true,
    canSleep: false,
    bounce,
    vx: velocity.x,
    vy: velocity.y,
  });
  const { world, bodies, indices } = worldOf(scene, optionsOf, { gravity: { x: 0, y: gravity } });
  for (const { x, y, form } of scene.walls) world.add(shapeOf(form), { x, y });
  return {
    frame(input, xy) {
      world.step(dt);
      world.bulk.getPositions(indices, xy);
    },
    velocities: () => bodies.map(({ vx, vy }) => ({ x: vx, y: vy })),
  };
}

export function rigid(scene) {
  const { gravity, dt, walls, hinges, spin, canSleep } = scene;
  const material = { friction: 0.6 };
  const optionsOf = ({ angle, vx, fixed }) => ({
    ...material,
    angle,
    vx,
    dynamic: !fixed,
    rotates: true,
    canSleep,
  });
  const { world, bodies, indices } = worldOf(scene, optionsOf, { gravity: { x: 0, y: gravity } });
  for (const { a, b, x, y } of hinges) world.join(bodies[a], bodies[b], { type: 'hinge', at: { x, y } });
  const parts = walls.map(({ x, y, form }) => ({ shape: shapeOf(form), x, y }));
  if (parts.length) world.add(compound(parts), { ...material, kinematic: !!spin, spin });
  return {
    frame(input, poses) {
      world.step(dt);
      if (!canSleep) world.bulk.getPoses(indices, poses);
    },
    awake: () => bodies.filter(({ asleep }) => !asleep).length,
  };
}

const found = { normal: { x: 0, y: 0 }, point: { x: 0, y: 0 }, depth: 0 };
const parting = { x: 0.5, y: 0.5 };

export const contacts = contactsBy(
  ({ x, y, form }) => ({ shape: shapeOf(form), x, y }),
  (a, b) => {
    const { normal, depth } = contact(a, b, found);
    parting.x = normal.x * depth;
    parting.y = normal.y * depth;
    return parting;
  },
);
