/** @import { Body, Bounds, Joint, Placed, World } from 'carom' */
/** @import { PicturePen } from './pen.js' */
/** @import { Cast } from './trace.js' */
import { CaromError, bounds, closestPoints, contact, distance, rect } from 'carom';
import { GRIP } from './grab.js';

/** @typedef {'bounds' | 'contacts' | 'normals' | 'sweeps' | 'joints'} Overlay */
/** @typedef {{ point: { x: number, y: number }, normal?: { x: number, y: number } }} Touch */

/** More than these would hide the scene and slow it. */
const MAX_BODIES = 2000;
const MAX_LOOSE_SHAPES = 24;
const TOUCHING = 0.01;
const NORMAL_LENGTH = 20;

/** @param {Bounds} box */
const rectOf = ({ left, top, right, bottom }) => rect(left, top, right - left, bottom - top);

/** @param {Bounds} box @param {Bounds} view @returns {Bounds} */
const clip = (box, view) => ({
  left: Math.max(box.left, view.left),
  top: Math.max(box.top, view.top),
  right: Math.min(box.right, view.right),
  bottom: Math.min(box.bottom, view.bottom),
});

/** @param {Placed} a @param {Placed} b @returns {Touch[]} */
function touchesOf(a, b) {
  try {
    const gap = distance(a, b);
    if (gap > TOUCHING) return [];
    const touch = gap < 0 ? contact(a, b) : touchAtRest(a, b);
    return touch ? [touch] : [];
  } catch (error) {
    // Two tile maps or unbounded shapes cannot be compared.
    if (error instanceof CaromError && error.code === 'OBSTACLE_ONLY') return [];
    throw error;
  }
}

/** @param {Placed} a @param {Placed} b @returns {Touch} */
function touchAtRest(a, b) {
  const closest = closestPoints(a, b);
  return { point: closest.b, normal: closest.normal };
}

/** The contacts of what moves, and the overlaps of all else.
 * @param {World} world @param {Body[]} bodies those in view @param {Cast[]} casts */
function touchesInWorld(world, bodies, casts) {
  const moved = new Set(casts.map((cast) => cast.mover));
  const movers = new Set(bodies.filter((body) => body.dynamic || body.platformer || moved.has(body)));
  const resting = [...movers].flatMap((mover) =>
    mover.contacts.filter(({ body }) => !movers.has(body) || body.index > mover.index),
  );
  const overlapping = world
    .pairs()
    .filter(([a, b]) => !movers.has(a) && !movers.has(b))
    .slice(0, MAX_BODIES);
  return [...resting, ...overlapping.flatMap(([a, b]) => touchesOf(a, b))];
}

/** @param {Placed[]} shapes */
const touchesAmong = (shapes) =>
  shapes.flatMap((a, i) => shapes.slice(i + 1).flatMap((b) => touchesOf(a, b)));

/** @param {PicturePen} pen @param {Cast[]} casts @param {number} zoom */
function drawSweeps(pen, casts, zoom) {
  for (const { x, y, dx, dy, placed } of casts) {
    if (dx === 0 && dy === 0) continue;
    // A walk of a pixel or two would not show which way it goes.
    const stretch = placed ? Math.max(1, NORMAL_LENGTH / zoom / Math.hypot(dx, dy)) : 1;
    pen.arrow(x, y, x + dx * stretch, y + dy * stretch, {
      stroke: 'violet',
      width: 1,
      alpha: placed ? 1 : 0.5,
    });
    if (placed) pen.shape({ ...placed, x: x + dx, y: y + dy }, { stroke: 'violet', width: 1, dash: 3 });
  }
}

/** A zigzag from one anchor to the other. @param {Joint} joint @param {number} width */
function coilOf({ anchorA: a, anchorB: b }, width) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const across = width / (Math.hypot(dx, dy) || 1);
  return [0, 0, 1, -1, 1, -1, 1, -1, 0, 0].map((side, i) => ({
    x: a.x + (dx * i) / 9 - dy * across * side,
    y: a.y + (dy * i) / 9 + dx * across * side,
  }));
}

/** Its anchors, what lies between them, and a faint arm to each body.
 * @param {PicturePen} pen @param {Joint} joint @param {number} zoom */
function drawJoint(pen, joint, zoom) {
  const { type, a, b, anchorA, anchorB } = joint;
  /** @type {[Body | null, typeof anchorA][]} */
  const ends = [
    [b, anchorB],
    [a, anchorA],
  ];
  const isSprung = type === 'spring' || joint.spring;
  pen.path(isSprung ? coilOf(joint, 4 / zoom) : [anchorA, anchorB], {
    stroke: 'amber',
    width: 2,
    dash: type === 'rope' ? 3 : 0,
  });
  for (const [body, { x, y }] of ends) {
    if (body?.dynamic) pen.path([body.centerOfMass, { x, y }], { stroke: 'amber', width: 1, alpha: 0.7 });
    pen.circle(x, y, 3 / zoom, { fill: type === 'weld' ? 'amber' : 'paper', stroke: 'amber' });
  }
}

/**
 * Draws over what a scene has drawn, through its last camera. The pointer's grip always shows.
 * @param {PicturePen} pen
 * @param {readonly Overlay[]} overlays
 * @param {World | undefined} world without one, the shapes that were drawn stand in for its bodies
 * @param {Cast[]} casts those of the last frame
 */
export function drawOverlays(pen, overlays, world, casts) {
  pen.camera(pen.lastCamera);
  const { view } = pen;
  const zoom = pen.lastCamera?.zoom ?? 1;
  for (const joint of world?.joints ?? []) if (joint.data === GRIP) drawJoint(pen, joint, zoom);
  if (overlays.length === 0) return;
  const drawn = [...new Set(pen.shapes)];
  const bodies = world?.query(rectOf(view)).slice(0, MAX_BODIES) ?? [];

  if (overlays.includes('bounds')) {
    for (const placed of world ? bodies : drawn) {
      const { left, top, right, bottom } = clip(bounds(placed), view);
      pen.rect(left, top, right - left, bottom - top, { stroke: 'teal', width: 1, dash: 3 });
    }
  }
  if (overlays.includes('joints')) {
    for (const joint of new Set(bodies.flatMap((body) => body.joints))) drawJoint(pen, joint, zoom);
  }
  if (overlays.includes('sweeps')) drawSweeps(pen, casts, zoom);
  if (!overlays.includes('contacts') && !overlays.includes('normals')) return;

  const found = world ? touchesInWorld(world, bodies, casts) : touchesAmong(drawn.slice(0, MAX_LOOSE_SHAPES));
  const length = (found.length > 100 ? NORMAL_LENGTH / 3 : NORMAL_LENGTH) / zoom;
  for (const { point, normal } of [...found, ...casts.flatMap((cast) => cast.hits)]) {
    if (normal && overlays.includes('normals')) {
      pen.arrow(point.x, point.y, point.x + normal.x * length, point.y + normal.y * length, 'green');
    }
    if (overlays.includes('contacts')) pen.circle(point.x, point.y, length / 6, { fill: 'red' });
  }
}
