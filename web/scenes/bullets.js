/** @import { Body } from 'carom' */
/** @import { Paint } from '../runtime/types.js' */
import { World, box, circle, segment } from 'carom';
import { defineScene } from '../runtime/scene.js';

const GUN = { x: 30, y: 250 };
const [WALL, FLOOR] = [290, 370];
const SPEEDS = {
  600: 600,
  '6,000': 6e3,
  '60,000': 6e4,
  'a million': 1e6,
  'a billion': 1e9,
};
const MOST_BULLETS = 30;
const LOOSE = { dynamic: true, rotates: true };

/** @type {Record<string, Paint>} */
const PAINTS = {
  wall: { stroke: 'ink', width: 0.75 },
  vane: { stroke: 'violet', width: 2 },
  can: { fill: 'red', fillAlpha: 0.3, stroke: 'red' },
  glass: { fill: 'teal', fillAlpha: 0.2, stroke: 'teal', width: 1 },
  bullet: { fill: 'amber' },
};

/** @type {(world: World, x: number, rows: number, data: string) => Body[]} */
function addPyramid(world, x, rows, data) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: rows - row }, (_, place) =>
      world.add(box(16, 26), {
        ...LOOSE,
        x: x + 19 * place + 9.5 * row,
        y: FLOOR - 13 - 26 * row,
        data,
      }),
    ),
  ).flat();
}

export default defineScene({
  title: 'Any speed, any wall',
  about: `Try to break the glasses. The wall in front of them is a \`segment\`, with no
    thickness at all, and the fastest bullet goes 16 million pixels in a frame.

    A game that only tests for overlaps after each frame would miss nearly every hit.
    Carom sweeps every body along its path, and there is no flag to ask for that.`,
  params: {
    speed: {
      value: '6,000',
      choices: Object.keys(SPEEDS),
      label: 'Pixels a second',
      live: true,
    },
  },
  controls: {
    pointer: 'Hold to fire, or grab something',
    up: 'Aim up',
    down: 'Aim down',
    space: 'Fire',
    r: 'Restack',
  },

  setup({ params }) {
    const world = new World({
      gravity: { y: 900 },
      bounds: { left: 0, top: 0, right: 400, bottom: FLOOR },
    });
    world.add(segment(WALL, 0, WALL, FLOOR), { data: 'wall' });
    for (const [x, y] of [
      [200, 90],
      [150, 175],
    ]) {
      const options = { ...LOOSE, x, y, angle: 0.3, spinDrag: 0.5, data: 'vane' };
      world.join(world.add(segment(0, -36, 0, 36), options), null, { type: 'hinge' });
    }
    /** @type {Body[]} */
    let stacked = [];
    function restack() {
      for (const body of stacked) body.remove();
      stacked = [
        ...addPyramid(world, 170, 5, 'can'),
        ...addPyramid(world, 316, 4, 'glass'),
      ];
    }
    restack();

    const target = { x: WALL, y: 250 };
    const count = { fired: 0, stopped: 0 };
    /** The corners of each bullet's path in the last step. @type {Map<Body, number[]>} */
    const paths = new Map();
    /** @type {{ path: number[], age: number }[]} */
    let streaks = [];
    let [reload, pointerY] = [0, 200];

    const through = () => [...paths.keys()].filter(({ x }) => x > WALL).length;

    /** A unit vector toward the target. */
    function aim() {
      const [dx, dy] = [target.x - GUN.x, target.y - GUN.y];
      const length = Math.sqrt(dx * dx + dy * dy) || 1;
      return { x: dx / length, y: dy / length };
    }

    function fire() {
      const [{ x, y }, speed] = [
        aim(),
        SPEEDS[/** @type {keyof SPEEDS} */ (params.speed)],
      ];
      const bullet = world.add(circle(2.5), {
        ...GUN,
        vx: x * speed,
        vy: y * speed,
        dynamic: true,
        mass: 0.05,
        bounce: 0.3,
        friction: 0.3,
        reportHits: true,
        data: 'bullet',
      });
      paths.set(bullet, []);
      const [oldest] = paths.keys();
      if (paths.size > MOST_BULLETS && paths.delete(oldest)) oldest.remove();
      count.fired++;
      reload = 8;
    }

    world.on('hit', ({ a, b, point }) => {
      paths.get(a)?.push(point.x, point.y);
      if (b?.data === 'wall') count.stopped++;
    });

    return {
      world,

      update(input) {
        const { pointer } = input;
        if (input.pressed('r')) restack();
        const held = input.grab(world, { only: ({ data }) => data !== 'bullet' });
        if (pointer.y !== pointerY || pointer.down)
          Object.assign(target, { x: pointer.x, y: (pointerY = pointer.y) });
        target.y += 3 * input.y;
        reload = Math.max(reload - 1, 0);
        if (reload === 0 && (input.held('space') || (pointer.down && !held))) fire();

        for (const bullet of paths.keys()) paths.set(bullet, [bullet.x, bullet.y]);
        world.step(1 / 60);

        streaks = streaks.filter((streak) => ++streak.age < 15);
        for (const [bullet, path] of paths)
          streaks.push({ path: [...path, bullet.x, bullet.y], age: 0 });
      },

      draw(pen) {
        pen.rect(0, FLOOR, 400, 400 - FLOOR, { fill: 'faint' });
        for (const { path, age } of streaks)
          pen.path(path, { stroke: 'amber', alpha: 0.7 * (1 - age / 15) });
        pen.world(world, (body) => PAINTS[body.data]);
        for (const { anchorB } of world.joints)
          pen.circle(anchorB.x, anchorB.y, 3, { fill: 'violet' });
        const { x, y } = aim();
        pen.line(GUN.x, GUN.y, GUN.x + 26 * x, GUN.y + 26 * y, {
          stroke: 'ink',
          width: 8,
        });
        pen.circle(GUN.x, GUN.y, 11, { fill: 'ink' });
        pen.text(`Fired ${count.fired}`, WALL - 10, 20, { align: 'right', bold: true });
        pen.text(`Through ${through()}`, WALL + 10, 20, { colour: 'teal', bold: true });
      },

      state: () => ({ ...count, through: through() }),
      readouts: () => ({ Fired: count.fired, 'Hits on the wall': count.stopped }),
    };
  },
});
