// Seeded scenery that favours no library. A body is { x, y, form }, where x, y is its centre, and a form is
// { radius }, { width, height, isCapsule } or { corners: [{ x, y }] }.

export const TURN = 2 * Math.PI;

/** Gives between(low, high), by SplitMix32. Its numbers fit a float, so every engine gets the same scene. */
export function generator(seed) {
  const stir = (bits, shift, factor) => Math.imul(bits ^ (bits >>> shift), factor);
  let state = seed | 0;
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    const bits = stir(stir(stir(state, 16, 0x21f0aaad), 15, 0x735a2d97), 15, 1) >>> 8;
    return Math.fround(low + ((high - low) * bits) / 2 ** 24);
  };
}

export const list = (length, make) => Array.from({ length }, (_, index) => make(index));
export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
export const rounded = (value, places) => Number(value.toFixed(places));
export const polar = (length, angle) => ({ x: length * Math.cos(angle), y: length * Math.sin(angle) });
export const asFloats = ({ x, y }) => ({ x: Math.fround(x), y: Math.fround(y) });

export const hexagon = (radius, angle) => ({
  corners: list(6, (corner) => asFloats(polar(radius, angle + (corner * Math.PI) / 3))),
});

/** A circle, a box and a hexagon by turns, each 8 to 24 px across, times `scale`. */
export function mixedForm(between, index, scale = 1) {
  const size = (low, high) => Math.fround(between(low, high) * scale);
  if (index % 3 === 0) return { radius: size(4, 12) };
  if (index % 3 === 1) return { width: size(8, 24), height: size(8, 24) };
  return hexagon(size(4, 12), between(0, TURN));
}

const MEAN_AREA = 218;
const COVER = 0.15;

/** The area in which that many mixed forms cover 15%. */
export const areaFor = (count) => (count * MEAN_AREA) / COVER;
export const sideFor = (count) => Math.ceil(Math.sqrt(areaFor(count)));

export const scatter = (between, count, width, height, formOf = (index) => mixedForm(between, index)) =>
  list(count, (index) => ({ x: between(0, width), y: between(0, height), form: formOf(index) }));

/** The corners of a box or polygon, clockwise on screen. */
export function cornersOf({ corners, width, height }) {
  return corners ?? list(4, (i) => ({ x: (i % 3 ? width : -width) / 2, y: (i < 2 ? -height : height) / 2 }));
}

/** Half of the width and height of a form's bounds. */
export function reachOf(form) {
  if (form.radius) return { x: form.radius, y: form.radius };
  const farthest = (axis) => Math.max(...cornersOf(form).map((corner) => Math.abs(corner[axis])));
  return { x: farthest('x'), y: farthest('y') };
}
