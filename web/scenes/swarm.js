import { World, box, circle } from 'carom';
import { defineScene } from '../runtime/scene.js';

const COLOURS = /** @type {const} */ (['blue', 'red']);

export default defineScene({
  title: 'A swarm',
  about: `Every shape moves in every frame, and Carom finds all the pairs
    that overlap, which turn red. It never tries them all: 50,000 shapes
    make over a billion pairs.

    It takes two calls on typed arrays, \`bulk.setPositions\` and
    \`bulk.pairs\`. The time shown is theirs alone, without the drawing.`,
  params: {
    count: {
      value: 5000,
      min: 100,
      max: 50000,
      step: 100,
      limits: [2, 50000],
      integer: true,
      label: 'Shapes',
    },
  },

  setup({ params: { count }, seeded, timed }) {
    const random = seeded(1);
    const world = new World();
    // They shrink as they grow in number, so the crowd is always as dense.
    const size = 80 / Math.sqrt(count);
    const discs = Math.ceil(count / 2);
    const radii = Float64Array.from(
      { length: count },
      () => size * (0.6 + 0.8 * random()),
    );
    const xy = Float64Array.from({ length: 2 * count }, () => 400 * random());
    const velocity = xy.map(() => size * (random() - 0.5) * 0.4);
    const indices = Int32Array.from(
      radii,
      (radius, i) =>
        world.add(i < discs ? circle(radius) : box(2 * radius, 2 * radius)).index,
    );
    const pairs = new Int32Array(8 * count);
    const isHit = new Uint8Array(count);
    let found = 0;

    function findPairs() {
      found = timed('Carom', () => {
        world.bulk.setPositions(indices, xy);
        return world.bulk.pairs(pairs);
      });
      isHit.fill(0);
      for (const index of pairs.subarray(0, 2 * found)) isHit[index] = 1;
    }

    findPairs();
    return {
      world,

      update() {
        for (let i = 0; i < xy.length; i++) {
          xy[i] += velocity[i];
          if (xy[i] < 0 || xy[i] > 400) velocity[i] *= -1;
        }
        findPairs();
      },

      draw(pen) {
        for (const [first, end] of [
          [0, discs],
          [discs, count],
        ])
          pen.dots(xy.subarray(2 * first, 2 * end), {
            radius: radii.subarray(first, end),
            square: first > 0,
            colours: COLOURS,
            colourOf: isHit.subarray(first, end),
          });
      },

      state: () => ({ shapes: count, pairs: found }),
    };
  },
});
