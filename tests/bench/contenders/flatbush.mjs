// flatbush finds the boxes. Pairs go to SAT.js, and points and rays to tests that are written out here.
import Flatbush from 'flatbush';
import { cornersOf } from '../workloads/scenery.mjs';
import { churnBy, overlapsBy, pointsBy, raysBy } from './jobs.mjs';
import { narrowPhase } from './sat.mjs';

function treeOf(boxes) {
  const tree = new Flatbush(boxes.length);
  for (const box of boxes) tree.add(box[0], box[1], box[2], box[3]);
  tree.finish();
  return tree;
}

function movingSpace(scene) {
  const { boxes, place, replace, overlap } = narrowPhase(scene);
  let [id, at, written] = [0, 0, null];
  function test(other) {
    if (other <= id || !overlap(id, other)) return;
    written[at++] = id;
    written[at++] = other;
  }
  function pairs(out) {
    const tree = treeOf(boxes);
    written = out;
    for (id = at = 0; id < boxes.length; id++) {
      const box = boxes[id];
      tree.search(box[0], box[1], box[2], box[3], test);
    }
    return at / 2;
  }
  return { place, replace, pairs };
}

/** A circle, or else three numbers for each face: its outward normal, and how far along that it lies. */
function solidOf({ x, y, form }) {
  const faces = form.radius
    ? null
    : cornersOf(form).flatMap((from, i, corners) => {
        const to = corners[(i + 1) % corners.length];
        return [
          to.y - from.y,
          from.x - to.x,
          (to.y - from.y) * (x + from.x) + (from.x - to.x) * (y + from.y),
        ];
      });
  return { x, y, square: (form.radius ?? 0) ** 2, faces };
}

function holds({ x, y, square, faces }, point) {
  if (!faces) return (point.x - x) ** 2 + (point.y - y) ** 2 <= square;
  let i = 0;
  while (i < faces.length && faces[i] * point.x + faces[i + 1] * point.y <= faces[i + 2]) i += 3;
  return i === faces.length;
}

/** Lowers `ray.time` if the ray meets the solid sooner. It starts outside. */
function clip({ x, y, square, faces }, ray) {
  const { dx, dy } = ray;
  if (!faces) {
    const ahead = (x - ray.x) * dx + (y - ray.y) * dy;
    const chord = square * ray.square - ((x - ray.x) * dy - (y - ray.y) * dx) ** 2;
    if (chord >= 0 && ahead >= 0) ray.time = Math.min(ray.time, (ahead - Math.sqrt(chord)) / ray.square);
    return;
  }
  let first = 0;
  let last = ray.time;
  for (let i = 0; i < faces.length && first <= last; i += 3) {
    const speed = faces[i] * dx + faces[i + 1] * dy;
    const time = (faces[i + 2] - faces[i] * ray.x - faces[i + 1] * ray.y) / speed;
    if (speed < 0) first = Math.max(first, time);
    else last = Math.min(last, time);
  }
  if (first <= last) ray.time = first;
}

const PIECES = 4;

function stillSpace(scene) {
  const tree = treeOf(narrowPhase(scene).boxes);
  const solids = scene.bodies.map(solidOf);
  const probe = { x: 0.5, y: 0.5, dx: 0.5, dy: 0.5, square: 0.5, time: 0.5, id: -1 };
  const tryPoint = (id) => void (probe.id < 0 && holds(solids[id], probe) && (probe.id = id));
  const tryRay = (id) => clip(solids[id], probe);
  return {
    pick(x, y) {
      probe.x = x;
      probe.y = y;
      probe.id = -1;
      tree.search(x, y, x, y, tryPoint);
      return probe.id;
    },
    // A piece at a time, so that an early hit spares the rest.
    ray(x, y, dx, dy) {
      probe.x = x;
      probe.y = y;
      probe.dx = dx;
      probe.dy = dy;
      probe.square = dx * dx + dy * dy;
      probe.time = 2;
      const width = Math.abs(dx) / PIECES;
      const height = Math.abs(dy) / PIECES;
      for (let piece = 0; piece < PIECES && piece < probe.time * PIECES; piece++) {
        const left = x + (dx * (piece + 0.5)) / PIECES - width / 2;
        const top = y + (dy * (piece + 0.5)) / PIECES - height / 2;
        tree.search(left, top, left + width, top + height, tryRay);
      }
      return probe.time <= 1 ? probe.time : -1;
    },
  };
}

export const overlaps = overlapsBy(movingSpace);
export const churn = churnBy(movingSpace);
export const points = pointsBy(stillSpace);
export const rays = raysBy(stillSpace);
