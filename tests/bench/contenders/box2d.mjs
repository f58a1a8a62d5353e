// Box2D v3 with SIMD, on one thread. Its binding has no contact between two bare shapes.
import loadBox2D from 'box2d3-wasm';
import { METRE, Touching, churnBy, moveThenPickBy, overlapsBy, pointsBy, raysBy } from './jobs.mjs';

const b2 = await loadBox2D({ pthreadCount: 0 });
const ANYTHING = b2.b2DefaultQueryFilter();
const SUBSTEPS = 4;
const [first, second] = [new b2.b2Vec2(), new b2.b2Vec2()];

// Writing the fields is much faster than calling Set.
function inMetres(x, y, vector = first) {
  vector.x = x / METRE;
  vector.y = y / METRE;
  return vector;
}

function newWorld(gravity = 0) {
  const def = b2.b2DefaultWorldDef();
  def.gravity = inMetres(0, gravity);
  def.enableSleep = false;
  def.restitutionThreshold = 0;
  return b2.b2CreateWorld(def);
}

const geometries = new WeakMap();

function geometryOf(form) {
  if (geometries.has(form)) return geometries.get(form);
  let geometry;
  if (form.radius) {
    geometry = new b2.b2Circle();
    geometry.radius = form.radius / METRE;
  } else if (form.corners) {
    const corners = form.corners.map(({ x, y }) => inMetres(x, y, new b2.b2Vec2()));
    geometry = b2.b2MakePolygon(b2.b2ComputeHull(corners), 0);
  } else {
    geometry = b2.b2MakeBox(form.width / 2 / METRE, form.height / 2 / METRE);
  }
  geometries.set(form, geometry);
  return geometry;
}

/** Gives add(body). Shapes are numbered from 1 as they are added, and a freed number is taken first. */
function adder(world, type, adjust = () => {}) {
  const bodyDef = b2.b2DefaultBodyDef();
  const shapeDef = b2.b2DefaultShapeDef();
  bodyDef.type = b2.b2BodyType[type];
  bodyDef.motionLocks.angularZ = true;
  shapeDef.material.friction = 0;
  return (body) => {
    adjust(shapeDef, body);
    bodyDef.position = inMetres(body.x, body.y);
    if (body.velocity) bodyDef.linearVelocity = inMetres(body.velocity.x, body.velocity.y);
    const id = b2.b2CreateBody(world, bodyDef);
    b2[body.form.radius ? 'b2CreateCircleShape' : 'b2CreatePolygonShape'](
      id,
      shapeDef,
      geometryOf(body.form),
    );
    return id;
  };
}

function solidWorld(bodies, gravity) {
  const world = newWorld(gravity);
  bodies.forEach(adder(world, 'b2_staticBody'));
  b2.b2World_RebuildStaticTree(world);
  return world;
}

function queries(world) {
  const area = new b2.b2AABB();
  let picked;
  function test({ shapeId }) {
    if (b2.b2Shape_TestPoint(shapeId, first)) picked = shapeId.index1 - 1;
    return picked < 0;
  }
  return {
    pick(x, y) {
      picked = -1;
      area.upperBound = area.lowerBound = inMetres(x, y);
      b2.b2World_OverlapAABB(world, area, ANYTHING, test);
      return picked;
    },
    ray(x, y, dx, dy) {
      const result = b2.b2World_CastRayClosest(world, inMetres(x, y), inMetres(dx, dy, second), ANYTHING);
      const time = result.hit ? result.fraction : -1;
      result.delete();
      return time;
    },
  };
}

