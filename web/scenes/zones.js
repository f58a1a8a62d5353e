import * as carom from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: an inequality is a shape. y < 100 is above(100), and a point
// makes it true when it overlaps that shape.
const above = (y = 100) => carom.halfPlane(1, y, 0, y);
const isIn = (/** @type {Vec} */ at, /** @type {carom.Placeable} */ zone) =>
  carom.overlaps({ shape: carom.point(), ...at }, zone);

// That is all it takes. The rest gives each zone handles, and writes its sum.

/**
 * @typedef {{ x: number, y: number }} Vec
 * @typedef {object} Zone
 * @property {carom.Placed} placed
 * @property {string} rule
 * @property {(p: Vec) => string[]} steps the rule with p filled in, then worked out
 * @property {(p: Vec) => boolean} [holds] Carom's answer, where it is not isIn
 * @property {Vec[]} [handles] where they belong, if not where they were dropped
 * @property {(pen: Pen, p?: Vec) => void} [draw]
 * @import { Pen } from '../runtime/types.js'
 */

const { halfPlane, math } = carom;
/** @param {number} x */
const leftOf = (x) => halfPlane(x, 0, x, 1);
const round = (/** @type {number} */ value, digits = 0) => +value.toFixed(digits) + 0;
const show = (/** @type {number} */ value) => String(round(value, 12)).replace('-', '−');
/** Sums of decimals pick up noise in their last digits, which is dropped. */
const exact = (/** @type {number} */ value) => show(round(value, 6));
const squared = (/** @type {number} */ value) =>
  value < 0 ? `(${show(value)})²` : `${value}²`;
/** @param {Vec} from @param {Vec} to */
const lengthOf = (from, to) => Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

// A zone is built from the very numbers that its rule prints, so the two agree.

/** @param {Vec} handle @returns {Zone} */
const horizontal = ({ y }) => ({
  placed: { shape: above(y) },
  rule: `y < ${y}`,
  steps: (p) => [`${p.y} < ${y}`],
});

/** @param {Vec} handle @returns {Zone} */
const vertical = ({ x }) => ({
  placed: { shape: leftOf(x) },
  rule: `x < ${x}`,
  steps: (p) => [`${p.x} < ${x}`],
});

/** @param {Vec} handle @returns {Zone} */
const corner = ({ x, y }) => ({
  placed: { shape: carom.region([leftOf(x), halfPlane(0, y, 1, y)]) },
  rule: `x < ${x} and y > ${y}`,
  steps: (p) => [`${p.x} < ${x} and ${p.y} > ${y}`],
});

/** @param {Vec} from @param {Vec} to @returns {Zone} */
function slanted(from, to) {
  // An upright line has no slope.
  if (from.x === to.x) return vertical(from);
  const slope = round((to.y - from.y) / (to.x - from.x), 3);
  const intercept = round(from.y - slope * from.x);
  const plus = `${intercept < 0 ? '−' : '+'} ${Math.abs(intercept)}`;
  return {
    placed: { shape: halfPlane(1000, round(1000 * slope) + intercept, 0, intercept) },
    rule: `y < ${show(slope)}x ${plus}`,
    steps: ({ x, y }) => [
      `${y} < ${show(slope)} × ${x} ${plus}`,
      `${y} < ${exact(slope * x)} ${plus}`,
      `${y} < ${exact(slope * x + intercept)}`,
    ],
  };
}

/** @param {Vec} centre @param {Vec} rim @returns {Zone} */
function circle(centre, rim) {
  const radius = round(lengthOf(centre, rim));
  const placed = { shape: carom.circle(radius), ...centre };
  /** @param {string | number} x @param {string | number} y */
  const rule = (x, y) => `(${x} − ${centre.x})² + (${y} − ${centre.y})² ≤ ${radius}²`;
  return {
    placed,
    rule: rule('x', 'y'),
    holds: ({ x, y }) => carom.containsPoint(placed, x, y),
    draw: (pen) => pen.path([centre, rim], 'violet'),
    steps({ x, y }) {
      const [dx, dy] = [x - centre.x, y - centre.y];
      return [
        rule(x, y),
        `${squared(dx)} + ${squared(dy)} ≤ ${radius}²`,
        `${dx * dx + dy * dy} ≤ ${radius * radius}`,
      ];
    },
  };
}

