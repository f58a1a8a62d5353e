// Bodies that turn, with a mass of 1, a friction of 0.6 and no sleep. The output is every body's x, y and angle.
// A hinge has the places of two bodies and its pivot. A body that is `fixed` does not move.
import { TURN, list, polar, rounded } from './scenery.mjs';

const DT = 1 / 60;

function rigid(scene, warm, frames) {
  const out = new Float64Array(3 * scene.bodies.length);
  return {
    job: 'rigid',
    scene: { gravity: 980, dt: DT, hinges: [], canSleep: false, ...scene },
    warm,
    frames,
    checkAt: frames - 1,
    out,
    input() {},
  };
}

/** A body's corners in the world, or the centre of a disc. */
function cornersAt({ form }, poses, i) {
  const [x, y, angle] = poses.subarray(3 * i);
  const ofBox = (k) => ({ x: (k % 3 ? 0.5 : -0.5) * form.width, y: (k < 2 ? -0.5 : 0.5) * form.height });
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const own = form.radius ? [{ x: 0, y: 0 }] : (form.corners ?? list(4, ofBox));
  return own.map((p) => ({ x: x + p.x * cos - p.y * sin, y: y + p.x * sin + p.y * cos }));
}

/** By separating axes. */
function depthOf(a, b) {
  const normals = (points) =>
    points
      .slice(points.length > 1 ? 0 : 1)
      .map((p, k) => ({ x: p.y - points.at(k - 1).y, y: points.at(k - 1).x - p.x }));
  const toward = (disc, other) =>
    disc.radius ? other.points.map((p) => ({ x: p.x - disc.points[0].x, y: p.y - disc.points[0].y })) : [];
  const along = (axis) => {
    const [p, q] = [a, b].map(({ points }) =>
      points.map(({ x, y }) => (x * axis.x + y * axis.y) / Math.hypot(axis.x, axis.y)),
    );
    return Math.min(Math.max(...p) - Math.min(...q), Math.max(...q) - Math.min(...p)) + a.radius + b.radius;
  };
  return Math.min(
    ...[...normals(a.points), ...normals(b.points), ...toward(a, b), ...toward(b, a)].map(along),
  );
}

/** Among bodies that are at most `reach` across. */
function deepestOverlap(bodies, poses, reach) {
  const placed = bodies.map((body, i) => ({
    points: cornersAt(body, poses, i),
    radius: body.form.radius ?? 0,
  }));
  let deepest = 0;
  placed.forEach((a, i) => {
    for (let j = 0; j < i; j++) {
      const isNear =
        Math.abs(poses[3 * i] - poses[3 * j]) < reach &&
        Math.abs(poses[3 * i + 1] - poses[3 * j + 1]) < reach;
      if (isNear) deepest = Math.max(deepest, depthOf(a, placed[j]));
    }
  });
  return rounded(deepest, 2);
}

export function pyramid(between, count) {
  const rows = Math.floor((Math.sqrt(8 * count + 1) - 1) / 2);
  const form = { width: 24, height: 24 };
  const bodies = list(rows, (row) =>
    list(rows - row, (i) => ({ x: 24 * i + 12 * row, y: -12 - 24 * row, form })),
  ).flat();
  const walls = [{ x: 12 * rows, y: 32, form: { width: 48 * rows, height: 64 } }];
  const top = bodies.at(-1);
  return {
    ...rigid({ bodies, walls }, 60, 360),
    check: (poses) => ({
      maxOverlap: deepestOverlap(bodies, poses, 34),
      sag: rounded(Math.hypot(poses.at(-3) - top.x, poses.at(-2) - top.y), 2),
    }),
  };
}

/** Stacks of five boxes, which are asleep by the time that they are timed. No poses are read. */
export function sleeping(between, count) {
  const form = { width: 24, height: 24 };
  const bodies = list(count, (i) => ({ x: 36 * Math.floor(i / 5), y: -12 - 24 * (i % 5), form }));
  const width = bodies.at(-1).x + 64;
  const walls = [{ x: width / 2 - 32, y: 32, form: { width, height: 64 } }];
  return {
    ...rigid({ bodies, walls, canSleep: true }, 90, 390),
    check: (poses, result, runner) => ({ awake: runner.awake() }),
  };
}

/** The walls are one kinematic body, which turns about the origin. */
export function tumbler(between, count) {
  const columns = Math.ceil(Math.sqrt(count));
  const [half, spin, frames] = [11 * columns, 0.5, 420];
  const walls = [-half - 8, half + 8].flatMap((at) => [
    { x: at, y: 0, form: { width: 16, height: 2 * half + 32 } },
    { x: 0, y: at, form: { width: 2 * half, height: 16 } },
  ]);
  const hexagon = (radius) => ({ corners: list(6, (i) => polar(radius, (TURN * i) / 6)) });
  const forms = [
    () => ({ width: between(10, 14), height: between(10, 14) }),
    () => ({ radius: between(5, 8) }),
    () => hexagon(between(5, 8)),
  ];
  const line = (n) => 21 * (n - (columns - 1) / 2);
  const bodies = list(count, (i) => ({
    x: line(i % columns),
    y: line(Math.floor(i / columns)),
    angle: between(0, TURN),
    form: forms[i % 3](),
  }));
  const { x: cos, y: sin } = polar(1, spin * frames * DT);
  const isInside = (x, y) => Math.max(Math.abs(x * cos + y * sin), Math.abs(y * cos - x * sin)) < half;
  return {
    ...rigid({ bodies, walls, spin }, 30, frames),
    steady: 120,
    check: (poses) => ({
      maxOverlap: deepestOverlap(bodies, poses, 20),
      escaped: bodies.filter((_, i) => !isInside(poses[3 * i], poses[3 * i + 1])).length,
    }),
  };
}

/** Discs that are hinged to their neighbours hang from the top row, and are given a push. */
export function net(between, count) {
  const side = Math.ceil(Math.sqrt(count));
  const form = { radius: 7 };
  const bodies = list(side * side, (i) => {
    const row = Math.floor(i / side);
    return { x: 20 * (i % side), y: 20 * row, vx: (200 * row) / side, fixed: !row, form };
  });
  const hinge = (a, b) => ({ a, b, x: (bodies[a].x + bodies[b].x) / 2, y: (bodies[a].y + bodies[b].y) / 2 });
  const hinges = bodies.flatMap(({ fixed }, i) =>
    fixed ? [] : [hinge(i - side, i), ...(i % side ? [hinge(i - 1, i)] : [])],
  );
  function pivotOn(i, { x, y }, poses) {
    if (bodies[i].fixed) return { x, y };
    const arm = { corners: [{ x: x - bodies[i].x, y: y - bodies[i].y }] };
    return cornersAt({ form: arm }, poses, i)[0];
  }
  let widest = 0;
  return {
    ...rigid({ bodies, walls: [], hinges }, 30, 330),
    watch(poses) {
      for (const each of hinges) {
        const [p, q] = [each.a, each.b].map((i) => pivotOn(i, each, poses));
        widest = Math.max(widest, Math.hypot(p.x - q.x, p.y - q.y));
      }
    },
    check: () => ({ maxOpening: rounded(widest, 2) }),
  };
}