function sensorSpace({ bodies }) {
  const world = newWorld();
  const add = adder(world, 'b2_kinematicBody', (def) => (def.enableSensorEvents = def.isSensor = true));
  const ids = bodies.map(add);
  const upright = b2.b2Rot_identity;
  const touching = new Touching(bodies.length);
  const replaced = new Uint8Array(bodies.length);
  let anyReplaced = false;
  const note = (event, begins) =>
    touching.note(event.sensorShapeId.index1 - 1, event.visitorShapeId.index1 - 1, begins);
  return {
    ...queries(world),
    place: (id, x, y) => b2.b2Body_SetTransform(ids[id], inMetres(x, y), upright),
    replace(id, body) {
      b2.b2DestroyBody(ids[id]);
      ids[id] = add(body);
      replaced[id] = anyReplaced = true;
    },
    pairs(out) {
      if (anyReplaced) {
        touching.forget(replaced);
        replaced.fill((anyReplaced = false));
      }
      b2.b2World_Step(world, 1 / 60, 1);
      const events = b2.b2World_GetSensorEvents(world);
      for (let i = 0, count = events.endCount; i < count; i++) note(events.GetEndEvent(i), false);
      for (let i = 0, count = events.beginCount; i < count; i++) note(events.GetBeginEvent(i), true);
      events.delete();
      return touching.write(out);
    },
  };
}

const stillSpace = ({ bodies }) => queries(solidWorld(bodies));

export const overlaps = overlapsBy(sensorSpace);
export const churn = churnBy(sensorSpace);
export const moveThenPick = moveThenPickBy(sensorSpace);
export const points = pointsBy(stillSpace);
export const rays = raysBy(stillSpace);

// b2Body_GetPosition spends about a microsecond in the binding, so this reads the move events from memory.
// Each has 8 words: the position is in words 1 and 2, the rotation in 3 and 4, and the body's number in word 5.
// With a `width` of 3, each body's angle is written too.
function step(world, dt, ids, out, width = 2) {
  b2.b2World_Step(world, dt, SUBSTEPS);
  const events = b2.b2World_GetBodyEvents(world);
  const words = b2.HEAPU32;
  const floats = new Float32Array(words.buffer);
  const start = words[events.$$.ptr / 4] / 4;
  const base = ids[0].index1;
  for (let at = start, end = start + 8 * events.moveCount; at < end; at += 8) {
    const place = width * (words[at + 5] - base);
    if (place < 0) continue;
    out[place] = METRE * floats[at + 1];
    out[place + 1] = METRE * floats[at + 2];
    if (width === 3) out[place + 2] = Math.atan2(floats[at + 4], floats[at + 3]);
  }
  events.delete();
}

// Dynamic bodies that are given a velocity each frame, which is faster than its character mover.
export function movers({ bodies, walls }) {
  const world = solidWorld(walls);
  const ids = bodies.map(adder(world, 'b2_dynamicBody', (def) => (def.filter.groupIndex = -1)));
  return {
    frame(steps, xy) {
      ids.forEach((id, i) =>
        b2.b2Body_SetLinearVelocity(id, inMetres(60 * steps[2 * i], 60 * steps[2 * i + 1])),
      );
      step(world, 1 / 60, ids, xy);
    },
  };
}

const MOVER_PASSES = 5;
const MOVER_TOLERANCE = 0.01;

// Its character mover: gather the planes that touch, solve for a step that keeps to them, and cast that step.
export function platformers({ bodies, walls }) {
  const world = solidWorld(walls);
  const { width, height } = bodies[0].form;
  const stem = (height - width) / 2 / METRE;
  const mover = Object.assign(new b2.b2Capsule(), { radius: width / 2 / METRE });
  const { center1: head, center2: foot } = mover;
  const positions = bodies.map(({ x, y }) => inMetres(x, y, {}));
  const [planes, spares] = [[], []];
  function gather(shape, { hit, plane }) {
    if (hit) {
      const spare = (spares[planes.length] ??= Object.assign(new b2.b2CollisionPlane(), { pushLimit: 1e30 }));
      spare.plane = plane;
      planes.push(spare);
    }
    plane.delete();
    return true;
  }
  /** Gives whether another pass is needed. */
  function approach(position, goalX, goalY) {
    head.x = foot.x = position.x;
    head.y = position.y - stem;
    foot.y = position.y + stem;
    planes.length = 0;
    b2.b2World_CollideMover(world, mover, ANYTHING, gather);
    let [x, y] = [goalX - position.x, goalY - position.y];
    first.x = x;
    first.y = y;
    if (planes.length) {
      const solved = b2.b2SolvePlanes(first, planes);
      ({ x, y } = solved.translation);
      solved.delete();
      first.x = x;
      first.y = y;
    }
    const fraction = b2.b2World_CastMover(world, mover, first, ANYTHING);
    position.x += fraction * x;
    position.y += fraction * y;
    return fraction < 1 && fraction * Math.hypot(x, y) > MOVER_TOLERANCE;
  }
  return {
    frame(steps, xy) {
      positions.forEach((position, i) => {
        const [goalX, goalY] = [position.x + steps[2 * i] / METRE, position.y + steps[2 * i + 1] / METRE];
        for (let pass = 0; pass < MOVER_PASSES && approach(position, goalX, goalY); pass++);
        xy[2 * i] = METRE * position.x;
        xy[2 * i + 1] = METRE * position.y;
      });
    },
  };
}

