// Scenes as Carom worlds. A body's index is its place in the scene.
import { World, box, circle, polygon, tilemap } from '../../../build/web/dist/carom.mjs';

const shapes = new WeakMap();

export function shapeOf(form) {
  if (!shapes.has(form)) {
    const { radius, corners, width, height } = form;
    shapes.set(form, radius ? circle(radius) : corners ? polygon(corners) : box(width, height));
  }
  return shapes.get(form);
}

export function worldOf(scene, optionsOf = () => {}, settings = {}) {
  const world = new World(settings);
  const bodies = scene.bodies.map((body) =>
    world.add(shapeOf(body.form), { x: body.x, y: body.y, ...optionsOf(body) }),
  );
  return { world, bodies, indices: Int32Array.from(bodies, ({ index }) => index) };
}

export function mazeOf(scene) {
  const made = worldOf(scene, () => ({ collidesWith: ['wall'] }));
  const { columns, size, cells } = scene.tiles;
  made.world.add(tilemap({ columns, tileWidth: size, tileHeight: size, cells }), { layer: 'wall' });
  return made;
}
