import { BodyType, SATVector, System, distance, pointInPolygon } from 'check2d';
import { cornersOf } from '../workloads/scenery.mjs';
import { churnBy, contactsBy, moveThenPickBy, overlapsBy, pointsBy, raysBy } from './jobs.mjs';

// Padding spares a moving body from being put back in the tree on every move.
const MOVING = { padding: 8 };
const STILL = { isStatic: true };

function add(system, { x, y, form }, id, options) {
  const body = form.radius
    ? system.createCircle({ x, y }, form.radius, options)
    : system.createPolygon({ x, y }, cornersOf(form), options);
  body.userData = id;
  return body;
}

function systemOf(bodies, moving) {
  const system = new System();
  const made = bodies.map((body, id) => add(system, body, id, id < moving ? MOVING : STILL));
  // Loading all at once packs the tree better.
  system.clear().load(made);
  return { system, made };
}

function space({ bodies, moving }) {
  const { system, made } = systemOf(bodies, moving);
  const point = new SATVector();
  const spot = { minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5 };
  const holdsPoint = (body) =>
    body.type === BodyType.Circle ? distance(point, body.pos) <= body.r : pointInPolygon(point, body);
  return {
    place: (id, x, y) => made[id].setPosition(x, y),
    replace(id, body) {
      system.remove(made[id]);
      made[id] = add(system, body, id, STILL);
    },
    // checkAll would test each pair twice.
    pairs(out) {
      let at = 0;
      made.forEach((body, id) => {
        for (const other of system.search(body.bbox)) {
          if (other.userData <= id || !system.checkCollision(body, other)) continue;
          out[at++] = id;
          out[at++] = other.userData;
        }
      });
      return at / 2;
    },
    pick(x, y) {
      point.x = spot.minX = spot.maxX = x;
      point.y = spot.minY = spot.maxY = y;
      return system.search(spot).find(holdsPoint)?.userData ?? -1;
    },
    ray(x, y, dx, dy) {
      const hit = system.raycast({ x, y }, { x: x + dx, y: y + dy });
      return hit ? distance(hit.point, { x, y }) / Math.sqrt(dx * dx + dy * dy) : -1;
    },
  };
}

export const overlaps = overlapsBy(space);
export const churn = churnBy(space);
export const moveThenPick = moveThenPickBy(space);
export const points = pointsBy(space);
export const rays = raysBy(space);

// The characters have a system of their own, so they do not meet each other.
export function movers({ bodies, walls }) {
  const { system } = systemOf(walls, 0);
  const { made } = systemOf(bodies, bodies.length);
  return {
    frame(steps, xy) {
      made.forEach((body, i) => {
        system.separateBody(body.setPosition(body.x + steps[2 * i], body.y + steps[2 * i + 1]));
        xy[2 * i] = body.x;
        xy[2 * i + 1] = body.y;
      });
    },
  };
}

const bench = new System();

export const contacts = contactsBy(
  (body) => add(bench, body),
  (a, b) => bench.checkCollision(a, b) && bench.response.overlapV,
);