export function balls({ bodies, walls, gravity, bounce, dt }) {
  const world = solidWorld(walls, gravity);
  const ids = bodies.map(
    adder(world, 'b2_dynamicBody', (def, { form }) => {
      def.material.restitution = bounce;
      def.density = METRE ** 2 / (Math.PI * form.radius ** 2);
    }),
  );
  return {
    frame: (input, xy) => step(world, dt, ids, xy),
    velocities: () =>
      ids.map((id) => b2.b2Body_GetLinearVelocity(id)).map(({ x, y }) => ({ x: METRE * x, y: METRE * y })),
  };
}

export function rigid({ bodies, walls, hinges, spin, gravity, dt, canSleep }) {
  const world = newWorld(gravity);
  b2.b2World_EnableSleeping(world, canSleep);
  b2.b2World_SetRestitutionThreshold(world, 1);
  const [bodyDef, shapeDef] = [b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef()];
  bodyDef.type = b2.b2BodyType[spin ? 'b2_kinematicBody' : 'b2_staticBody'];
  bodyDef.angularVelocity = spin ?? 0;
  const ground = b2.b2CreateBody(world, bodyDef);
  for (const { x, y, form } of walls) {
    const wall = b2.b2MakeOffsetBox(
      form.width / 2 / METRE,
      form.height / 2 / METRE,
      inMetres(x, y),
      b2.b2Rot_identity,
    );
    b2.b2CreatePolygonShape(ground, shapeDef, wall);
  }
  bodyDef.angularVelocity = 0;
  const ids = bodies.map(({ x, y, angle = 0, vx = 0, fixed, form }) => {
    bodyDef.type = b2.b2BodyType[fixed ? 'b2_staticBody' : 'b2_dynamicBody'];
    bodyDef.position = inMetres(x, y);
    bodyDef.linearVelocity = inMetres(vx, 0);
    bodyDef.rotation = b2.b2MakeRot(angle);
    const kind = form.radius ? 'Circle' : 'Polygon';
    shapeDef.density = 1 / b2[`b2Compute${kind}Mass`](geometryOf(form), 1).mass;
    const id = b2.b2CreateBody(world, bodyDef);
    b2[`b2Create${kind}Shape`](id, shapeDef, geometryOf(form));
    return id;
  });
  const hingeDef = b2.b2DefaultRevoluteJointDef();
  for (const { a, b, x, y } of hinges) {
    hingeDef.base.bodyIdA = ids[a];
    hingeDef.base.bodyIdB = ids[b];
    hingeDef.base.localFrameA.p = inMetres(x - bodies[a].x, y - bodies[a].y);
    hingeDef.base.localFrameB.p = inMetres(x - bodies[b].x, y - bodies[b].y);
    b2.b2CreateRevoluteJoint(world, hingeDef);
  }
  return {
    frame: (input, poses) => step(world, dt, ids, poses, 3),
    awake: () => b2.b2World_GetAwakeBodyCount(world),
  };
}
