import { World, circle, math } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: each frame, world.step does three sums on each axis.
//   velocity += gravity + push
//   velocity *= friction
//   position += velocity
/** @param {World} world @param {Body} ball @param {Vec} push @param {Forces} forces */
function fall(world, ball, push, { gravity, friction, bounce }) {
  world.gravity = { x: 0, y: gravity };
  // Carom's drag is a rate. This one keeps `friction` of the speed a frame.
  const drag = Math.abs(math.log(friction));
  Object.assign(ball, { ax: push.x, ay: push.y, drag, bounce });
  world.step(1);
}

/** @import { Body, Vec } from 'carom' */
/** @typedef {{ gravity: number, friction: number, bounce: number }} Forces */

const PUSH = 0.5;
const TRAIL = 40;

export default defineScene({
  title: 'Gravity and bounce',
  about: `Three sums a frame make a ball fall. Gravity and your push are
    added to its velocity, the velocity is multiplied by friction, and it
    is added to the position. y grows downward, so gravity is positive.

    Friction here is the share of its speed that the ball keeps each frame,
    as if the air slowed it: 0.98 loses 2%, and 1 loses nothing.

    A ball that ends up past a wall is put back against it, and that part
    of its velocity is reversed and multiplied by bounce. One \`world.step\`
    does all of this. Try a gravity below zero.`,
  params: {
    gravity: {
      value: 0.5,
      min: -1,
      max: 2,
      step: 0.05,
      limits: [-100, 100],
      unit: 'px/frame²',
      live: true,
    },
    friction: {
      value: 0.98,
      min: 0.8,
      max: 1,
      step: 0.005,
      limits: [0.001, 1],
      unit: 'of speed kept',
      live: true,
    },
    bounce: { value: 1, min: 0, max: 1, step: 0.05, unit: 'of speed kept', live: true },
  },
  controls: {
    arrows: 'Push the ball; Up also turns gravity off',
    pointer: 'Grab and throw',
  },

  setup({ params }) {
    const world = new World({
      bounds: { left: 0, top: 0, right: 400, bottom: 400 },
      clampToBounds: true,
    });
    const ball = world.add(circle(25), {
      x: 200,
      y: 200,
      dynamic: true,
      canSleep: false,
    });
    const trail = [{ x: ball.x, y: ball.y }];

    return {
      world,
      expose: { ball },

      update(input) {
        input.grab(world, { dt: 1 });
        const push = { x: PUSH * input.x, y: PUSH * input.y };
        fall(world, ball, push, input.held('up') ? { ...params, gravity: 0 } : params);

        trail.push({ x: ball.x, y: ball.y });
        if (trail.length > TRAIL) trail.shift();
      },

      draw(pen) {
        pen.axes();
        trail.forEach(({ x, y }, i) => {
          pen.circle(x, y, 2, { fill: 'blue', alpha: i / trail.length / 2 });
        });
        pen.shape(ball, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha: 0.25 });
        const { x, y, vx, vy } = ball;
        pen.arrow(x, y, x + 8 * vx, y + 8 * vy, { stroke: 'amber', width: 2.5 });
      },

      state: () => ({ x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy }),

      readouts: () => ({
        x: `${ball.x.toFixed(1)} px`,
        y: `${ball.y.toFixed(1)} px`,
        vx: `${ball.vx.toFixed(2)} px/frame`,
        vy: `${ball.vy.toFixed(2)} px/frame`,
      }),
    };
  },
});
