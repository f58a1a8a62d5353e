import {
  World,
  box,
  capsule,
  circle,
  halfPlane,
  math,
  polygon,
  rect,
  tilemap,
} from 'carom';
import { defineScene } from '../runtime/scene.js';

/** @typedef {import('carom').Body} Body */

// # is ground, / and \ slopes, _ a step, - a ledge, o a coin, C a crate, ^ spikes, ! a checkpoint, F the flag.
const MAP = String.raw`
#...................................................................##########.........#
#...................................................................##########.........#
#.....................ooo...........................................##########.........#
#.....................---...........................................##########.......F.#
#..........................o.........................o..............##########...o.#####
#.........................---............o..........................##########.....#####
#......................o..........................o.................##########.....#####
#.................oo..---...................!...........o...!.......##########...o.#####
#.........................................#####............###\.....##########.....#####
#......oo........_###.....................#####............####\...................#####
#...../##\....._#####.--..................#####............#####\..................#####
#.!../####\.._#######.........!..C..C.....#####............######\!..o..o..o.......#####
#######################----####################............#############################
#######################......##################^^^^^^^^^^^^#############################
#######################--.ooo###########################################################
########################################################################################`
  .trim()
  .split('\n');
const TILE = 20;

// Each goes from its place to (x + dx, y + dy) and back in `frames`.
const MACHINES = [
  { x: 970, y: 166, width: 60, height: 12, dx: 180, dy: 0, frames: 300 },
  { x: 1390, y: 150, width: 40, height: 60, dx: 0, dy: 60, frames: 120 },
  { x: 1510, y: 150, width: 40, height: 60, dx: 0, dy: 60, frames: 90 },
  { x: 1630, y: 248, width: 60, height: 8, dx: 0, dy: -164, frames: 280, oneWay: true },
];

// In pixels and frames.
const GRAVITY = 0.4;
const GRIP = 0.3;
const FASTEST_FALL = 9;
const GRACE = 6; // a jump still works this long after leaving a floor, or before landing on one

/** The tile ids are places in this string. */
const GROUND = '.#/\\_-';
const TILES = {
  2: { shape: polygon([0, TILE, TILE, 0, TILE, TILE]) },
  3: { shape: polygon([0, 0, TILE, TILE, 0, TILE]) },
  4: { shape: rect(0, TILE / 2, TILE, TILE / 2) },
  5: { shape: rect(0, 0, TILE, 5), oneWay: true },
};
const FLAG = polygon([-1, 10, -1, -22, 14, -16, 1, -10, 1, 10]);

/** What each other letter becomes. A body's data is its letter. */
const THINGS = {
  o: { shape: circle(5), sensor: true },
  C: { shape: rect(-15, -20, 30, 30), pushable: true, platformer: true },
  '^': { shape: polygon([-10, 10, -5, -2, 0, 9, 5, -2, 10, 10]), sensor: true },
  '!': { shape: FLAG, sensor: true },
  F: { shape: FLAG, sensor: true },
};

/** @type {Record<string, import('../runtime/types.js').Colour>} */
const COLOURS = {
  hero: 'blue',
  machine: 'violet',
  o: 'amber',
  C: 'amber',
  '^': 'red',
  '!': 'grey',
  F: 'green',
};

/** @param {World} world */
function addLevel(world) {
  const letters = [...MAP.join('')];
  const columns = MAP[0].length;
  const cells = letters.map((letter) => Math.max(GROUND.indexOf(letter), 0));
  world.add(tilemap({ columns, tileWidth: TILE, tileHeight: TILE, cells, tiles: TILES }));
  // The end walls go on up, so that no jump clears them.
  world.add(halfPlane(0, 0, 0, 1));
  world.add(halfPlane(columns * TILE, 1, columns * TILE, 0));
  return letters.flatMap((letter, i) => {
    if (!(letter in THINGS)) return [];
    const { shape, ...options } = THINGS[/** @type {keyof THINGS} */ (letter)];
    const [x, y] = [((i % columns) + 0.5) * TILE, (Math.floor(i / columns) + 0.5) * TILE];
    return world.add(shape, { ...options, x, y, data: letter });
  });
}

