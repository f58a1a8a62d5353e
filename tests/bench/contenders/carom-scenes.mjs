// Scenes as Carom worlds. A body's index is its place in the scene.
import { World, box, capsule, circle, polygon, tilemap } from '../../../build/web/dist/carom.mjs';

const shapes = new WeakMap();

export function shapeOf(form) {
  if (!shapes.has(form)) {
    const { radius, corners, width, height, isCapsule } = form;
    const sized = isCapsule ? capsule : box;
    shapes.set(form, radius ? circle(radius) : corners ? polygon(corners) : sized(width, height));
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

export function levelOf(scene, options) {
  const made = worldOf(scene, () => ({ collidesWith: ['wall'], ...options }));
  const { columns, size, cells, corners = {} } = scene.tiles;
  const tiles = Object.fromEntries(Object.entries(corners).map(([id, own]) => [id, { shape: polygon(own) }]));
  made.world.add(tilemap({ columns, tileWidth: size, tileHeight: size, cells, tiles }), { layer: 'wall' });
  return made;
}