/**
 * A turned shape is tested along its own axes, u and v, where it is upright.
 * @param {(a: number, b: number) => { shape: carom.Shape, rule: string,
 *   steps: (u: number, v: number) => string[] }} upright given its reach along each
 * @returns {(centre: Vec, end: Vec, side: Vec) => Zone}
 */
const turned = (upright) => (centre, end, side) => {
  const [a, b] = [round(lengthOf(centre, end)), round(lengthOf(centre, side))];
  const { shape, rule, steps } = upright(a, b);
  const angle = math.atan2(end.y - centre.y, end.x - centre.x);
  const placed = { shape, ...centre, angle };
  /** @param {number} u @param {number} v */
  const at = (u, v) => carom.toGlobal(placed, u, v);
  /** @param {Vec} p */
  function local(p) {
    const { x, y } = carom.toLocal(placed, p.x, p.y);
    return { x: round(x, 1), y: round(y, 1) };
  }
  const v = local(side).y < 0 ? -b : b;
  return {
    placed,
    rule,
    handles: [centre, end, isInReach(at(0, v)) ? at(0, v) : at(0, -v)],
    holds: (p) => isIn(local(p), shape),
    steps: (p) => steps(local(p).x, local(p).y),
    draw(pen, p) {
      const { x: u, y: v } = local(p ?? centre);
      pen.path([at(u, 0), at(u, v), at(0, v)], { stroke: 'violet', dash: 3, width: 1 });
      for (const [name, du, dv, reach, value] of /** @type {const} */ ([
        ['u', 1, 0, a + 36, u],
        ['v', 0, 1, b + 36, v],
      ])) {
        const [tail, tip] = [-reach, reach].map((d) => at(d * du, d * dv));
        pen.arrow(tail.x, tail.y, tip.x, tip.y, 'violet');
        const x = Math.min(Math.max(tip.x, 40), 360);
        const y = Math.min(Math.max(tip.y + (tip.y < centre.y ? -12 : 12), 34), 388);
        const text = p ? `${name} = ${show(value)}` : name;
        pen.text(text, x, y, { colour: 'violet', size: 15, bold: true, align: 'centre' });
      }
    },
  };
};

const tilted = turned((a, b) => ({
  shape: carom.region([
    halfPlane(-a, -b, a, -b),
    halfPlane(a, -b, a, b),
    halfPlane(a, b, -a, b),
    halfPlane(-a, b, -a, -b),
  ]),
  rule: `|u| < ${a} and |v| < ${b}`,
  steps: (u, v) => [
    `|${show(u)}| < ${a} and |${show(v)}| < ${b}`,
    `${Math.abs(u)} < ${a} and ${Math.abs(v)} < ${b}`,
  ],
}));

const ellipse = turned((a, b) => ({
  shape: carom.ellipse(a, b),
  rule: `(u / ${a})² + (v / ${b})² < 1`,
  steps(u, v) {
    const terms = [(u / a) ** 2, (v / b) ** 2];
    const sum = (/** @type {number} */ digits) =>
      round(round(terms[0], digits) + round(terms[1], digits), digits);
    // Near the edge it takes more digits to tell the sum from 1.
    const digits = [3, 6, 9].find((d) => Math.abs(sum(d) - 1) > 1.5 / 10 ** d) ?? 12;
    return [
      `(${show(u)} / ${a})² + (${show(v)} / ${b})² < 1`,
      `${terms.map((term) => show(round(term, digits))).join(' + ')} < 1`,
      `${show(sum(digits))} < 1`,
    ];
  },
}));

