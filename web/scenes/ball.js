import { World, circle, math } from 'carom';
import { defineScene } from '../runtime/scene.js';

const PUSH = 0.5;
const TRAIL = 40;

export default defineScene({
  title: 'Gravity and bounce',
  about: `Three sums a frame make a ball fall. Gravity and your push
    are added to its velocity, friction shrinks the velocity a little,
    and the velocity is added to its position.

    A ball that ends up past a wall is put back against it, and that
    part of its velocity is reversed. One \`world.step\` does all of
    this. Try a gravity below zero.`,
  params: {
    gravity: { value: 0.5, min: -1, max: 2, step: 0.05, limits: [-100, 100], live: true },
    friction: {
      value: 0.98,
      min: 0.8,
      max: 1,
      step: 0.005,
      limits: [0.001, 1],
      live: true,
    },
    bounce: { value: 1, min: 0, max: 1, step: 0.05, live: true },
  },
  controls: { arrows: 'Push the ball; Up also turns gravity off' },

  setup({ params }) {
    const world = new World({
      gravity: { x: 0, y: 1 },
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
        ball.ax = PUSH * input.x;
        ball.ay = PUSH * input.y;
        ball.gravityScale = input.held('up') ? 0 : params.gravity;
        ball.drag = Math.abs(math.log(params.friction));
        ball.bounce = params.bounce;
        world.step(1);

        trail.push({ x: ball.x, y: ball.y });
        if (trail.length > TRAIL) trail.shift();
      },

      draw(pen) {
        trail.forEach(({ x, y }, i) => {
          pen.circle(x, y, 2, { fill: 'blue', alpha: i / trail.length / 2 });
        });
        pen.shape(ball, { stroke: 'blue', width: 2, fill: 'blue', fillAlpha: 0.25 });
        const { x, y, vx, vy } = ball;
        pen.arrow(x, y, x + 8 * vx, y + 8 * vy, { stroke: 'amber', width: 2.5 });
      },

      state: () => ({ x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy }),
    };
  },
});
