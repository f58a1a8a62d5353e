import * as carom from 'carom';
import { defineScene } from '../runtime/scene.js';

/** @typedef {{ x: number, y: number }} Vec */

const { halfPlane, region, polygon, math } = carom;
const SPRITE = `
  ....###....
  ...#####...
  ..##.#.##..
  ..#######..
  #.#######.#
  ###########
  ...#.#.#...
  ..##.#.##..`
  .trim()
  .split(/\s+/);
const PIXEL = 24;

const show = (/** @type {number} */ value) => String(+value.toFixed(2)).replace('-', '−');
/** The length and direction of the way from one handle to another. */
const between = (/** @type {Vec} */ from, /** @type {Vec} */ to) => ({
  length: Math.max(1, Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2)),
  angle: math.atan2(to.y - from.y, to.x - from.x),
});

/**
 * Each zone has handles, and makes from them a placed shape and its rule in words.
 * @type {Record<string, { handles: number[][], centred?: boolean,
 *   make: (...handles: Vec[]) => carom.Placed & {
 *     rule: string, filledIn: (pointer: Vec) => string } }>}
 */
const ZONES = {
  horizontal: {
    handles: [[200, 100]],
    make: ({ y }) => ({
      shape: halfPlane(1, y, 0, y),
      rule: `y < ${show(y)}`,
      filledIn: (p) => `${show(p.y)} < ${show(y)}`,
    }),
  },
  vertical: {
    handles: [[200, 200]],
    make: ({ x }) => ({
      shape: halfPlane(x, 0, x, 1),
      rule: `x < ${show(x)} (an upright line has no slope)`,
      filledIn: (p) => `${show(p.x)} < ${show(x)}`,
    }),
  },
  corner: {
    handles: [[200, 100]],
    make: ({ x, y }) => ({
      shape: region([halfPlane(x, 0, x, 1), halfPlane(0, y, 1, y)]),
      rule: `x < ${show(x)} and y > ${show(y)}`,
      filledIn: (p) => `${show(p.x)} < ${show(x)} and ${show(p.y)} > ${show(y)}`,
    }),
  },
  slanted: {
    handles: [
      [100, 200],
      [300, 100],
    ],
    make(first, second) {
      if (first.x === second.x) return ZONES.vertical.make(first);
      const [left, right] = first.x < second.x ? [first, second] : [second, first];
      const slope = (right.y - left.y) / (right.x - left.x);
      const intercept = left.y - slope * left.x;
      const plus = `${intercept < 0 ? '−' : '+'} ${show(Math.abs(intercept))}`;
      return {
        shape: halfPlane(right.x, right.y, left.x, left.y),
        rule: `y < ${show(slope)}x ${plus}`,
        filledIn: (p) => `${show(p.y)} < ${show(slope)} × ${show(p.x)} ${plus}`,
      };
    },
  },
  tilted: {
    handles: [
      [200, 200],
      [304, 122],
      [236, 248],
    ],
    centred: true,
    make(centre, end, side) {
      const { length: w, angle } = between(centre, end);
      const h = between(centre, side).length;
      const sides = [
        halfPlane(-w, -h, w, -h),
        halfPlane(w, -h, w, h),
        halfPlane(w, h, -w, h),
        halfPlane(-w, h, -w, -h),
      ];
      const placed = { shape: region(sides), ...centre, angle };
      return {
        ...placed,
        rule: `|u| < ${show(w)} and |v| < ${show(h)}, along its own axes`,
        filledIn(p) {
          const { x: u, y: v } = carom.toLocal(placed, p.x, p.y);
          return `|${show(u)}| < ${show(w)} and |${show(v)}| < ${show(h)}`;
        },
      };
    },
  },
  circle: {
    handles: [
      [200, 100],
      [300, 100],
    ],
    centred: true,
    make(centre, rim) {
      const radius = between(centre, rim).length;
      /** @type {(x: string, y: string) => string} */
      const rule = (x, y) =>
        `(${x} − ${show(centre.x)})² + (${y} − ${show(centre.y)})² ≤ ${show(radius)}²`;
      return {
        shape: carom.circle(radius),
        ...centre,
        rule: rule('x', 'y'),
        filledIn: (p) => rule(show(p.x), show(p.y)),
      };
    },
  },
  ellipse: {
    handles: [
      [200, 200],
      [320, 290],
      [236, 152],
    ],
    centred: true,
    make(centre, end, side) {
      const { length: a, angle } = between(centre, end);
      const b = between(centre, side).length;
      const placed = { shape: carom.ellipse(a, b), ...centre, angle };
      return {
        ...placed,
        rule: `(u / ${show(a)})² + (v / ${show(b)})² < 1, along its own axes`,
        filledIn(p) {
          const { x: u, y: v } = carom.toLocal(placed, p.x, p.y);
          return `(${show(u)} / ${show(a)})² + (${show(v)} / ${show(b)})² < 1`;
        },
      };
    },
  },
  curve: {
    handles: [
      [200, 120],
      [300, 220],
    ],
    centred: true,
    make(top, other) {
      const bend = (other.y - top.y) / Math.max(400, (other.x - top.x) ** 2);
      const at = (/** @type {number} */ x) => ({ x, y: top.y + bend * (x - top.x) ** 2 });
      const points = carom.curve((t) => at(420 * t - 10), { tolerance: 0.01 });
      /** @type {(x: string, y: string) => string} */
      const rule = (x, y) =>
        `${y} > ${+bend.toPrecision(2)} × (${x} − ${show(top.x)})² + ${show(top.y)}`;
      return {
        shape: polygon([...points, { x: 410, y: 1e6 }, { x: -10, y: 1e6 }]),
        rule: rule('x', 'y'),
        filledIn: (p) => rule(show(p.x), show(p.y)),
      };
    },
  },
  polygon: {
    handles: [
      [70, 80],
      [200, 160],
      [330, 70],
      [310, 320],
      [200, 250],
      [90, 330],
    ],
    make(...corners) {
      const shape = polygon(corners);
      return {
        shape,
        rule: 'signed distance to the outline < 0',
        filledIn: (p) =>
          `${show(carom.distance({ shape: carom.point(), ...p }, shape))} < 0`,
      };
    },
  },
  sprite: {
    handles: [[68, 104]],
    make(corner) {
      const data = [...SPRITE.join('')].flatMap((dot) => [
        0,
        0,
        0,
        dot === '#' ? 255 : 0,
      ]);
      const shape = carom.pixels({
        width: SPRITE[0].length,
        height: SPRITE.length,
        data,
      });
      return {
        shape,
        ...corner,
        scale: PIXEL,
        rule: 'the alpha of the pixel ≥ 128',
        filledIn(p) {
          const column = Math.floor((p.x - corner.x) / PIXEL);
          const row = Math.floor((p.y - corner.y) / PIXEL);
          return `pixel (${column}, ${row}): ${SPRITE[row]?.[column] === '#' ? 255 : 0} ≥ 128`;
        },
      };
    },
  },
};

