// Seeded scenes of bodies in a cage, as plain data, and ways to build one that should not change what happens in it.
import {
  World,
  box,
  capsule,
  chain,
  circle,
  compound,
  ellipse,
  pixels,
  point,
  polygon,
  rect,
  segment,
} from 'carom';
import { seeded } from '../../../web/runtime/random.js';
import { FRAME, list } from './helpers.mjs';

export const HALF = 100;

function staircase() {
  const data = list(4 * 64, (i) => (((i >> 2) & 7) <= i >> 5 ? 255 : 0));
  return pixels({ width: 8, height: 8, data });
}

/** Each fits in a circle of radius 17 round its origin. */
const SOLID_SHAPES = [
  (size) => circle(size),
  (size, other) => box(2 * size, 2 * other),
  (size, other) => box(2 * size, 2 * other, { radius: 2 }),
  (size) => capsule(size, 3 * size),
  (size, other) => ellipse(size + 3, other),
  (size, other) => polygon([-size, -other, size, 0, -2, size]),
  (size) => polygon([-size, -size, size, -size, size, 0, 0, 0, 0, size, -size, size]),
  (size) =>
    compound([{ shape: circle(4), x: -size }, { shape: box(2 * size, 3) }, { shape: box(5, 9), x: size }]),
  (size) => box(3 * size, 1),
  staircase,
];
const THIN_SHAPES = [
  () => point(),
  (size) => segment(-size, 0, size, 2),
  (size) => chain([-size, -5, 0, 5, size, -5]),
];

const CORNERS = [-HALF, -HALF, HALF, -HALF, HALF, HALF, -HALF, HALF];
const CAGES = [
  () => chain(CORNERS, { loop: true }),
  () =>
    compound(
      [-HALF - 2, HALF].flatMap((at) => [rect(at, -HALF - 2, 2, 2 * HALF + 4), rect(-HALF, at, 2 * HALF, 2)]),
    ),
  () =>
    polygon(
      CORNERS.map((value) => 1.3 * value),
      { holes: [CORNERS] },
    ),
];

/** `options(between)` adds to each body's options. */
export function randomScene(seed, { count, speed, thin = false, options = () => ({}) }) {
  const random = seeded(seed);
  const between = (low, high) => low + (high - low) * random();
  const any = (choices) => choices[Math.floor(between(0, choices.length))];
  const places = list(25, (i) => [random(), i]).sort(([a], [b]) => a - b);
  const bodies = places.slice(0, count).map(([, place]) => ({
    shape: any(thin ? [...SOLID_SHAPES, ...THIN_SHAPES] : SOLID_SHAPES)(between(5, 10), between(4, 10)),
    x: 38 * ((place % 5) - 2) + between(-1, 1),
    y: 38 * (Math.floor(place / 5) - 2) + between(-1, 1),
    angle: between(0, 7),
    vx: between(-speed, speed),
    vy: between(-speed, speed),
    spin: between(-speed, speed) / 20,
    rotates: random() < 0.8,
    mass: 10 ** between(-0.5, 0.5),
    ...options(between),
  }));
  return { cage: any(CAGES)(), bodies };
}

/**
 * Builds a scene: with `gravity`, in a cage that turns at `spin`, all on a deck with the velocity `deck`, `mirrored`,
 * added in `reverse`, or with `dt` as the length of a frame.
 */
export function build(
  scene,
  { gravity = 0, spin = 0, deck = [0, 0], mirrored = false, reverse = false, dt = FRAME } = {},
) {
  const [rate, side] = [FRAME / dt, mirrored ? -1 : 1];
  const world = new World({ gravity: { y: gravity * rate * rate } });
  const cage = world.add(scene.cage, { kinematic: true, vx: deck[0], vy: deck[1], spin, flipX: mirrored });
  const add = (body) =>
    world.add(body.shape, {
      ...body,
      dynamic: true,
      flipX: mirrored,
      x: side * body.x,
      angle: side * body.angle,
      vx: side * body.vx * rate + deck[0],
      vy: body.vy * rate + deck[1],
      spin: side * body.spin * rate,
    });
  const bodies = reverse ? scene.bodies.toReversed().map(add).reverse() : scene.bodies.map(add);
  return {
    world,
    cage,
    bodies,
    step: () => world.step(dt),
    /** As they would be in the plain scene. */
    poses: () => bodies.flatMap(({ x, y, angle }) => [side * (x - cage.x), y - cage.y, 10 * side * angle]),
  };
}
