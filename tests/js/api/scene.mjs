// A world with one body of each sort that the tests of refusals need.
import { World, circle, pixels, tilemap } from 'carom';
import { image } from './helpers.mjs';

export const disc = circle(2);
export const grid = { columns: 2, tileWidth: 8, tileHeight: 8, cells: [1, 0, 0, 1] };

export function scene() {
  const world = new World();
  const [gone, child] = [world.add(disc), world.add(disc, { y: 99 })];
  const body = world.add(disc, { x: -50, dynamic: true, life: 9 });
  child.parent = world.add(disc, { y: 99 });
  const [map, sprite] = [world.add(tilemap(grid)), world.add(pixels(image('##')), { x: 50 })];
  gone.remove();
  return { world, body, child, map, sprite, gone, foreign: new World().add(disc) };
}