/** @param {Vec} top @param {Vec} other @returns {Zone | undefined} */
function curve(top, other) {
  if (Math.abs(other.x - top.x) < SPACING) return undefined;
  const bend = round((other.y - top.y) / (other.x - top.x) ** 2, 5);
  const rise = (/** @type {number} */ x) => round(bend * (x - top.x) ** 2, 5);
  // A corner at each whole x makes the outline exact wherever the pointer can be.
  const points = Array.from({ length: 403 }, (_, i) => ({
    x: i - 1,
    y: Math.min(Math.max(top.y + rise(i - 1), -999), 999),
  }));
  /** @param {string | number} x @param {string | number} y */
  const rule = (x, y) => `${y} > ${show(bend)} × (${x} − ${top.x})² + ${top.y}`;
  return {
    placed: { shape: carom.polygon([...points, { x: 401, y: 1e3 }, { x: -1, y: 1e3 }]) },
    rule: rule('x', 'y'),
    steps: ({ x, y }) => [
      rule(x, y),
      `${y} > ${exact(rise(x))} + ${top.y}`,
      `${y} > ${exact(rise(x) + top.y)}`,
    ],
  };
}

/** @param {Vec[]} corners @returns {Zone | undefined} */
function polygon(...corners) {
  try {
    const shape = carom.polygon(corners);
    const gap = (/** @type {Vec} */ p) =>
      carom.distance({ shape: carom.point(), ...p }, shape);
    return {
      placed: { shape },
      rule: 'signed distance to the outline < 0',
      steps: (p) => [`${show(+gap(p).toPrecision(3))} < 0`],
    };
  } catch (error) {
    if (error instanceof carom.CaromError && error.code === 'SELF_CROSSING') return;
    throw error;
  }
}

const SPRITE = [
  '....###....',
  '...#####...',
  '..##.#.##..',
  '..#######..',
  '#.#######.#',
  '###########',
  '...#.#.#...',
  '..##.#.##..',
].map((row) => [...row].map((dot) => (dot === '#' ? 255 : 0)));

/** @param {Vec} origin @returns {Zone} */
function sprite(origin) {
  const [width, height, scale] = [SPRITE[0].length, SPRITE.length, 24];
  const data = SPRITE.flat().flatMap((alpha) => [0, 0, 0, alpha]);
  const shape = carom.pixels({ width, height, data });
  /** @param {Vec} p */
  const pixelAt = (p) =>
    [p.x - origin.x, p.y - origin.y].map((d) => Math.floor(d / scale));
  return {
    placed: { shape, ...origin, scale },
    rule: 'alpha of the pixel ≥ 128',
    // An edge between two pixels belongs to both, so the test is at the pixel's centre.
    holds: (p) => carom.containsPoint(shape, pixelAt(p)[0] + 0.5, pixelAt(p)[1] + 0.5),
    steps(p) {
      const [column, row] = pixelAt(p);
      return [
        `alpha of pixel (${show(column)}, ${show(row)}) ≥ 128`,
        `${SPRITE[row]?.[column] ?? 0} ≥ 128`,
      ];
    },
    draw(pen, p) {
      const frame = /** @type {const} */ ({ stroke: 'grey', dash: 4, width: 1 });
      pen.rect(origin.x, origin.y, width * scale, height * scale, frame);
      if (!p) return;
      const [column, row] = pixelAt(p);
      pen.rect(origin.x + column * scale, origin.y + row * scale, scale, scale, 'violet');
    },
  };
}

/**
 * How each zone is made, and the x and y of its handles at first.
 * @type {Record<string, [(...handles: Vec[]) => Zone | undefined, ...number[]]>}
 */
const ZONES = {
  horizontal: [horizontal, 200, 100],
  vertical: [vertical, 200, 200],
  corner: [corner, 200, 100],
  slanted: [slanted, 100, 200, 300, 100],
  tilted: [tilted, 200, 200, 304, 122, 236, 248],
  circle: [circle, 200, 100, 300, 100],
  ellipse: [ellipse, 200, 200, 320, 290, 236, 152],
  curve: [curve, 200, 120, 300, 220],
  polygon: [polygon, 70, 80, 200, 160, 330, 70, 310, 320, 200, 250, 90, 330],
  sprite: [sprite, 68, 104],
};
/** In these, the first handle takes the others with it. */
const CENTRED = ['tilted', 'circle', 'ellipse', 'curve'];

