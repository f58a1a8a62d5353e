// Draws the pictures of docs/joints.md from scenes that the library plays. Usage: node scripts/draw-joints.mjs
import { World, box, chain, circle, point, polygon, rect, toGlobal, toLocal } from 'carom';
import { BLUE, GREY, RED, path, save } from './pictures.mjs';

const TURNING = { dynamic: true, rotates: true };
const at = (x, y) => ({ x, y });

/** Each scene fills a world, and gives how many steps lie between its first pose and its last. */
const SCENES = {
  hinge(world) {
    world.add(rect(20, 8, 24, 104));
    const flap = world.add(rect(50, 22, 120, 12), TURNING);
    world.join(flap, null, { type: 'hinge', at: at(56, 28), max: 0.7 });
    return 60;
  },
  slider(world) {
    world.add(chain([24, 22, 216, 98]), { sensor: true });
    const block = world.add(box(44, 24), { ...TURNING, x: 48, y: 31.5, angle: Math.atan2(76, 192) });
    world.join(block, null, { type: 'slider', axis: at(192, 76), max: 150 });
    return 120;
  },
  wheel(world) {
    world.add(rect(8, 104, 224, 8));
    world.add(polygon([160, 104, 232, 80, 232, 104]));
    const car = world.add(box(80, 16), { ...TURNING, x: 52, y: 52, mass: 2 });
    for (const x of [26, 78]) {
      const wheel = world.add(circle(12), { ...TURNING, x, y: 92 });
      const spring = { frequency: 3, dampingRatio: 1 };
      world.join(wheel, car, { type: 'wheel', spring, motor: { speed: 8, maxForce: 9000 } });
    }
    return 94;
  },
  weld(world) {
    const flight = { ...TURNING, gravityScale: 0, vx: 120 };
    const handle = world.add(box(10, 70), { ...flight, x: 50, y: 70, vx: 70 });
    const head = world.add(box(44, 20), { ...flight, x: 50, y: 25, vx: 170 });
    world.join(head, handle, { type: 'weld', at: at(50, 35) });
    return 60;
  },
  rod(world) {
    const bob = world.add(circle(12), { dynamic: true, x: 40, y: 56 });
    world.join(bob, null, { type: 'rod', to: at(120, 12) });
    return 54;
  },
  rope(world) {
    const crate = world.add(box(26, 26), { ...TURNING, x: 80, y: 36, drag: 2 });
    world.join(crate, null, { type: 'rope', from: at(80, 23), to: at(130, 12), length: 72 });
    return 600;
  },
  spring(world) {
    world.add(rect(8, 80, 224, 8));
    world.add(rect(8, 30, 12, 50));
    const block = world.add(box(30, 30), { dynamic: true, x: 84, y: 65, vx: 700 });
    world.join(block, null, { type: 'spring', to: at(20, 65), frequency: 1 });
    return 15;
  },
  drag(world) {
    world.add(rect(8, 104, 224, 8));
    const crate = world.add(box(40, 40), { ...TURNING, x: 50, y: 84 });
    world.join(crate, null, { type: 'drag', at: at(64, 70), target: at(215, 14), maxForce: 3000 });
    return 14;
  },
};

function coil(from, to) {
  const swing = (i) => (i < 2 || i > 14 ? 0 : i % 2 ? 6 : -6);
  return Array.from({ length: 17 }, (_, i) => at(from.x + ((to.x - from.x) * i) / 16, from.y + swing(i)));
}

function drawJoint({ type, b, anchorA, anchorB }) {
  // A wheel is shown on a strut that reaches up to the car.
  const end = type === 'wheel' ? toGlobal(b, toLocal(b, anchorB.x, anchorB.y).x, 0) : anchorB;
  const line = chain(type === 'spring' ? coil(end, anchorA) : [end, anchorA]);
  return [line, { shape: point(), ...anchorA }, { shape: point(), ...end }].map((placed) =>
    path(placed, RED),
  );
}

for (const [name, fill] of Object.entries(SCENES)) {
  const world = new World({ gravity: { y: 980 } });
  const steps = fill(world);
  const before = world.bodies
    .filter(({ dynamic }) => dynamic)
    .map((body) => path(body, GREY, { dashed: true }));
  for (let i = 0; i < steps; i++) world.step(1 / 60);
  const after = world.bodies.map((body) => path(body, body.dynamic ? BLUE : GREY));
  save(`joint-${name}`, [0, 0, 240, 120], [...before, ...after, ...world.joints.flatMap(drawJoint)]);
}
