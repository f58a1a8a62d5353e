// Capsules that walk to and fro over hills, and are pressed on to them as if by gravity.
import { TURN, list, mean, rounded } from './scenery.mjs';

const TILE = 16;
const COLUMNS = 256;
const [STOREYS, STOREY_ROWS] = [16, 16];
const [FULL, RISING, FALLING] = [1, 2, 3];
const FALL = 3;

const cornersFrom = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** The row of the ground at each edge between columns: runs of 1 to 4 tiles that are level, or slope by 45°. */
function hills(between, bottom) {
  const rows = [bottom - 4];
  while (rows.length <= COLUMNS) {
    const [slope, run] = [between(-1, 2), between(1, 5)].map(Math.floor);
    for (let i = 0; i < run; i++) rows.push(Math.min(Math.max(rows.at(-1) + slope, bottom - 8), bottom - 1));
  }
  return rows.slice(0, COLUMNS + 1);
}

function fillCells(cells, rows, bottom) {
  for (let column = 0; column < COLUMNS; column++) {
    const [left, right] = [rows[column], rows[column + 1]];
    for (let row = Math.max(left, right); row < bottom; row++) cells[row * COLUMNS + column] = FULL;
    if (left !== right) cells[Math.min(left, right) * COLUMNS + column] = right < left ? RISING : FALLING;
  }
}

/** The same ground as one convex polygon for each straight run, for libraries with no tile map. */
function mergedGround(rows, bottom) {
  const bends = list(COLUMNS + 1, (i) => i).filter((i) => rows[i - 1] + rows[i + 1] !== 2 * rows[i]);
  return bends.slice(1).map((right, i) => {
    const left = bends[i];
    const [width, ...heights] = [right - left, rows[left] - bottom, rows[right] - bottom].map(
      (n) => n * TILE,
    );
    const corners = cornersFrom([0, heights[0]], [width, heights[1]], [width, 0], [0, 0]);
    return { x: left * TILE, y: bottom * TILE, form: { corners } };
  });
}

/** The characters ignore each other. The input is the step that each asks for, and the output its position. */
export function slopes(between, count) {
  const bottomOf = (storey) => (storey + 1) * STOREY_ROWS;
  const storeys = list(STOREYS, (storey) => hills(between, bottomOf(storey)));
  const cells = new Uint8Array(COLUMNS * STOREYS * STOREY_ROWS);
  storeys.forEach((rows, storey) => fillCells(cells, rows, bottomOf(storey)));
  function groundAt(i, x) {
    const [rows, column] = [storeys[i % STOREYS], Math.floor(x / TILE)];
    return TILE * rows[column] + (rows[column + 1] - rows[column]) * (x - TILE * column);
  }
  const form = { width: 12, height: 24, isCapsule: true };
  const bodies = list(count, (i) => {
    const x = between(32 * TILE, (COLUMNS - 32) * TILE);
    return { x, y: Math.fround(groundAt(i, x) - 16), form };
  });
  const gaits = list(count, () => [between(1, 4), between(0.02, 0.05), between(0, TURN)]);
  const steps = new Float64Array(2 * count).fill(FALL);
  const corners = {
    [RISING]: cornersFrom([0, TILE], [TILE, 0], [TILE, TILE]),
    [FALLING]: cornersFrom([0, 0], [TILE, TILE], [0, TILE]),
  };
  return {
    job: 'platformers',
    scene: {
      bodies,
      walls: storeys.flatMap((rows, storey) => mergedGround(rows, bottomOf(storey))),
      tiles: { columns: COLUMNS, size: TILE, cells, corners },
    },
    warm: 20,
    frames: 300,
    checkAt: 59,
    out: new Float64Array(2 * count),
    input(frame) {
      gaits.forEach(([speed, sway, phase], i) => {
        steps[2 * i] = speed * Math.sign(Math.sin(phase + sway * frame));
      });
      return steps;
    },
    check: (xy) => ({
      meanTravel: rounded(mean(bodies.map(({ x }, i) => Math.abs(xy[2 * i] - x))), 2),
      inGround: bodies.filter((_, i) => xy[2 * i + 1] + form.height / 2 > groundAt(i, xy[2 * i]) + 0.5)
        .length,
    }),
  };
}