// Handles stay on the canvas, and clear of each other.
const [NEAR, FAR, SPACING] = [8, 392, 20];
/** @param {Vec} p */
const isInReach = ({ x, y }) => Math.min(x, y) >= NEAR && Math.max(x, y) <= FAR;
/** @param {Vec[]} handles */
const areApart = (handles) =>
  handles.every((a) => handles.every((b) => a === b || lengthOf(a, b) >= SPACING));

/** Moves some handles together, by whole pixels, as far as the canvas lets them go.
 * @param {Vec[]} group @param {'x' | 'y'} axis @param {number} wanted */
function shift(group, axis, wanted) {
  const places = group.map((handle) => handle[axis]);
  const least = Math.ceil(NEAR - Math.min(...places));
  const most = Math.floor(FAR - Math.max(...places));
  for (const handle of group)
    handle[axis] += Math.min(Math.max(round(wanted), least), most);
}

export default defineScene({
  title: 'Is the pointer in the shape?',
  about: `Every zone is an inequality: put the pointer's x and y into it,
    and see whether it holds. Both count pixels from the top left corner.
    On a screen y grows downward, so \`y < 100\` is above the line.

    One line splits the plane in two, and several fence in a corner or a
    rectangle. A turned shape has axes of its own, u and v, along which
    it is upright. A strict \`<\` leaves the edge out, as \`overlaps\` and
    \`distance < 0\` do. The circle's \`≤\` takes it in, as \`containsPoint\` does.`,
  params: { zone: { value: 'slanted', choices: Object.keys(ZONES) } },
  controls: { pointer: 'Point at the zone, or drag a handle' },

  setup({ params }) {
    const [make, ...xy] = ZONES[params.zone];
    let handles = xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1] }));
    let zone = /** @type {Zone} */ (make(...handles));
    /** @type {Vec | undefined} */
    let pointer;
    const isInside = () =>
      pointer ? (zone.holds?.(pointer) ?? isIn(pointer, zone.placed)) : false;

    return {
      handlePointer(input) {
        const { x, y, over } = input.pointer;
        pointer = over ? { x: round(x), y: round(y) } : undefined;

        const targets = structuredClone(handles);
        const dragged = input.drag(targets);
        if (!dragged) return;
        const [moved, index] = [structuredClone(handles), targets.indexOf(dragged)];
        const group =
          index === 0 && CENTRED.includes(params.zone) ? moved : [moved[index]];
        shift(group, 'x', dragged.x - handles[index].x);
        shift(group, 'y', dragged.y - handles[index].y);
        const made = make(...moved);
        const fitted = made?.handles ?? moved;
        if (made && fitted.every(isInReach) && areApart(fitted))
          [zone, handles] = [made, fitted];
      },

      update() {},

      draw(pen) {
        const colour = isInside() ? 'green' : 'blue';
        const fillAlpha = isInside() ? 0.4 : 0.1;
        pen.shape(zone.placed, { stroke: colour, width: 2, fill: colour, fillAlpha });
        pen.axes();
        zone.draw?.(pen, pointer);
        for (const { x, y } of handles) pen.handle(x, y, colour);
        if (!pointer) return;
        const { x, y } = pointer;
        pen.path([0, y, x, y, x, 0], { stroke: 'grey', dash: 3, width: 1 });
        pen.circle(x, y, 3, { fill: 'ink' });
      },

      state: () => ({ inside: isInside(), ...pointer, handles }),

      readouts() {
        const steps = pointer ? zone.steps(pointer) : [];
        // Every row is always there, so that nothing jumps as the pointer comes and goes.
        const rows = zone.steps({ x: 0, y: 0 }).slice(0, -1);
        return {
          Rule: zone.rule,
          Pointer: pointer ? `x = ${pointer.x}, y = ${pointer.y}` : 'off the canvas',
          ...Object.fromEntries(
            rows.map((_, i) => [i ? 'Worked out' : 'Filled in', steps[i] ?? '']),
          ),
          Inside: { text: steps.at(-1) ?? '', on: isInside() },
        };
      },
    };
  },
});
