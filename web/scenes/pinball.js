/** @import { Body } from 'carom' */
/** @import { Paint } from '../runtime/types.js' */
import { World, box, capsule, chain, circle, curve, math, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const MIDDLE = 140; // of the playfield, which has the plunger's lane on its right
const START = { x: 270, y: 350 };
const DOME = curve((t) => ({
  x: 145 - 135 * math.cos(Math.PI * t),
  y: 125 - 115 * math.sin(Math.PI * t),
}));
const KICKER = polygon([-92, 250, -92, 290, -62, 308]);
const POINTS = { bumper: 100, kicker: 10, target: 250 };
const LETTERS = /** @type {const} */ ({ align: 'centre', colour: '#dfe4ff' });

/** @type {Record<string, Paint>} */
const PAINTS = {
  wall: { stroke: '#6f86ff', width: 3 },
  gate: { stroke: '#9aa6c9', dash: 3 },
  bumper: { fill: '#5c1f52', stroke: '#ff5fa2', width: 3 },
  kicker: { fill: '#12474d', stroke: '#3ee0d0', width: 2 },
  target: { fill: '#ffd23f' },
  flipper: { fill: '#ff9640' },
  plunger: { fill: '#9aa6c9' },
  ball: { fill: '#ffffff' },
};

/** One side's guide, kicker and flipper. Returns the flipper's hinge.
 * @param {World} world @param {number} side -1 for the left, 1 for the right */
function addSide(world, side) {
  const mirrored = { x: MIDDLE - 5, flipX: side > 0 };
  world.add(chain([-125, 305, -54, 346]), { ...mirrored, data: 'wall' });
  world.add(KICKER, { ...mirrored, bounce: 0.9, data: 'kicker' });
  const flipper = world.add(polygon([-4, -6, 42, -3, 45, 0, 42, 3, -4, 6]), {
    x: mirrored.x + 52 * side,
    y: 354,
    angle: -0.5 * side,
    flipX: side > 0,
    dynamic: true,
    rotates: true,
    mass: 10,
    collidesWith: ['ball'],
    data: 'flipper',
  });
  const [min, max] = side > 0 ? [0, 1] : [-1, 0];
  return world.join(flipper, null, { type: 'hinge', min, max });
}

export default defineScene({
  title: 'Pinball',
  about: `Hold Space to draw the plunger, and let go. Knock down all the yellow targets
    for a bonus.

    A flipper is a \`'hinge'\` with limits and a motor, and the plunger is a \`'slider'\`
    on a spring. The walls have no thickness, and the ball never gets through them.`,
  controls: {
    left: 'Left flipper',
    right: 'Right flipper',
    space: 'Launch',
    pointer: 'Grab the ball',
  },

  setup() {
    const world = new World({ gravity: { y: 520 } });
    const walls = [{ x: 10, y: 460 }, ...DOME, { x: 280, y: 460 }];
    world.add(chain(walls), { friction: 0, data: 'wall' });
    world.add(chain([260, 140, 260, 460]), { friction: 0, data: 'wall' });
    world.add(chain([260, 140, 280, 122]), { oneWay: true, data: 'gate' });
    for (const [x, y] of [
      [95, 115],
      [175, 115],
      [135, 175],
    ])
      world.add(circle(17), { x, y, data: 'bumper' });
    const hinges = [addSide(world, -1), addSide(world, 1)];
    const plunger = world.add(box(16, 10), {
      x: START.x,
      y: START.y + 12,
      dynamic: true,
      gravityScale: 0,
      mass: 5,
      data: 'plunger',
    });
    const slider = world.join(plunger, null, {
      type: 'slider',
      axis: { x: 0, y: 1 },
      min: 0,
      max: 30,
      spring: { frequency: 6, dampingRatio: 0.05 },
    });
    const ball = world.add(circle(7), {
      ...START,
      dynamic: true,
      rotates: true,
      bounce: 0.25,
      friction: 0.1,
      reportHits: true,
      layer: 'ball',
      data: 'ball',
    });

    const targets = () => world.bodies.filter(({ data }) => data === 'target');
    function raiseTargets() {
      for (const x of [18, 252])
        for (const y of [170, 194, 218])
          world.add(capsule(7, 20), { x, y, data: 'target' });
    }
    raiseTargets();
    const game = { score: 0, best: 0, balls: 3 };
    /** How many frames each part stays lit. @type {Map<Body, number>} */
    const lit = new Map();
    /** @type {number[]} */
    let trail = [];

    world.on('hit', ({ b: part, normal }) => {
      if (!part || part.removed || !(part.data in POINTS) || lit.has(part)) return;
      game.score += POINTS[/** @type {keyof POINTS} */ (part.data)];
      lit.set(part, 8);
      if (part.data === 'bumper') ball.impulse(260 * normal.x, 260 * normal.y);
      if (part.data === 'target') part.remove();
      if (targets().length > 0) return;
      game.score += 5000;
      raiseTargets();
    });

    return {
      world,
      expose: { ball, hinges },

      update(input) {
        input.grab(world, { only: (body) => body === ball });
        hinges.forEach((hinge, i) => {
          const raised = input.held(i ? 'right' : 'left');
          hinge.motor = { speed: (i ? 1 : -1) * (raised ? 20 : -12), maxForce: 2e7 };
        });
        slider.motor = input.held('space') ? { speed: 60 } : null;
        if (game.balls === 0 && input.pressed('space'))
          Object.assign(game, { score: 0, balls: 3 });
        for (const [part, frames] of lit)
          if (frames > 0) lit.set(part, frames - 1);
          else lit.delete(part);
        world.step(1 / 60);

        trail = [...trail.slice(-10), ball.x, ball.y];
        game.best = Math.max(game.best, game.score);
        if (ball.y < 440) return;
        game.balls = Math.max(game.balls - 1, 0);
        Object.assign(ball, START, { vx: 0, vy: 0, spin: 0 });
        trail = [];
      },

      draw(pen) {
        pen.background('#11142b');
        pen.polygon(walls, { fill: '#1c2148' });
        pen.path(trail, { stroke: '#ffffff', width: 8, alpha: 0.15 });
        const coil = Array.from({ length: 9 }, (_, i) => ({
          x: START.x + (i % 2 ? 5 : -5),
          y: plunger.y + (i * (402 - plunger.y)) / 8,
        }));
        pen.path(coil, '#9aa6c9');
        pen.world(world, (body) =>
          lit.has(body) ? { fill: '#ffffff' } : PAINTS[body.data],
        );
        for (const { x, y, data } of world.bodies)
          if (data === 'bumper') pen.text('100', x, y, { ...LETTERS, size: 11 });

        Object.entries(game).forEach(([label, value], i) => {
          pen.text(label.toUpperCase(), 340, 60 + 70 * i, { ...LETTERS, size: 11 });
          pen.text(`${value}`, 340, 82 + 70 * i, {
            ...LETTERS,
            size: 22,
            colour: '#ffd23f',
          });
        });
        const waits = ball.x > 260 && ball.y > 340;
        const call = game.balls === 0 ? 'Game over' : `Ball ${4 - game.balls}`;
        if (waits) pen.text(call, 135, 235, { ...LETTERS, size: 24 });
      },

      state: () => ({ x: ball.x, y: ball.y, targets: targets().length, ...game }),
      readouts: () => ({ 'Ball speed': Math.round(Math.hypot(ball.vx, ball.vy)) }),
    };
  },
});
