import { World, circle, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const RADIUS = 8;
const TABLE = { left: 28, top: 104, right: 372, bottom: 296 };
const CUE_SPOT = { x: 110, y: 200 };
const FULL_PULL = 110; // px from the press
const FULL_SPEED = 16; // px a frame
const PREVIEW_FRAMES = 45;
/** @type {import('../runtime/types').Colour[]} */
const COLOURS = ['#f2b632', '#3b74e0', '#e0483b', '#8a55d6', '#f07f2e'];

export default defineScene({
  title: 'Billiards',
  about: `Point where you want to shoot, press, pull away for power, and let go.

    Each impact is resolved at the very moment that it happens, so the angles are true at
    any speed. The dotted paths are no estimate: the scene saves the world, plays the
    shot, and restores it.`,
  params: {
    bounce: { value: 0.95, min: 0, max: 1, step: 0.05 },
    drag: { value: 0.015, min: 0.005, max: 0.05, step: 0.005 },
  },
  controls: { pointer: 'Aim; press and pull for power; let go to shoot', space: 'Shoot' },

  setup({ params }) {
    const world = new World();
    const { left, top, right, bottom } = TABLE;
    const cushions = [
      [left + 13, top, 189, top, 0, -1],
      [211, top, right - 13, top, 0, -1],
      [left + 13, bottom, 189, bottom, 0, 1],
      [211, bottom, right - 13, bottom, 0, 1],
      [left, top + 13, left, bottom - 13, -1, 0],
      [right, top + 13, right, bottom - 13, 1, 0],
    ].map(([x1, y1, x2, y2, outX, outY]) => {
      const [x, y] = [outX * 10, outY * 10];
      const [flareX, flareY] = [Math.abs(outY) * 4, Math.abs(outX) * 4];
      return world.add(
        polygon([
          x1,
          y1,
          x2,
          y2,
          x2 + x + flareX,
          y2 + y + flareY,
          x1 + x - flareX,
          y1 + y - flareY,
        ]),
      );
    });
    const pockets = [left - 3, 200, right + 3].flatMap((x) =>
      [top - 6, bottom + 6].map((y) => world.add(circle(5), { x, y, sensor: true })),
    );

    /** @type {(x: number, y: number, colour: import('../runtime/types').Colour) => import('carom').Body} */
    const addBall = (x, y, colour) =>
      world.add(circle(RADIUS), {
        x,
        y,
        dynamic: true,
        bounce: params.bounce,
        drag: params.drag,
        data: colour,
      });
    const cue = addBall(CUE_SPOT.x, CUE_SPOT.y, '#ffffff');
    let balls = [cue];
    for (let row = 0; row < 5; row++) {
      for (let place = 0; place <= row; place++) {
        const colour =
          balls.length === 5 ? '#1c1c22' : COLOURS[balls.length % COLOURS.length];
        balls.push(addBall(270 + 14 * row, 200 + 16.1 * (place - row / 2), colour));
      }
    }

    let aim = { x: 1, y: 0 };
    let power = 0.6;
    let shots = 0;
    /** @type {number[][]} */
    let paths = [];

    const isReady = () =>
      balls.every((ball) => Math.abs(ball.vx) + Math.abs(ball.vy) < 0.03);

    function strike() {
      for (const ball of balls) ball.vx = ball.vy = 0;
      cue.impulse(aim.x * power * FULL_SPEED, aim.y * power * FULL_SPEED);
    }

    /** Takes one step, and gives the balls that dropped. */
    const roll = () =>
      world.step(1).flatMap((event) => (event.type === 'enter' ? [event.b] : []));

    function predict() {
      const snapshot = world.save({ light: true });
      const tracks = new Map(balls.map((ball) => [ball, [ball.x, ball.y]]));
      strike();
      for (let frame = 0; frame < PREVIEW_FRAMES; frame++) {
        for (const ball of roll()) if (!ball.removed) ball.remove();
        for (const [ball, track] of tracks)
          if (!ball.removed && (ball.vx || ball.vy)) track.push(ball.x, ball.y);
      }
      world.restore(snapshot);
      return [...tracks.values()];
    }

    /** @param {import('../runtime/types').Pointer} pointer */
    function takeAim({ x, y, startX, startY, down, released, used }) {
      const held = down || released;
      const [dx, dy] = [(held ? startX : x) - cue.x, (held ? startY : y) - cue.y];
      const length = Math.sqrt(dx * dx + dy * dy);
      if (used && length > 0) aim = { x: dx / length, y: dy / length };
      const pull = Math.sqrt((x - startX) * (x - startX) + (y - startY) * (y - startY));
      if (held && pull > 6) power = Math.min(pull / FULL_PULL, 1);
    }

    /** @param {import('carom').Body} ball */
    function pot(ball) {
      if (ball === cue) {
        Object.assign(cue, CUE_SPOT, { vx: 0, vy: 0 });
      } else if (!ball.removed) {
        ball.remove();
        balls = balls.filter((other) => other !== ball);
      }
    }

    return {
      world,
      expose: { cue },

      update(input) {
        const ready = isReady();
        if (ready) takeAim(input.pointer);
        if (ready && (input.pointer.released || input.pressed('space'))) {
          strike();
          shots++;
        }
        roll().forEach(pot);
        paths = isReady() ? predict() : [];
      },

      draw(pen) {
        pen.rect(left - 22, top - 22, right - left + 44, bottom - top + 44, {
          fill: '#6b4429',
        });
        pen.rect(left - 10, top - 10, right - left + 20, bottom - top + 20, {
          fill: '#1f8a5b',
        });
        for (const { x, y } of pockets) pen.circle(x, y, 13, { fill: '#14161a' });
        for (const cushion of cushions) pen.shape(cushion, { fill: '#166b46' });
        paths.forEach((path, i) => {
          if (path.length > 2)
            pen.path(path, { stroke: balls[i].data, dash: 3, alpha: i ? 0.7 : 1 });
        });
        for (const ball of balls) pen.shape(ball, { fill: ball.data });
        if (paths.length) {
          const [near, far] = [RADIUS + 4 + 24 * power, RADIUS + 94 + 24 * power];
          pen.line(
            cue.x - aim.x * near,
            cue.y - aim.y * near,
            cue.x - aim.x * far,
            cue.y - aim.y * far,
            {
              stroke: '#e3c08d',
              width: 3.5,
            },
          );
        }
        pen.text('Power', 96, 350, { align: 'right' });
        pen.rect(106, 345, 200, 10, { fill: 'faint' });
        pen.rect(106, 345, 200 * power, 10, { fill: 'amber' });
        if (balls.length === 1)
          pen.text(`Cleared in ${shots} shots`, 200, 50, {
            align: 'centre',
            size: 20,
            bold: true,
          });
      },

      state: () => ({
        cue: { x: cue.x, y: cue.y },
        shots,
        left: balls.length - 1,
        ready: isReady(),
        paths,
      }),
      readouts: () => ({
        Shots: shots,
        'Balls left': balls.length - 1,
        Ready: isReady(),
      }),
    };
  },
});
