// Characters in a maze, and balls in a room. The output is every body's position.
import { TURN, asFloats, list, mean, polar, rounded } from './scenery.mjs';

const TILE = 16;
const COLUMNS = 256;
const ROOM = 8;

/** Rooms of 8 by 8 tiles, each with two doors and two pillars, within an outer wall. */
function maze(between) {
  const cells = new Uint8Array(COLUMNS * COLUMNS);
  const whole = (low, high) => Math.floor(between(low, high));
  for (let room = 0; room < (COLUMNS / ROOM) ** 2; room++) {
    const corner = Math.floor(room / (COLUMNS / ROOM)) * ROOM * COLUMNS + ((room * ROOM) % COLUMNS);
    for (const stride of [1, COLUMNS]) {
      const door = whole(1, 7);
      for (let i = 0; i < ROOM; i++) if (i < door || i > door + 1) cells[corner + i * stride] = 1;
    }
    for (let pillar = 0; pillar < 2; pillar++) cells[corner + whole(2, 7) * COLUMNS + whole(2, 7)] = 1;
  }
  const isEdge = (line) => line === 0 || line === COLUMNS - 1;
  return cells.map((cell, i) => (isEdge(i % COLUMNS) || isEdge(Math.floor(i / COLUMNS)) ? 1 : cell));
}

/** The same walls as a few boxes, for libraries with no tile map. */
function mergedWalls(cells) {
  const open = cells.slice();
  const walls = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const [column, row] = [start % COLUMNS, Math.floor(start / COLUMNS)];
    let [across, down] = [0, 0];
    while (column + across < COLUMNS && open[start + across]) across++;
    for (let at = start; at < open.length && !open.subarray(at, at + across).includes(0); at += COLUMNS) {
      open.fill(0, at, at + across);
      down++;
    }
    const form = { width: across * TILE, height: down * TILE };
    walls.push({ x: column * TILE + form.width / 2, y: row * TILE + form.height / 2, form });
  }
  return walls;
}

/** The characters ignore each other. The input is the step that each asks for. */
export function movers(between, count) {
  const cells = maze(between);
  const isWall = (x, y) => cells[Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE)] > 0;
  const middle = () => (Math.floor(between(0, COLUMNS)) + 0.5) * TILE;
  const form = { width: 12, height: 14 };
  const bodies = [];
  while (bodies.length < count) {
    const body = { x: middle(), y: middle(), form };
    if (!isWall(body.x, body.y)) bodies.push(body);
  }
  const gaits = list(count, () => [between(1, 4), between(0, TURN), between(0.01, 0.05), between(0, TURN)]);
  const steps = new Float64Array(2 * count);
  return {
    job: 'movers',
    scene: { bodies, walls: mergedWalls(cells), tiles: { columns: COLUMNS, size: TILE, cells } },
    warm: 20,
    frames: 300,
    checkAt: 59,
    out: new Float64Array(2 * count),
    input(frame) {
      gaits.forEach(([speed, heading, sway, phase], i) => {
        const step = asFloats(polar(speed, heading + 2 * Math.sin(phase + sway * frame)));
        steps[2 * i] = step.x;
        steps[2 * i + 1] = step.y;
      });
      return steps;
    },
    check: (xy) => ({
      meanTravel: rounded(mean(bodies.map(({ x, y }, i) => Math.hypot(xy[2 * i] - x, xy[2 * i + 1] - y))), 2),
      inWall: bodies.filter((_, i) => isWall(xy[2 * i], xy[2 * i + 1])).length,
    }),
  };
}

/** Balls of mass 1 with no friction, spin or sleep, at 60 steps a second, within four thick walls. */
function ballRoom(bodies, width, height, gravity, bounce) {
  const thickness = 64;
  const [wide, tall] = [
    { width: width + 2 * thickness, height: thickness },
    { width: thickness, height },
  ];
  const walls = [
    ...[-thickness / 2, height + thickness / 2].map((y) => ({ x: width / 2, y, form: wide })),
    ...[-thickness / 2, width + thickness / 2].map((x) => ({ x, y: height / 2, form: tall })),
  ];
  const out = new Float64Array(2 * bodies.length);
  const clearance = (i) => Math.min(out[2 * i], out[2 * i + 1], width - out[2 * i], height - out[2 * i + 1]);
  const scene = { bodies, walls, width, height, gravity, bounce, dt: 1 / 60 };
  return {
    work: { job: 'balls', scene, frames: 600, checkAt: 599, out, input() {} },
    clearance,
    escaped: () => bodies.filter((_, i) => !(clearance(i) >= 0)).length,
  };
}

/** `haste` multiplies the balls' speeds. */
export function gas(between, count, haste = 1) {
  const side = Math.ceil(Math.sqrt((count * Math.PI * 21) / 0.2));
  const columns = Math.ceil(Math.sqrt(count));
  const pitch = side / columns;
  const bodies = list(count, (i) => {
    const radius = between(3, 6);
    const angle = between(0, TURN);
    const velocity = asFloats(polar(haste * between(100, 140), angle));
    const room = pitch / 2 - radius - 0.5;
    const around = (line) => Math.fround((line + 0.5) * pitch + between(-room, room));
    return { x: around(i % columns), y: around(Math.floor(i / columns)), form: { radius }, velocity };
  });
  const energy = (velocities) => mean(velocities.map(({ x, y }) => x * x + y * y));
  const { work, escaped } = ballRoom(bodies, side, side, 0, 1);
  const before = energy(bodies.map(({ velocity }) => velocity));
  return {
    ...work,
    warm: 30,
    check: (xy, result, runner) => ({
      energyRatio: rounded(energy(runner.velocities()) / before, 3),
      escaped: escaped(),
    }),
  };
}

/** Gas is much the same in every frame, so where frames are slow a few will do. */
export const briefGas = (haste, warm) => (between, count) => ({
  ...gas(between, count, haste),
  warm,
  checkAt: warm + 4,
});

export function pile(between, count) {
  const pitch = 14;
  const columns = Math.ceil(Math.sqrt(count));
  const height = columns * pitch + 64;
  const bodies = list(count, (i) => ({
    form: { radius: between(4, 6) },
    x: Math.fround(((i % columns) + 0.5) * pitch + between(-0.9, 0.9)),
    y: height - 32 - (Math.floor(i / columns) + 0.5) * pitch,
    velocity: { x: 0, y: 0 },
  }));
  const { work, clearance, escaped } = ballRoom(bodies, columns * pitch, height, 980, 0);
  const apart = (a, i, b, j) => Math.hypot(a[2 * i] - b[2 * j], a[2 * i + 1] - b[2 * j + 1]);
  const lastSecond = [];
  return {
    ...work,
    warm: 30,
    steady: 480,
    watch: (xy, frame) => frame >= 539 && lastSecond.push(xy.slice()),
    check(xy) {
      let deepest = 0;
      bodies.forEach(({ form: { radius } }, i) => {
        if (clearance(i) < 0) return;
        deepest = Math.max(deepest, radius - clearance(i));
        for (let j = 0; j < i; j++)
          deepest = Math.max(deepest, radius + bodies[j].form.radius - apart(xy, i, xy, j));
      });
      const shakes = lastSecond
        .slice(1)
        .map((now, k) => mean(list(count, (i) => apart(now, i, lastSecond[k], i))));
      return { maxOverlap: rounded(deepest, 2), jitter: rounded(mean(shakes), 4), escaped: escaped() };
    },
  };
}
