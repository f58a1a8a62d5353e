// All that there is between Carom and PixiJS. The `data` of each body is the view that shows it.
import type { BodyOptions, Shape, World } from 'carom';
import type { Container } from 'pixi.js';

/** Adds a body for a view. Destroying the view removes it. */
export function attach(world: World<Container>, view: Container, shape: Shape, options?: BodyOptions) {
  const body = world.add(shape, { ...options, data: view });
  view.once('destroyed', () => body.removed || body.remove());
  return body;
}

/** Takes the steps that are due, and puts each view between the last two places of its body. */
export function advance(world: World<Container>, seconds: number, beforeStep: (dt: number) => void) {
  const fraction = world.advance(seconds, 1 / 60, beforeStep);
  for (const body of world.bodies) {
    const { x, y, angle } = body.at(fraction);
    body.data.updateTransform({ x, y, rotation: angle });
  }
}
