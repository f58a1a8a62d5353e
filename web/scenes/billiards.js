/** @import { Body } from 'carom' */
/** @import { Colour, Input } from '../runtime/types.js' */
import { World, circle, containsPoint, math, polygon, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

const RADIUS = 8;
const TABLE = { left: 28, top: 104, right: 372, bottom: 296 };
const CLOTH = rect(18, 94, 364, 212);
const CUE_SPOT = { x: 110, y: 200 };
const TRAY = { x: 110, y: 64 }; // where a potted cue ball waits
const FULL_PULL = 110; // px from the press
const FULL_SPEED = 16; // px a frame
const RING = 8; // px round the press, in which a pull does not count
const CREEP = 0.04; // the cloth stops a ball that is slower
const PREVIEW_FRAMES = 45;
/** @type {Colour[]} */
const COLOURS = ['#f2b632', '#3b74e0', '#e0483b', '#8a55d6', '#f07f2e'];

export default defineScene({
  title: 'Billiards',
  about: `Point where you want to shoot, press, pull away for power, and let go.
    Pulling to one side trims the aim. To cancel, go back to the ring.

    Each impact is resolved at the very moment that it happens, so the angles are true at
    any speed. The dotted paths are no estimate: the scene saves the world, plays the
    shot, and restores it.`,
  params: {
    bounce: { value: 0.95, min: 0, max: 1, step: 0.05 },
    drag: { value: 0.015, min: 0.005, max: 0.05, step: 0.005 },
    tool: { value: 'cue', choices: ['cue', 'grab'], label: 'Pointer', live: true },
  },
  controls: {
    pointer: 'Aim; press and pull for power; let go to shoot',
    arrows: 'Trim the aim and the power',
    space: 'Shoot',
    x: 'Cancel',
  },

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

    /** @type {(x: number, y: number, colour: Colour) => Body} */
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

    let [angle, power, shots, ready] = [0, 0.6, 0, true];
    /** The press that draws the cue back: where it began, and the aim then.
     * @type {{ x: number, y: number, angle: number, mode: string } | undefined} */
    let stroke;
    const seen = { x: 200, y: 200 };
    /** @type {number[][]} */
    let paths = [];

    function strike() {
      const speed = power * FULL_SPEED;
      cue.impulse(speed * math.cos(angle), speed * math.sin(angle));
    }

    /** One frame of the table, for the game and for its prediction alike. */
    function roll() {
      for (const { type, b: ball } of world.step(1)) {
        if (type !== 'enter' || ball.removed) continue;
        if (ball === cue) Object.assign(cue, TRAY, { vx: 0, vy: 0 });
        else ball.remove();
      }
      for (const ball of balls) {
        const speed = ball.removed ? 0 : Math.abs(ball.vx) + Math.abs(ball.vy);
        if (speed > 0 && speed < CREEP) ball.vx = ball.vy = 0;
      }
    }

    function predict() {
      const snapshot = world.save({ light: true });
      const tracks = new Map(balls.map((ball) => [ball, [ball.x, ball.y]]));
      strike();
      for (let frame = 0; frame < PREVIEW_FRAMES; frame++) {
        roll();
        for (const [ball, track] of tracks)
          if (!ball.removed && (ball.vx || ball.vy)) track.push(ball.x, ball.y);
      }
      world.restore(snapshot);
      return [...tracks.values()];
    }

    /** Puts the cue ball on its spot, or else on the first free place beside it. */
    function respot() {
      const places = Array.from({ length: 200 }, (_, i) => ({
        x: CUE_SPOT.x + 4 * Math.floor(i / 5),
        y: CUE_SPOT.y + [0, -20, 20, -40, 40][i % 5],
      }));
      const shape = circle(RADIUS + 1);
      const free = places.find((place) => world.query({ shape, ...place }).length === 0);
      Object.assign(cue, free);
    }

    /** Sets the angle and the power, and says whether to shoot. @param {Input} input */
    function takeAim({ pointer, x: turn, y: ease, pressed }) {
      const { x, y, startX, startY } = pointer;
      const hasMoved = x !== seen.x || y !== seen.y;
      const presses = params.tool === 'cue' && pointer.pressed;
      if (hasMoved && (presses || !stroke))
        angle = math.atan2(
          (presses ? startY : y) - cue.y,
          (presses ? startX : x) - cue.x,
        );
      if (presses) stroke = { x: startX, y: startY, angle, mode: 'click' };
      // A hand slips as it lets go, and the shot must be the one that was shown.
      if (stroke && hasMoved && !(pointer.released && stroke.mode !== 'click')) {
        const [dx, dy] = [x - stroke.x, y - stroke.y];
        const pull = Math.sqrt(dx * dx + dy * dy);
        const aside = dy * math.cos(stroke.angle) - dx * math.sin(stroke.angle);
        if (pull >= RING) {
          [angle, power] = [stroke.angle - aside / 500, pull / FULL_PULL];
          stroke.mode = 'shoot';
        } else if (stroke.mode === 'shoot') {
          stroke.mode = 'cancel';
        }
      }
      Object.assign(seen, { x, y });
      angle += 0.004 * turn;
      power = Math.max(0.05, Math.min(power - 0.01 * ease, 1));

      const letsGo = pointer.released && stroke && stroke.mode !== 'cancel';
      if (pointer.released || pressed('x') || pressed('space')) stroke = undefined;
      return pressed('space') || (letsGo && !pressed('x'));
    }

    return {
      world,
      expose: { cue },

      update(input) {
        const held = input.grab(world, { dt: 1, only: () => params.tool === 'grab' });
        if (ready && takeAim(input)) {
          strike();
          shots++;
        }
        roll();
        balls = balls.filter((ball) => !ball.removed);
        ready = !held && balls.every((ball) => ball.vx === 0 && ball.vy === 0);
        if (ready && !containsPoint(CLOTH, cue.x, cue.y)) respot();
        paths = ready ? predict() : [];
      },

      draw(pen) {
        pen.rect(left - 22, top - 22, right - left + 44, bottom - top + 44, {
          fill: '#6b4429',
        });
        pen.shape(CLOTH, { fill: '#1f8a5b' });
        for (const { x, y } of pockets) pen.circle(x, y, 13, { fill: '#14161a' });
        for (const cushion of cushions) pen.shape(cushion, { fill: '#166b46' });
        paths.forEach((path, i) => {
          if (path.length > 2)
            pen.path(path, { stroke: balls[i].data, dash: 3, alpha: i ? 0.7 : 1 });
        });
        for (const ball of balls)
          pen.shape(ball, { fill: ball.data, stroke: '#14161a', width: 0.5 });
        if (paths.length) {
          const stick = [12, 102].map((back) => ({
            x: cue.x - (back + 24 * power) * math.cos(angle),
            y: cue.y - (back + 24 * power) * math.sin(angle),
          }));
          pen.path(stick, { stroke: '#e3c08d', width: 3.5 });
        }
        if (stroke) {
          pen.circle(stroke.x, stroke.y, RING, { stroke: 'amber', width: 2 });
          const advice = `Let go to ${stroke.mode === 'cancel' ? 'cancel' : 'shoot'}`;
          pen.text(advice, 200, 378, { align: 'centre', colour: 'grey' });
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
        ready,
        paths,
      }),
      readouts: () => ({ Shots: shots, 'Balls left': balls.length - 1, Ready: ready }),
    };
  },
});
