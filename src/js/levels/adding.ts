// Adds all of a level's bodies or none, at a cost that does not depend on the size of the world.
import { point, World, type Body, type BodyOptions, type Shape } from 'carom';
import { CHECK_ROOM, type InternalWorld } from '../base/internal';

export type Plan = [Shape, BodyOptions];

/** Removing bodies again would change the world's hash, so all that can be refused is tried beforehand. */
export function addBodies(world: World, plans: readonly Plan[]): Body[] {
  (world as World & InternalWorld)[CHECK_ROOM](plans.length, rehearse(world, plans));
  const added: Body[] = [];
  try {
    for (const plan of plans) added.push(world.add(...plan));
    return added;
  } catch (error) {
    // Only memory can have run out.
    for (const body of added.reverse()) body.remove();
    throw error;
  }
}

/** Adds the bodies to an empty world, and gives the names of the layers that they use. */
function rehearse(world: World, plans: readonly Plan[]): string[] {
  const scratch = new World();
  const standIns = new Map<Body, Body>();
  function standIn(parent: Body | null | undefined): Body | null | undefined {
    if (parent == null) return parent;
    // The world itself refuses any other value, and says best what is wrong with it.
    if (parent.removed !== false || world.bodyAt(parent.index) !== parent) world.add(point(), { parent });
    if (!standIns.has(parent)) {
      standIns.set(
        parent,
        scratch.add(parent.shape, { scale: parent.scale, parent: standIn(parent.parent) }),
      );
    }
    return standIns.get(parent);
  }
  try {
    const layers = new Set<string>();
    for (const [shape, options] of plans) {
      scratch.add(shape, { ...options, parent: standIn(options.parent) });
      for (const name of [options.layer ?? [], options.collidesWith ?? []].flat()) layers.add(name);
    }
    return [...layers];
  } finally {
    scratch.dispose();
  }
}
