/** @import { Body } from 'carom' */
import { World, box, circle, curve, math, polygon, toGlobal } from 'carom';
import { defineScene } from '../runtime/scene.js';

const [FINISH, COINS] = [12000, 70];
const [TOP_SPIN, TORQUE, TILT] = [42, 15000, 12000];
// prettier-ignore
const CHASSIS = polygon([
  -38, 6, -38, -8, -26, -10, -18, -24, 8, -24, 18, -10, 36, -6, 38, 6,
]);
const WINDOW = polygon([-20, -11, -15, -20, 6, -20, 12, -11]);

/** The ground's y. The hills start gently, and level out for the finish. */
function groundAt(/** @type {number} */ x) {
  const size = Math.max(0, Math.min((x - 300) / 2500, 1, (FINISH - x) / 600));
  return size * (70 * math.sin(x / 210) + 26 * math.sin(x / 83) + 3 * math.sin(x / 19));
}

/** @param {World} world */
function addCourse(world) {
  const [start, end] = [-600, FINISH + 800];
  /** @param {number} x */
  const onGround = (x) => ({ x, y: groundAt(x) });
  const hills = curve((t) => onGround(start + t * (end - start)));
  const ground = polygon([...hills, { x: end, y: 600 }, { x: start, y: 600 }]);
  world.add(ground, { friction: 1, data: 'ground' });
  world.bounds = { left: start + 300, right: end - 350 };

  for (let i = 0; i < COINS; i++) {
    const [x, height] = [400 + 165 * i, i % 4 === 3 ? 115 : 40];
    world.add(circle(8), { x, y: groundAt(x) - height, sensor: true, data: 'coin' });
  }
  const crate = { dynamic: true, rotates: true, mass: 0.04, data: 'crate' };
  for (const x of [-130, FINISH + 150])
    for (let row = 0; row < 4; row++)
      for (let place = 0; place <= row; place++)
        world.add(box(18, 18), {
          ...crate,
          x: x + 20 * place - 10 * row,
          y: 18 * row - 63,
        });
}

export default defineScene({
  title: 'Hills and suspension',
  about: `Drive to the flag, and gather the coins on the way. In the air, the same keys
    tilt the car. A hop also puts it back on its wheels.

    Each wheel hangs on a \`'wheel'\` joint, which is its spring and its motor. The hills
    are one \`polygon\`, made from a \`curve\`.`,
  params: {
    frequency: { value: 4, min: 2, max: 10, step: 0.5, label: 'Springs', live: true },
    damping: { value: 0.6, min: 0, max: 2, step: 0.1, label: 'Dampers', live: true },
  },
  controls: {
    right: 'Drive',
    left: 'Brake and reverse',
    space: 'Hop',
    pointer: 'Grab and throw',
  },

  setup({ params }) {
    const world = new World({ gravity: { y: 700 } });
    addCourse(world);
    const part = { dynamic: true, rotates: true };
    const car = world.add(CHASSIS, {
      ...part,
      y: -32,
      mass: 3,
      inertia: 2500,
      spinDrag: 1,
    });
    const axles = [-30, 30].map((x) => {
      const wheel = world.add(circle(13), { ...part, x, y: -14, friction: 1.5 });
      return world.join(wheel, car, { type: 'wheel', min: -10, max: 8 });
    });
    const camera = { x: 60, y: -50, zoom: 0.85 };
    const score = { coins: 0, frames: 0, won: false };

    world.on('enter', ({ a: coin, b }) => {
      if (coin.removed || b.data) return;
      coin.remove();
      score.coins++;
    });
    /** @param {Body} body */
    const isDown = (body) => body.contacts.length > 0;

    return {
      world,
      expose: { car, axles },

      update(input) {
        const held = input.grab(world, { camera });
        for (const axle of axles) {
          axle.spring = { frequency: params.frequency, dampingRatio: params.damping };
          // With no key down, a weak motor at no speed lets the car coast to a stop.
          const maxForce = input.x ? TORQUE : TORQUE / 10;
          axle.motor = { speed: input.x * TOP_SPIN, maxForce };
        }
        const drives = axles.some((axle) => isDown(axle.a));
        car.torque = drives ? 0 : -input.x * TILT;
        if (input.pressed('space') && (drives || isDown(car))) {
          car.impulse(0, -1700);
          car.spin = -2.6 * math.atan2(math.sin(car.angle), math.cos(car.angle));
        }
        world.step(1 / 60);

        score.won ||= car.x > FINISH;
        if (!score.won && (score.frames > 0 || input.x)) score.frames++;
        // A camera that followed what the pointer holds would run away with it.
        if (held) return;
        camera.x += (car.x + 60 + car.vx / 5 - camera.x) / 10;
        camera.y += (car.y - 20 - camera.y) / 10;
      },

      draw(pen) {
        pen.background('paper');
        pen.rect(0, 0, 400, 400, { fill: 'blue', alpha: 0.1 });
        const far = Array.from({ length: 41 }, (_, i) => {
          const x = 10 * i + camera.x / 6;
          return [10 * i, 150 + 36 * math.sin(x / 70) + 14 * math.sin(x / 29)];
        });
        pen.polygon([...far.flat(), 400, 400, 0, 400], { fill: 'blue', alpha: 0.12 });

        pen.camera(camera);
        pen.line(FINISH, 0, FINISH, -110, { stroke: 'ink', width: 3 });
        pen.polygon([FINISH, -110, FINISH + 46, -94, FINISH, -78], { fill: 'red' });
        pen.world(world, ({ data }) => {
          if (data === 'ground') return { fill: '#8a6240', stroke: '#58b04a', width: 5 };
          if (data === 'crate') return { fill: '#e3b56b', stroke: '#8a6240' };
          return data === 'coin' ? { fill: '#ffcf3f', stroke: '#e08a00' } : null;
        });
        for (const { a: wheel } of axles)
          pen.path([car, wheel], { stroke: 'grey', width: 3 });
        pen.shape(car, { fill: 'red' });
        pen.shape(
          { shape: WINDOW, x: car.x, y: car.y, angle: car.angle },
          { fill: '#d8ecff' },
        );
        for (const { a: wheel } of axles) {
          pen.shape(wheel, { fill: '#262b38', stroke: 'grey', width: 1 });
          pen.circle(wheel.x, wheel.y, 7, { fill: '#cfd5e2' });
          pen.path([toGlobal(wheel, -7, 0), toGlobal(wheel, 7, 0)], '#262b38');
        }

        pen.camera();
        pen.text(`${score.coins} of ${COINS}`, 14, 20, { bold: true });
        const seconds = `${(score.frames / 60).toFixed(1)} s`;
        pen.text(seconds, 386, 20, { align: 'right', mono: true });
        pen.line(110, 20, 310, 20, { stroke: 'grey', width: 2 });
        const progress = Math.max(0, Math.min(car.x / FINISH, 1));
        pen.circle(110 + 200 * progress, 20, 5, { fill: 'red' });
        if (score.won)
          pen.text(`Home in ${seconds}`, 200, 70, {
            align: 'centre',
            size: 26,
            bold: true,
          });
      },

      state: () => ({ x: car.x, y: car.y, angle: car.angle, ...score }),
      readouts: () => ({
        Speed: Math.round(car.vx),
        'Rear spring': axles[0].distance,
        'Front spring': axles[1].distance,
      }),
    };
  },
});