export default defineScene({
  title: 'Is the pointer in the shape?',
  about: `Every zone is an inequality: put the pointer's x and y into it,
    and see whether it holds. One line splits the plane in two, and
    several together fence in a corner or a rectangle.

    A strict \`<\` leaves the edge out, which is \`distance < 0\`. The
    circle's \`≤\` takes the edge in, which is \`containsPoint\`.`,
  params: { zone: { value: 'slanted', choices: Object.keys(ZONES) } },
  controls: { pointer: 'Point at the zone, or drag a handle' },

  setup({ params }) {
    const { make, centred, handles: starts } = ZONES[params.zone];
    const handles = starts.map(([x, y]) => ({ x, y }));
    let zone = make(...handles);
    let pointer = { x: 200, y: 200 };

    const isInside = () =>
      params.zone === 'circle' || params.zone === 'sprite'
        ? carom.containsPoint(zone, pointer.x, pointer.y)
        : carom.distance({ shape: carom.point(), ...pointer }, zone) < 0;

    return {
      update(input) {
        pointer = { x: input.pointer.x, y: input.pointer.y };
        const before = handles.map((handle) => ({ ...handle }));
        const dragged = input.drag(handles);
        if (!dragged) return;
        // The centre takes the other handles with it.
        for (const handle of centred && dragged === handles[0] ? handles.slice(1) : []) {
          handle.x += dragged.x - before[0].x;
          handle.y += dragged.y - before[0].y;
        }
        try {
          zone = make(...handles);
        } catch (error) {
          if (!(error instanceof carom.CaromError)) throw error;
          // Such as an outline that would cross itself: the handle stays where it was.
          handles.forEach((handle, i) => Object.assign(handle, before[i]));
        }
      },

      draw(pen) {
        const colour = isInside() ? 'green' : 'blue';
        pen.shape(zone, {
          stroke: colour,
          width: 2,
          fill: colour,
          fillAlpha: isInside() ? 0.4 : 0.1,
        });
        for (const { x, y } of handles) pen.handle(x, y, colour);
        pen.line(0, pointer.y, pointer.x, pointer.y, {
          stroke: 'grey',
          dash: 3,
          width: 1,
        });
        pen.line(pointer.x, 0, pointer.x, pointer.y, {
          stroke: 'grey',
          dash: 3,
          width: 1,
        });
        pen.circle(pointer.x, pointer.y, 3, { fill: 'ink' });
      },

      state: () => ({ inside: isInside(), ...pointer }),
      readouts: () => ({
        Pointer: `x = ${show(pointer.x)}, y = ${show(pointer.y)}`,
        Rule: zone.rule,
        Inside: { text: zone.filledIn(pointer), on: isInside() },
      }),
    };
  },
});
