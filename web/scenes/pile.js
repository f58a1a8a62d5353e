import { World, capsule, circle } from 'carom';
import { defineScene } from '../runtime/scene.js';

const CELL = 14;
/** @type {import('../runtime/types').Colour[]} */
const COLOURS = ['blue', 'teal', 'green', 'amber', 'red', 'violet', 'grey'];
const ASLEEP = COLOURS.length - 1;

export default defineScene({
  title: 'A pile of thousands',
  about: `Every ball is a dynamic body, swept against the others in each step. The pile
    settles with no shiver, and once all of it is still it sleeps (in grey) and costs
    next to nothing.

    Press to blow a hole in it, or set Pointer to grab, and plough one ball through it.`,
  params: {
    count: {
      value: 2000,
      min: 100,
      max: 6000,
      step: 100,
      limits: [1, 20000],
      integer: true,
    },
    bounce: { value: 0, min: 0, max: 1, step: 0.05 },
    friction: { value: 0, min: 0, max: 1, step: 0.05 },
    sleep: { value: true },
    tool: { value: 'blow', choices: ['blow', 'grab'], label: 'Pointer', live: true },
  },
  controls: { pointer: 'Blow the balls away, or grab one' },

  setup({ params, seeded, timed }) {
    const { count, bounce, friction, sleep } = params;
    const random = seeded(1);
    const columns = Math.ceil(Math.sqrt(count) * 1.3) + 2;
    const size = columns * CELL;
    const camera = { x: size / 2, y: size / 2, zoom: 400 / size };
    const world = new World({
      gravity: { y: 980 },
      bounds: { left: 0, top: 0, right: size, bottom: size },
    });

    const radii = Array.from({ length: count }, () => 4 + 2 * random());
    const balls = radii.map((radius, i) =>
      world.add(circle(radius), {
        x: ((i % columns) + 0.5) * CELL + 1.8 * random() - 0.9,
        y: (Math.floor(i / columns) + 0.5) * CELL,
        dynamic: true,
        canSleep: sleep,
        bounce,
        friction,
      }),
    );
    const ramps = [-1, 1].map((side) =>
      world.add(capsule(0.26 * size, 0.02 * size), {
        x: (0.5 + 0.24 * side) * size,
        y: 0.72 * size,
        angle: -0.4 * side,
      }),
    );
    const indices = Int32Array.from(balls, (ball) => ball.index);
    const positions = new Float64Array(2 * count);
    const stripeOf = (/** @type {number} */ i) => Math.floor((i / count) * ASLEEP);
    const colourOf = new Uint8Array(count);

    /** @type {(x: number, y: number) => void} */
    function blow(x, y) {
      const reach = size / 7;
      for (const ball of world.query({ shape: circle(reach), x, y })) {
        if (ball.dynamic)
          ball.impulse((120 * (ball.x - x)) / reach, (120 * (ball.y - y)) / reach - 60);
      }
    }

    const countAsleep = () => balls.filter((ball) => ball.asleep).length;

    return {
      world,

      update(input) {
        const { down, x, y } = input.pointer;
        input.grab(world, { camera, only: () => params.tool === 'grab' });
        if (down && params.tool === 'blow') blow(x / camera.zoom, y / camera.zoom);
        timed('Step', () => world.step(1 / 60));
      },

      draw(pen) {
        world.bulk.getPositions(indices, positions);
        balls.forEach((ball, i) => (colourOf[i] = ball.asleep ? ASLEEP : stripeOf(i)));
        pen.camera(camera);
        pen.dots(positions, { radius: radii, colours: COLOURS, colourOf });
        for (const ramp of ramps) pen.shape(ramp, { fill: 'ink' });
      },

      state: () => ({ bodies: count, asleep: countAsleep() }),
      readouts: () => ({ Bodies: count, Asleep: countAsleep() }),
    };
  },
});