export default defineScene({
  title: 'Platformer',
  about: `Gather the coins and reach the green flag. Hold Space for a higher jump.

    The hero is a capsule with \`platformer\` set, and one \`move\` a frame does the slopes, stairs, ledges and
    crates. The lifts and presses use \`shove\`. Coins, spikes and flags are sensors.`,
  params: {
    speed: { value: 2.6, min: 1, max: 4, step: 0.1, live: true },
    jump: { value: 7, min: 4, max: 12, step: 0.5, live: true },
  },
  controls: {
    arrows: 'Run; Down drops through a ledge',
    space: 'Jump',
    r: 'Back to the checkpoint',
  },

  setup({ params }) {
    const world = new World();
    const things = addLevel(world);
    const crates = things
      .filter(({ data }) => data === 'C')
      .map((body) => ({ body, x: body.x, y: body.y }));
    const machines = MACHINES.map((path) => {
      const { x, y, width, height, oneWay = false } = path;
      return {
        ...path,
        body: world.add(box(width, height), { x, y, oneWay, data: 'machine' }),
      };
    });
    const hero = world.add(capsule(14, 22), {
      platformer: { stepHeight: TILE / 2 },
      data: 'hero',
    });
    const allCoins = things.filter(({ data }) => data === 'o').length;
    const score = { coins: 0, falls: 0, frames: 0, won: false };
    let checkpoint = things
      .filter(({ data }) => data === '!')
      .reduce((a, b) => (a.x < b.x ? a : b));
    let [sinceFloor, sinceJumpKey, facing] = [0, GRACE, 1];

    function respawn() {
      Object.assign(hero, { x: checkpoint.x, y: checkpoint.y - 1, vx: 0, vy: 0 });
      for (const { body, x, y } of crates) Object.assign(body, { x, y });
    }
    respawn();
    const camera = { x: hero.x, y: hero.y };

    let hurt = false;
    world.on('crush', ({ a }) => (hurt ||= a === hero));
    world.on('enter', ({ a: sensor, b }) => {
      if (b !== hero || sensor.removed) return;
      if (sensor.data === '^') hurt = true;
      if (sensor.data === '!') checkpoint = sensor;
      if (sensor.data === 'F') score.won = true;
      if (sensor.data === 'o') {
        score.coins++;
        sensor.remove();
      }
    });

    /** @param {Body} body */
    function fall(body) {
      body.vy = Math.min(body.vy + GRAVITY, FASTEST_FALL);
      body.move(body.vx, body.vy);
      if (body.vy > 0 ? body.onFloor : body.onCeiling) body.vy = 0;
    }

    /** @param {import('../runtime/types.js').Input} input */
    function steer(input) {
      hero.vx += Math.max(-GRIP, Math.min(input.x * params.speed - hero.vx, GRIP));
      facing = input.x || facing;
      sinceFloor = hero.onFloor ? 0 : sinceFloor + 1;
      sinceJumpKey = input.pressed('space') ? 0 : sinceJumpKey + 1;
      if (sinceFloor < GRACE && sinceJumpKey < GRACE) {
        hero.vy = -params.jump;
        sinceFloor = sinceJumpKey = GRACE;
      }
      if (hero.vy < -3 && !input.held('space')) hero.vy = -3;
      if (input.held('down')) hero.dropThrough();
    }

    return {
      world,
      expose: { hero },

      update(input) {
        if (hurt) score.falls++;
        if (hurt || input.pressed('r')) respawn();
        hurt = false;
        for (const { body, x, y, dx, dy, frames } of machines) {
          const part = (1 - math.cos((2 * Math.PI * input.frame) / frames)) / 2;
          body.shove(x + dx * part - body.x, y + dy * part - body.y);
        }
        steer(input);
        fall(hero);
        for (const { body } of crates) fall(body);
        world.step(1);

        if (!score.won) score.frames++;
        camera.x += (hero.x + 30 * facing - camera.x) / 12;
        camera.y += (hero.y - camera.y) / 12;
      },

      draw(pen) {
        const [zoom, half] = [1.25, 160];
        pen.background('paper');
        pen.camera({
          x: Math.max(half, Math.min(camera.x, MAP[0].length * TILE - half)),
          y: Math.min(camera.y + 60, half),
          zoom,
        });
        pen.world(world, (body) => {
          const colour = body === checkpoint ? 'blue' : COLOURS[String(body.data)];
          if (!colour) return 'teal';
          return body.data === 'C' ? colour : { fill: colour };
        });
        for (const eye of [-2, 2])
          pen.circle(hero.x + 2 * facing + eye, hero.y - 4, 1.4, { fill: 'paper' });

        pen.camera();
        const seconds = (score.frames / 60).toFixed(1);
        pen.text(`Coins ${score.coins} of ${allCoins}`, 34, 18, { bold: true });
        pen.text(`${seconds} s`, 366, 18, { align: 'right', mono: true });
        if (!score.won) return;
        const cheer = score.coins === allCoins ? 'Every coin!' : 'You made it!';
        pen.text(cheer, 200, 60, {
          size: 28,
          bold: true,
          align: 'centre',
          colour: 'green',
        });
      },

      state: () => ({ x: hero.x, y: hero.y, onFloor: hero.onFloor, ...score }),
      readouts: () => ({
        onFloor: hero.onFloor,
        onWall: hero.onWall,
        onCeiling: hero.onCeiling,
        falls: score.falls,
      }),
    };
  },
});
