import * as carom from 'carom';
import { defineScene } from '../runtime/scene.js';

const { box, circle, halfPlane, math } = carom;
const cellsOf = (/** @type {string} */ text) => [...text.replaceAll(' ', '')].map(Number);
const MASK = cellsOf('0110110 1111111 1101011 0111110 0011100 0001000');
const RAMP = carom.polygon([0, 30, 30, 0, 30, 30]);
const wave = carom.curve((t) => ({ x: 140 * t - 70, y: 24 * math.sin(9 * t) }));

const SHAPES = {
  point: carom.point(),
  circle: circle(40),
  box: box(90, 56),
  'rounded box': box(90, 64, { radius: 16 }),
  ellipse: carom.ellipse(60, 28),
  capsule: carom.capsule(110, 40),
  segment: carom.segment(-55, -20, 55, 20),
  chain: carom.chain([-60, 25, -25, -30, 15, 25, 60, -25]),
  curve: carom.chain(wave),
  polygon: carom.polygon([-60, -50, 0, -15, 60, -50, 45, 55, 0, 25, -45, 55]),
  'polygon with hole': carom.polygon([-65, -55, 65, -55, 65, 55, -65, 55], {
    holes: [[-45, -35, 45, -35, 0, 40]],
  }),
  pixels: carom.compound([
    {
      shape: carom.pixels({
        width: 7,
        height: 6,
        data: MASK.flatMap((on) => [0, 0, 0, 255 * on]),
      }),
      x: -49,
      y: -42,
      scale: 14,
    },
  ]),
  compound: carom.compound([
    { shape: box(80, 14) },
    { shape: circle(24), x: -45 },
    { shape: box(36, 36), x: 45, angle: Math.PI / 4 },
  ]),
  'half-plane': halfPlane(0, 0, 1, 0),
  region: carom.region([halfPlane(-1, 1, 0, 0), halfPlane(0, 0, 1, 1)]),
  'tile map': carom.tilemap({
    columns: 4,
    firstColumn: -2,
    firstRow: -2,
    tileWidth: 30,
    tileHeight: 30,
    cells: cellsOf('1000 1002 1021 1111'),
    tiles: { 2: { shape: RAMP } },
  }),
};
const NAMES = /** @type {(keyof SHAPES)[]} */ (Object.keys(SHAPES));
const OBSTACLES = ['half-plane', 'region', 'tile map'];

const show = (/** @type {number} */ value) => +value.toFixed(2);

export default defineScene({
  title: 'Any shape against any shape',
  about: `Pick two shapes, and push the blue one into the other. While
    they are apart, green joins their closest points. While they
    overlap, red is the contact: the shortest way out.

    Violet is a sweep, which finds where a move first touches, and
    amber is a ray. Each ends in the normal of the surface it hits.`,
  params: {
    a: { value: 'ellipse', choices: NAMES, label: 'Blue', live: true },
    b: { value: 'polygon', choices: NAMES, label: 'Grey', live: true },
    angleA: {
      value: -0.5,
      min: -3.15,
      max: 3.15,
      step: 0.05,
      label: 'Turn blue',
      live: true,
    },
    angleB: {
      value: 0,
      min: -3.15,
      max: 3.15,
      step: 0.05,
      label: 'Turn grey',
      live: true,
    },
  },
  controls: { pointer: 'Drag a shape or a handle', arrows: 'Move blue', z: 'Turn' },

  setup({ params }) {
    const a = { shape: SHAPES[params.a], x: 90, y: 90, angle: 0 };
    const b = { shape: SHAPES[params.b], x: 250, y: 230, angle: 0 };
    const [goal, from, to] = [
      { x: 340, y: 200 },
      { x: 40, y: 340 },
      { x: 370, y: 250 },
    ];
    let turned = 0;

    function ask() {
      Object.assign(a, { shape: SHAPES[params.a], angle: params.angleA + turned });
      Object.assign(b, { shape: SHAPES[params.b], angle: params.angleB });
      // Tile maps and unbounded shapes are only obstacles: they are not swept, nor paired together.
      const canMove = !OBSTACLES.includes(params.a);
      const canPair = canMove || !OBSTACLES.includes(params.b);
      return {
        closest: canPair ? carom.closestPoints(a, b) : null,
        contact: canPair ? carom.contact(a, b) : null,
        sweep: canMove ? carom.sweep(a, goal.x - a.x, goal.y - a.y, b) : undefined,
        ray: carom.raycast(b, from.x, from.y, to.x - from.x, to.y - from.y),
      };
    }

    return {
      expose: { a, b },

      update(input) {
        input.drag([goal, from, to, a, b]);
        a.x += input.x;
        a.y += input.y;
        if (input.held('z')) turned += 0.02;
      },

      draw(pen) {
        const { closest, contact, sweep, ray } = ask();
        /** @type {(hit: Pick<carom.Hit, 'point' | 'normal'>, colour: 'violet' | 'amber' | 'red') => void} */
        const normal = ({ point: { x, y }, normal }, colour) => {
          pen.arrow(x, y, x + 24 * normal.x, y + 24 * normal.y, {
            stroke: colour,
            width: 2,
          });
          pen.circle(x, y, 3, { fill: colour });
        };
        /** @type {(dx: number, dy: number, colour: 'violet' | 'red') => void} */
        const ghost = (dx, dy, colour) =>
          pen.shape({ ...a, x: a.x + dx, y: a.y + dy }, { stroke: colour, dash: 4 });

        pen.shape(b, 'grey');
        pen.shape(a, 'blue');
        if (sweep !== undefined) {
          const time = sweep?.time ?? 1;
          pen.line(a.x, a.y, goal.x, goal.y, { stroke: 'violet', dash: 2, width: 1 });
          if (time > 0) ghost((goal.x - a.x) * time, (goal.y - a.y) * time, 'violet');
          if (sweep && !sweep.inside) normal(sweep, 'violet');
          pen.handle(goal.x, goal.y, 'violet');
        }
        const end = ray?.point ?? to;
        pen.line(from.x, from.y, end.x, end.y, { stroke: 'amber', width: 2 });
        pen.line(end.x, end.y, to.x, to.y, { stroke: 'amber', dash: 2, width: 1 });
        if (ray) normal(ray, 'amber');
        for (const { x, y } of [from, to]) pen.handle(x, y, 'amber');

        if (contact) {
          ghost(
            contact.normal.x * contact.depth,
            contact.normal.y * contact.depth,
            'red',
          );
          normal(contact, 'red');
        } else if (closest) {
          pen.line(closest.a.x, closest.a.y, closest.b.x, closest.b.y, {
            stroke: 'green',
            width: 2,
          });
          for (const { x, y } of [closest.a, closest.b])
            pen.circle(x, y, 3, { fill: 'green' });
        }
      },

      state: ask,

      readouts() {
        const { closest, contact, sweep, ray } = ask();
        /** @type {(hit: carom.Hit | null) => string} */
        const when = (hit) =>
          !hit ? 'misses' : hit.inside ? 'starts inside' : `hits at ${show(hit.time)}`;
        return {
          Overlapping: closest
            ? { text: contact ? `depth ${show(contact.depth)}` : 'no', on: !!contact }
            : 'two obstacles cannot be tested against each other',
          Distance: closest ? show(closest.distance) : 'unknown',
          Normal: closest
            ? `${show(closest.normal.x)}, ${show(closest.normal.y)}`
            : 'unknown',
          Sweep: sweep === undefined ? 'this shape is only an obstacle' : when(sweep),
          Ray: when(ray),
        };
      },
    };
  },
});
