// SAT.js alone, and as the narrow phase for libraries that only find boxes.
import SAT from 'sat';
import { cornersOf, reachOf } from '../workloads/scenery.mjs';
import { contactsBy } from './jobs.mjs';

function satOf({ x, y, form }) {
  const centre = new SAT.Vector(x, y);
  if (form.radius) return new SAT.Circle(centre, form.radius);
  const corners = cornersOf(form).map((corner) => new SAT.Vector(corner.x, corner.y));
  return new SAT.Polygon(centre, corners);
}

const response = new SAT.Response();

export const contacts = contactsBy(satOf, (a, b) => {
  SAT.testPolygonPolygon(a, b, response.clear());
  return response.overlapV;
});

const [CIRCLE, BOX, POLYGON] = [0, 1, 2];

/** Keeps the bodies' bounds in `boxes`, as [left, top, right, bottom], and tests those whose bounds meet. */
export function narrowPhase({ bodies }) {
  const shapes = [];
  const boxes = bodies.map(() => [0.5, 0.5, 0.5, 0.5]);
  const kinds = new Uint8Array(bodies.length);
  const reaches = new Float64Array(2 * bodies.length);

  function place(id, x, y) {
    const box = boxes[id];
    const { pos } = shapes[id];
    pos.x = x;
    pos.y = y;
    box[0] = x - reaches[2 * id];
    box[1] = y - reaches[2 * id + 1];
    box[2] = x + reaches[2 * id];
    box[3] = y + reaches[2 * id + 1];
  }

  function replace(id, body) {
    const reach = reachOf(body.form);
    shapes[id] = satOf(body);
    kinds[id] = body.form.radius ? CIRCLE : body.form.corners ? POLYGON : BOX;
    reaches[2 * id] = reach.x;
    reaches[2 * id + 1] = reach.y;
    place(id, body.x, body.y);
  }

  function overlap(i, j) {
    if (kinds[i] < kinds[j]) return overlap(j, i);
    if (kinds[i] === CIRCLE) return SAT.testCircleCircle(shapes[i], shapes[j]);
    if (kinds[j] === CIRCLE) return SAT.testPolygonCircle(shapes[i], shapes[j]);
    return kinds[i] === BOX || SAT.testPolygonPolygon(shapes[i], shapes[j]);
  }

  bodies.forEach((body, id) => replace(id, body));
  return { boxes, place, replace, overlap };
}
