// Draws the README's moving picture from a scene that the library plays. Usage: node scripts/draw-reel.mjs
import { World, box, capsule, circle, curve, ellipse, polygon } from 'carom';
import { BLUE, GREY, RED, path, save } from './pictures.mjs';

const [GREEN, AMBER, VIOLET] = ['#1f9d61', '#e09a1a', '#8a5be0'];
const [FRAMES, RATE] = [330, 60];
const TURNING = { dynamic: true, rotates: true, data: BLUE };

const world = new World({ gravity: { y: 700 }, bounds: { left: 4, bottom: 300 } });
const solid = (shape, options) => world.add(shape, { data: GREY, ...options });

function addGround() {
  const hill = curve((t) => ({ x: 50 + 170 * t, y: 190 - 14 * (1 - Math.cos(2 * Math.PI * t)) }));
  solid(polygon([{ x: 4, y: 190 }, ...hill, [250, 190], [250, 256], [4, 256]]));
  solid(
    polygon([
      410, 190, 450, 190, 450, 246, 520, 246, 520, 150, 560, 150, 560, 236, 796, 236, 796, 256, 410, 256,
    ]),
  );
}

function addBridge() {
  let last = null;
  for (let x = 250; x < 410; x += 20) {
    const plank = world.add(capsule(22, 6), { ...TURNING, x: x + 10, y: 193, drag: 1, data: RED });
    world.join(plank, last, { type: 'hinge', at: { x, y: 193 } });
    last = plank;
  }
  world.join(last, null, { type: 'rope', from: { x: 410, y: 193 }, to: { x: 410, y: 193 }, length: 3 });
}

function addMill() {
  const reach = (i) => (i % 2 ? 9 : 44);
  const star = (size) =>
    polygon(
      Array.from({ length: 10 }, (_, i) => [Math.sin, Math.cos].map((f) => size(i) * f((i * Math.PI) / 5))),
    );
  world.add(star(reach), { x: 130, y: 72, kinematic: true, spin: -1.2, data: VIOLET });
  const shapes = [
    ellipse(14, 8),
    star((i) => (i % 2 ? 6 : 13)),
    capsule(10, 26),
    circle(8),
    polygon([0, 0, 20, 0, 20, 7, 7, 7, 7, 20, 0, 20]),
  ];
  shapes.forEach((shape, i) =>
    world.add(shape, { ...TURNING, x: 110 + 9 * i, y: -20 - 170 * i, bounce: 0.3, maxSpeed: 300 }),
  );
}

/** Gives the rope that holds the ball back. */
function addWreckingBall() {
  let last = null;
  for (let i = 0; i <= 10; i++) {
    const [shape, mass] = i < 10 ? [capsule(17, 5), 1] : [circle(15), 300];
    const link = world.add(shape, {
      ...TURNING,
      x: 690 - 15 * i - (i < 10 ? 7.5 : 15),
      y: 24,
      mass,
      data: RED,
    });
    world.join(link, last, { type: 'hinge', at: { x: 690 - 15 * i, y: 24 } });
    last = link;
  }
  for (let row = 0; row < 6; row++) {
    for (const x of [696, 715]) world.add(box(18, 18), { ...TURNING, x, y: 227 - 18 * row, mass: 12 });
  }
  return world.join(last, null, { type: 'weld' });
}

addGround();
addBridge();
addMill();
const catchOfBall = addWreckingBall();
const lift = world.add(box(62, 8), { x: 485, y: 200, kinematic: true, data: VIOLET });
const hero = world.add(capsule(16, 28), {
  x: 60,
  y: 170,
  mass: 3,
  platformer: { stepHeight: 6 },
  data: GREEN,
});
for (const [x, y] of [
  [135, 146],
  [290, 182],
  [330, 140],
  [380, 182],
  [540, 132],
]) {
  world.add(circle(5), { x, y, sensor: true, data: AMBER });
}
world.on('enter', ({ a, b }) => b === hero && a.remove());

/** The hero runs, hops on the bridge, which lets the ball go, and rides the lift. */
function play() {
  const isOnLift = hero.x > 484 && lift.y > 154;
  lift.vy = isOnLift ? -60 : 0;
  const jumps = hero.onFloor && hero.x > 298 && hero.x < 302;
  hero.vy = jumps ? -250 : hero.onFloor ? 60 : hero.vy + world.gravity.y / RATE;
  hero.move(isOnLift || hero.x > 540 ? 0 : 2.2, hero.vy / RATE);
  if (hero.x > 330 && !catchOfBall.removed) catchOfBall.remove();
  world.step(1 / RATE);
}

const tracks = world.bodies.map((body) => ({ body, figure: path(body.shape, body.data), poses: [] }));
for (let frame = 0; frame <= FRAMES; frame++) {
  for (const { body, poses } of tracks)
    if (!body.removed) poses.push([body.x, body.y, (body.angle * 180) / Math.PI]);
  play();
}

/** The frames from which the others can be interpolated to within `tolerance` (Ramer, Douglas and Peucker). */
function keyFrames(values, tolerance, first = 0, last = values.length - 1) {
  let [worst, split] = [tolerance, 0];
  for (let i = first + 1; i < last; i++) {
    const share = (i - first) / (last - first);
    const error = Math.hypot(
      ...values[i].map((v, k) => v - values[first][k] * (1 - share) - values[last][k] * share),
    );
    if (error > worst) [worst, split] = [error, i];
  }
  if (!split) return [first, last];
  return [
    ...keyFrames(values, tolerance, first, split),
    ...keyFrames(values, tolerance, split, last).slice(1),
  ];
}

const LOOP = `dur="${FRAMES / RATE}s" repeatCount="indefinite"`;
const timeOf = (frame) => +(frame / FRAMES).toFixed(3);

/** A viewer that does not animate shows the first frame. */
function transformed(content, type, values, tolerance) {
  const frames = keyFrames(values, tolerance);
  const texts = frames.map((frame) => values[frame].map((value) => +value.toFixed(1)).join(' '));
  const motion = texts.every((text) => text === texts[0])
    ? ''
    : `<animateTransform attributeName="transform" type="${type}" ${LOOP} keyTimes="${frames.map(timeOf).join(';')}" values="${texts.join(';')}"/>`;
  return `<g transform="${type}(${texts[0]})">${motion}${content}</g>`;
}

function draw({ body, figure, poses }) {
  const vanishing = body.removed
    ? `<animate attributeName="opacity" calcMode="discrete" ${LOOP} keyTimes="0;${timeOf(poses.length)}" values="1;0"/>`
    : '';
  const turned = transformed(
    vanishing + figure,
    'rotate',
    poses.map((pose) => pose.slice(2)),
    1.5,
  );
  return transformed(
    turned,
    'translate',
    poses.map((pose) => pose.slice(0, 2)),
    0.4,
  );
}

save('reel', [0, 0, 800, 260], tracks.map(draw));
