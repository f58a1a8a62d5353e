// Rapier's queries see a change only after a step, so it does not take the job of a query after each move.
import Rapier from '@dimforge/rapier2d-simd-compat';
import { METRE, Touching, churnBy, contactsBy, overlapsBy, pointsBy, raysBy } from './jobs.mjs';

await Rapier.init();
const { ColliderDesc, RigidBodyDesc } = Rapier;

function colliderOf({ radius, corners, width, height, isCapsule }) {
  if (isCapsule) return ColliderDesc.capsule((height - width) / 2 / METRE, width / 2 / METRE);
  if (radius) return ColliderDesc.ball(radius / METRE);
  if (!corners) return ColliderDesc.cuboid(width / 2 / METRE, height / 2 / METRE);
  return ColliderDesc.convexPolyline(new Float32Array(corners.flatMap(({ x, y }) => [x / METRE, y / METRE])));
}

const fixed = ({ x, y, form }) =>
  colliderOf(form)
    .setFriction(0)
    .setTranslation(x / METRE, y / METRE);
const newWorld = (gravity = 0) => new Rapier.World({ x: 0, y: gravity / METRE });
const spot = { x: 0.5, y: 0.5 };

function inMetres(x, y, vector = spot) {
  vector.x = x / METRE;
  vector.y = y / METRE;
  return vector;
}

function sensorSpace({ bodies }) {
  const world = newWorld();
  const queue = new Rapier.EventQueue(true);
  const touching = new Touching(bodies.length);
  const replaced = new Uint8Array(bodies.length);
  let anyReplaced = false;
  function add(body, id) {
    const sensor = fixed(body)
      .setSensor(true)
      .setActiveEvents(Rapier.ActiveEvents.COLLISION_EVENTS)
      .setActiveCollisionTypes(Rapier.ActiveCollisionTypes.FIXED_FIXED);
    const collider = world.createCollider(sensor);
    collider.id = id;
    return collider;
  }
  const colliders = bodies.map(add);
  function note(first, second, begins) {
    const a = world.getCollider(first);
    const b = world.getCollider(second);
    if (a?.handle === first && b?.handle === second) touching.note(a.id, b.id, begins);
  }
  return {
    place: (id, x, y) => colliders[id].setTranslation(inMetres(x, y)),
    replace(id, body) {
      world.removeCollider(colliders[id], false);
      colliders[id] = add(body, id);
      replaced[id] = anyReplaced = true;
    },
    pairs(out) {
      if (anyReplaced) {
        touching.forget(replaced);
        replaced.fill((anyReplaced = false));
      }
      world.step(queue);
      queue.drainCollisionEvents(note);
      return touching.write(out);
    },
  };
}

function solidWorld(bodies) {
  const world = newWorld();
  bodies.forEach((body, id) => (world.createCollider(fixed(body)).id = id));
  world.step();
  return world;
}

function stillSpace({ bodies }) {
  const world = solidWorld(bodies);
  const ray = new Rapier.Ray({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 });
  let picked;
  const takeFirst = ({ id }) => (picked = id) < 0;
  return {
    pick(x, y) {
      picked = -1;
      world.intersectionsWithPoint(inMetres(x, y), takeFirst);
      return picked;
    },
    ray(x, y, dx, dy) {
      inMetres(x, y, ray.origin);
      inMetres(dx, dy, ray.dir);
      return world.castRay(ray, 1, true)?.timeOfImpact ?? -1;
    },
  };
}

export const overlaps = overlapsBy(sensorSpace);
export const churn = churnBy(sensorSpace);
export const points = pointsBy(stillSpace);
export const rays = raysBy(stillSpace);

// The characters are added after the only step, so they are not in the tree and do not meet each other.
export function movers({ bodies, walls }) {
  const world = solidWorld(walls);
  const controller = world.createCharacterController(0.01);
  controller.setUp({ x: 0, y: -1 });
  const colliders = bodies.map((body) => world.createCollider(fixed(body)));
  const positions = bodies.map(({ x, y }) => inMetres(x, y, {}));
  return {
    frame(steps, xy) {
      colliders.forEach((collider, i) => {
        controller.computeColliderMovement(collider, inMetres(steps[2 * i], steps[2 * i + 1]));
        const travel = controller.computedMovement();
        xy[2 * i] = METRE * (positions[i].x += travel.x);
        xy[2 * i + 1] = METRE * (positions[i].y += travel.y);
        collider.setTranslation(positions[i]);
      });
    },
  };
}

export const platformers = movers;

export function balls({ bodies, walls, gravity, bounce, dt }) {
  const world = newWorld(gravity);
  world.timestep = dt;
  for (const wall of walls) world.createCollider(fixed(wall).setRestitution(bounce));
  const rigids = bodies.map(({ x, y, form, velocity }) => {
    const desc = RigidBodyDesc.dynamic().lockRotations().setCanSleep(false);
    desc.setTranslation(x / METRE, y / METRE).setLinvel(velocity.x / METRE, velocity.y / METRE);
    const rigid = world.createRigidBody(desc);
    world.createCollider(colliderOf(form).setFriction(0).setMass(1).setRestitution(bounce), rigid);
    return rigid;
  });
  return {
    frame(input, xy) {
      world.step();
      rigids.forEach((rigid, i) => {
        const { x, y } = rigid.translation();
        xy[2 * i] = METRE * x;
        xy[2 * i + 1] = METRE * y;
      });
    },
    velocities: () => rigids.map((rigid) => ({ x: METRE * rigid.linvel().x, y: METRE * rigid.linvel().y })),
  };
}

const bench = newWorld();

export const contacts = contactsBy(
  (body) => bench.createCollider(fixed(body)),
  (a, b) => {
    const { normal1, distance } = a.contactCollider(b, 0);
    spot.x = METRE * distance * normal1.x;
    spot.y = METRE * distance * normal1.y;
    return spot;
  },
);
