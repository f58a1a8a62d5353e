/** @import { Body } from 'carom' */
/** @import { Colour, Pen } from '../runtime/types.js' */
import { World, chain, circle, toGlobal } from 'carom';
import { defineScene } from '../runtime/scene.js';

const RADII = [10, 14, 19, 25, 32, 40, 49, 59, 70];
/** @type {Colour[]} */
// prettier-ignore
const COLOURS = [
  '#d6284b', '#9256d9', '#f7a531', '#f2703a', '#e8443a', '#e9d24c', '#f7a8a0', '#a8d65c', '#2f9e55',
];
const [LEFT, RIGHT, BRIM, BOTTOM] = [80, 320, 100, 388];
const JAR = chain([LEFT, -999, LEFT, BOTTOM, RIGHT, BOTTOM, RIGHT, -999], { loop: true });
const [RELOAD, PATIENCE] = [24, 150]; // frames

/** @type {(pen: Pen, size: number, place: { x: number, y: number, angle?: number }) => void} */
function drawFruit(pen, size, { x, y, angle = 0 }) {
  const placed = { shape: JAR, x, y, angle, scale: RADII[size] };
  /** @type {(x: number, y: number) => { x: number, y: number }} */
  const at = (x, y) => toGlobal(placed, x, y);
  pen.circle(x, y, RADII[size], { fill: COLOURS[size] });
  pen.polygon([at(0, -0.6), at(0.1, -0.9), at(0.45, -0.85), at(0.3, -0.6)], {
    fill: '#1d6b3a',
  });
  for (const eye of [at(-0.3, -0.1), at(0.3, -0.1)])
    pen.circle(eye.x, eye.y, 0.09 * RADII[size], { fill: '#33202a' });
  const smile = [at(-0.2, 0.2), at(-0.08, 0.3), at(0.08, 0.3), at(0.2, 0.2)];
  pen.path(smile, { stroke: '#33202a', width: RADII[size] / 14 });
}

export default defineScene({
  title: 'Fruit',
  about: `Drop fruit into the jar. Two of a kind make a larger one, and the game is over
    when the heap stays above the line.

    A \`'touch'\` event removes the pair and adds the new fruit. It starts inside its
    neighbours, and is eased out of them with no explosion.`,
  params: { seed: { value: 1, integer: true } },
  controls: {
    pointer: 'Aim, and let go to drop; or grab a fruit',
    left: 'Aim left',
    right: 'Aim right',
    space: 'Drop',
  },

  setup({ params, seeded }) {
    const random = seeded(params.seed);
    const pick = () => Math.floor(4 * random());
    const world = new World({ gravity: { y: 900 } });
    world.add(JAR);
    const fruits = () => world.bodies.filter((body) => body.dynamic);
    let [size, next, aim, pointerX] = [0, pick(), 200, 200];
    let [score, reload, overflow] = [0, 0, 0];
    /** @type {Body | undefined} */
    let held;
    /** @type {{ x: number, y: number, size: number, age: number }[]} */
    let pops = [];

    /** @type {(size: number, x: number, y: number) => Body} */
    const addFruit = (size, x, y) =>
      world.add(circle(RADII[size]), {
        x,
        y,
        dynamic: true,
        rotates: true,
        mass: RADII[size] * RADII[size],
        bounce: 0.15,
        rollingFriction: 0.02,
        reportTouches: true,
        data: size,
      });

    world.on('touch', ({ a, b }) => {
      if (a.removed || b.removed || a.data !== b.data) return;
      const [x, y, size] = [(a.x + b.x) / 2, (a.y + b.y) / 2, a.data + 1];
      a.remove();
      b.remove();
      if (size < RADII.length) addFruit(size, x, y);
      pops.push({ x, y, size: a.data, age: 0 });
      score += size * size;
    });

    return {
      world,

      update(input) {
        const { pointer } = input;
        const drops = input.pressed('space') || (pointer.released && !held);
        held = input.grab(world);
        if (overflow >= PATIENCE) {
          if (!drops) return;
          for (const fruit of fruits()) fruit.remove();
          score = overflow = 0;
          return;
        }

        if (pointer.x !== pointerX) aim = pointerX = pointer.x;
        const margin = RADII[size] + 1;
        aim = Math.max(LEFT + margin, Math.min(aim + 3 * input.x, RIGHT - margin));
        reload = Math.max(reload - 1, 0);
        if (drops && reload === 0) {
          // A little off centre, or a column of fruit would balance for ever.
          addFruit(size, aim + random() - 0.5, 56);
          [size, next, reload] = [next, pick(), RELOAD];
        }
        world.step(1 / 60);

        const spills = fruits().some(
          (fruit) =>
            fruit !== held &&
            fruit.y - RADII[fruit.data] < BRIM &&
            fruit.contacts.length > 0,
        );
        overflow = spills ? overflow + 1 : 0;
        pops = pops.filter((pop) => ++pop.age < 20);
      },

      draw(pen) {
        pen.background('paper');
        pen.rect(LEFT, BRIM, RIGHT - LEFT, BOTTOM - BRIM, { fill: 'teal', alpha: 0.08 });
        pen.line(aim, 56, aim, BOTTOM, { stroke: 'faint', dash: 4 });
        pen.line(LEFT, BRIM, RIGHT, BRIM, {
          stroke: overflow > 0 ? 'red' : 'grey',
          width: 1 + overflow / 40,
          dash: 6,
        });
        for (const fruit of fruits()) drawFruit(pen, fruit.data, fruit);
        if (reload === 0) drawFruit(pen, size, { x: aim, y: 56 });
        for (const { x, y, size, age } of pops) {
          const style = { stroke: COLOURS[size], width: 4, alpha: 1 - age / 20 };
          pen.circle(x, y, 1.3 * RADII[size] + age, style);
        }
        const [left, right, bottom] = [LEFT - 2, RIGHT + 2, BOTTOM + 2];
        pen.path([left, 80, left, bottom, right, bottom, right, 80], {
          stroke: 'grey',
          width: 4,
        });

        pen.text('Score', 40, 110, { align: 'centre', colour: 'grey' });
        pen.text(`${score}`, 40, 134, { align: 'centre', size: 22, bold: true });
        pen.text('Next', 360, 110, { align: 'centre', colour: 'grey' });
        drawFruit(pen, next, { x: 360, y: 148 });
        COLOURS.forEach((fill, i) => pen.circle(360, 200 + 22 * i, 3 + i, { fill }));
        if (overflow >= PATIENCE)
          pen.text('Full! Drop to play again', 200, 20, {
            align: 'centre',
            size: 20,
            bold: true,
          });
      },

      state: () => ({
        score,
        sizes: fruits().map((fruit) => fruit.data),
        over: overflow >= PATIENCE,
      }),
      readouts: () => ({ Score: score, Fruit: fruits().length }),
    };
  },
});
