// Matter's circles are polygons, so its pairs differ a little. It has no index for queries.
import Matter from 'matter-js';
import { cornersOf } from '../workloads/scenery.mjs';
import { contactsBy, overlapsBy } from './jobs.mjs';

const { Bodies, Body, Collision, Detector, Vertices } = Matter;

function bodyOf({ x, y, form }, options) {
  if (form.radius) return Bodies.circle(x, y, form.radius, options);
  const vertices = cornersOf(form);
  const centre = Vertices.centre(vertices);
  return Body.create({ vertices, position: { x: x + centre.x, y: y + centre.y }, ...options });
}

export const overlaps = overlapsBy((scene) => {
  const bodies = scene.bodies.map((body, id) => bodyOf(body, { id }));
  const detector = Detector.create();
  const position = { x: 0.5, y: 0.5 };
  Detector.setBodies(detector, bodies);
  return {
    place(id, x, y) {
      position.x = x;
      position.y = y;
      Body.setPosition(bodies[id], position);
    },
    pairs(out) {
      const collisions = Detector.collisions(detector);
      collisions.forEach(({ bodyA, bodyB }, i) => {
        out[2 * i] = bodyA.id;
        out[2 * i + 1] = bodyB.id;
      });
      return collisions.length;
    },
  };
});

export const contacts = contactsBy(bodyOf, (a, b) => Collision.collides(a, b).penetration);
