import { World, bounds, circle, reachBox, rect, tilemap } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: a blow is a box. Each monster in it is hurt, and knocked back.
/** @param {World} world @param {Placeable} box @param {number[]} way */
function strike(world, box, [dx, dy]) {
  const struck = world.query(box, { layers: 'monster' }).filter(({ life }) => life > 0);
  for (const monster of struck) {
    monster.hurt(1, { invincibleFor: TIMES.monsterSafe });
    monster.knockBack(10 * dx, 10 * dy, TIMES.knockBack);
  }
  return struck;
}

/** @import { Body, Placeable } from 'carom' */

const TILE = 25;
const MAP = [
  '################',
  '################',
  '#..............#',
  '#..............#',
  '#..##......##..#',
  '#..#........#..#',
  '#..............#',
  '#......##......#',
  '#......##......#',
  '#..............#',
  '#..............#',
  '#..#........#..#',
  '#..##......##..#',
  '#..............#',
  '#..............#',
  '################',
];
const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const FACINGS = /** @type {(keyof WAYS)[]} */ (Object.keys(WAYS));
const FIGURE = rect(0, 0, 20, 20);
const START = { x: 190, y: 340, life: 3 };
const MONSTERS = 5;
/** In frames. */
const TIMES = {
  swing: 10,
  heroSafe: 80,
  monsterSafe: 20,
  knockBack: 4,
  dying: 24,
  ghost: 120,
};

/** @param {import('../runtime/types.js').Pen} pen @param {{ x: number, y: number, timer: number }} ghost */
function drawDeath(pen, { x, y, timer }) {
  const left = timer / TIMES.ghost;
  const alpha = Math.min(4 * left, 1);
  pen.rect(0, 0, 400, 400, { fill: 'red', alpha: 0.35 * left ** 3 });
  pen.circle(x + 10, y + 10, 10, { stroke: 'blue', dash: 3, alpha });
  pen.arrow(x + 10, y + 10, START.x + 10, START.y + 10, {
    stroke: 'blue',
    dash: 5,
    alpha,
  });
  pen.rect(70, 172, 260, 56, { fill: 'paper', stroke: 'red', alpha: 0.9 * alpha });
  pen.text('You died', 200, 190, {
    colour: 'red',
    size: 22,
    bold: true,
    align: 'centre',
    alpha,
  });
  pen.text('Back to the start, with three hearts', 200, 214, { align: 'centre', alpha });
}

export default defineScene({
  title: 'Hero, sword and monsters',
  about: `A game is a few boxes and a few timers. The sword is a box of
    its own, from \`reachBox\`, that exists only during a swing and
    hurts only monsters. Walking into a monster hurts you both.

    \`hurt\` does nothing while a body is invincible, \`knockBack\` never
    goes through a wall, and a bullet is swept, so it hits at any speed.`,
  params: {
    seed: { value: 1, integer: true },
    bulletSpeed: {
      value: 8,
      min: 1,
      max: 400,
      step: 1,
      limits: [0.1, 1e6],
      label: 'Bullet speed',
      unit: 'px/frame',
      live: true,
    },
    boxes: { value: false, label: 'Show hit boxes', live: true },
  },
  controls: { arrows: 'Walk', space: 'Sword', x: 'Shoot', enter: 'Restart' },

  setup({ params, seeded }) {
    const random = seeded(params.seed);
    const below = (/** @type {number} */ count) => Math.floor(random() * count);
    const world = new World();
    const cells = [...MAP.join('')].map((cell) => Number(cell === '#'));
    const walls = world.add(
      tilemap({ columns: 16, tileWidth: TILE, tileHeight: TILE, cells }),
      { layer: 'wall' },
    );
    const hero = world.add(FIGURE, { ...START, layer: 'hero', collidesWith: ['wall'] });
    /** @type {keyof WAYS} */
    let facing = 'up';
    let swingLeft = 0;
    /** Where the hero last died, and for how many more frames that shows. */
    let ghost = { x: 0, y: 0, timer: 0 };
    let deaths = 0;
    /** @type {Map<Body, { way: number[], timer: number }>} */
    const monsters = new Map();
    /** @type {{ shape: import('carom').Shape, x: number, y: number, way: number[] }[]} */
    let bullets = [];
    const sword = () =>
      swingLeft > 0 ? reachBox(hero, facing, { reach: 28, spread: 10 }) : null;

    /** @param {Body} monster */
    function remove(monster) {
      monsters.delete(monster);
      monster.remove();
    }

    function restart() {
      for (const monster of monsters.keys()) remove(monster);
      Object.assign(hero, START);
      bullets = [];
      deaths = ghost.timer = 0;
      while (monsters.size < MONSTERS) {
        const place = { x: TILE * below(16) + 2, y: TILE * below(10) + 2 };
        if (world.query({ shape: FIGURE, ...place }).length > 0) continue;
        const monster = world.add(FIGURE, { ...place, life: 3, layer: 'monster' });
        monsters.set(monster, { way: WAYS.down, timer: 0 });
      }
    }

    function walkMonsters() {
      for (const [monster, mind] of monsters) {
        mind.timer--;
        if (monster.life <= 0) {
          if (mind.timer <= 0) remove(monster);
        } else if (monster.knockedBackFor === 0) {
          if (mind.timer <= 0)
            Object.assign(mind, { way: WAYS[FACINGS[below(4)]], timer: 40 + below(80) });
          const [dx, dy] = mind.way;
          if (monster.move(dx, dy, { response: 'stop' }).hits.length > 0)
            mind.way = [-dx, -dy];
        }
      }
    }

    /** Gives how many monsters were struck. @param {Placeable} box */
    function attack(box) {
      const struck = strike(world, box, WAYS[facing]);
      for (const monster of struck)
        if (monster.life <= 0) monsters.set(monster, { way: [0, 0], timer: TIMES.dying });
      return struck.length;
    }

    function die() {
      ghost = { x: hero.x, y: hero.y, timer: TIMES.ghost };
      deaths++;
      Object.assign(hero, START);
    }

    function flyBullets() {
      bullets = bullets.filter((bullet) => {
        const [dx, dy] = bullet.way.map((part) => part * params.bulletSpeed);
        const hit = world.sweep(bullet, dx, dy, { except: hero });
        if (hit?.body && monsters.has(hit.body)) remove(hit.body);
        bullet.x += dx;
        bullet.y += dy;
        return !hit;
      });
    }

    restart();
    return {
      world,
      expose: { hero },

      update(input) {
        if (input.pressed('enter')) restart();
        if (swingLeft > 0) swingLeft--;
        if (ghost.timer > 0) ghost.timer--;
        // The newest key turns him; he keeps his way while its key is held.
        const turn = FACINGS.find((way) => input.pressed(way));
        if (turn || !input.held(facing))
          facing = turn ?? FACINGS.find((way) => input.held(way)) ?? facing;
        hero.move(2 * input.x, 2 * input.y);
        if (input.pressed('space') && swingLeft === 0) swingLeft = TIMES.swing;
        if (input.pressed('x'))
          bullets.push({
            shape: circle(3),
            x: hero.x + 10,
            y: hero.y + 10,
            way: WAYS[facing],
          });

        walkMonsters();
        flyBullets();
        const blade = sword();
        if (blade) attack(blade);
        if (attack(hero) > 0) hero.hurt(1, { invincibleFor: TIMES.heroSafe });
        if (hero.life <= 0) die();
        world.step(1);
      },

      draw(pen) {
        /** @type {(body: Body, colour: 'blue' | 'red', way: number[]) => void} */
        const figure = ({ x, y, life, invincibleFor }, colour, [dx, dy]) => {
          const alpha = life <= 0 || invincibleFor % 8 >= 4 ? 0.25 : 1;
          pen.circle(x + 10, y + 10, 10, { fill: colour, alpha });
          if (colour === 'red')
            pen.rect(x, y + 10, 20, 10, { fill: colour, alpha: alpha ** 4 });
          for (const side of [-4, 4])
            pen.circle(x + 10 + side + 2 * dx, y + 9 + 3 * dy, 2.2, { fill: 'paper' });
        };
        pen.shape(walls, { stroke: 'grey', fill: 'grey', fillAlpha: 0.3 });
        for (const [monster, { way }] of monsters) {
          figure(monster, 'red', way);
          for (let i = 0; i < monster.life; i++)
            pen.rect(monster.x + 7 * i, monster.y - 5, 6, 2, { fill: 'red' });
        }
        figure(hero, 'blue', WAYS[facing]);
        for (const bullet of bullets) pen.shape(bullet, { fill: 'amber' });

        const blade = sword();
        if (blade) {
          const [dx, dy] = WAYS[facing];
          const [x, y, aside] = [
            hero.x + 10,
            hero.y + 10,
            40 * (swingLeft / TIMES.swing) - 22,
          ];
          pen.shape(blade, { fill: 'amber', alpha: 0.15 });
          pen.line(
            x + 10 * dx,
            y + 10 * dy,
            x + 37 * dx + aside * dy,
            y + 37 * dy - aside * dx,
            { stroke: 'amber', width: 4 },
          );
        }
        if (params.boxes)
          for (const box of [
            hero,
            ...monsters.keys(),
            ...bullets,
            ...(blade ? [blade] : []),
          ])
            pen.shape(box, { stroke: 'green', width: 1.5 });

        for (let i = 0; i < START.life; i++) {
          const [x, paint] = [
            40 + 28 * i,
            /** @type {const} */ ({ fill: i < hero.life ? 'red' : 'paper' }),
          ];
          for (const side of [-5, 5]) pen.circle(x + side, 21, 5.6, paint);
          pen.polygon([x - 9.6, 24.2, x, 20, x + 9.6, 24.2, x, 35], paint);
        }
        if (ghost.timer > 0) drawDeath(pen, ghost);
        if (monsters.size === 0)
          pen.text('You win! Restart to play again.', 375, 26, {
            align: 'right',
            bold: true,
          });
      },

      state() {
        const blade = sword();
        return {
          hero: {
            x: hero.x,
            y: hero.y,
            width: 20,
            height: 20,
            life: hero.life,
            facing,
            invincible: hero.invincible,
          },
          monsters: [...monsters.keys()].map(({ x, y, life }) => ({ x, y, life })),
          sword: blade && bounds(blade),
          won: monsters.size === 0,
        };
      },

      readouts: () => ({
        Hearts: hero.life,
        Deaths: deaths,
        Monsters: monsters.size,
        Invincible: { text: `${hero.invincibleFor} frames`, on: hero.invincible },
        Sword: swingLeft > 0,
      }),
    };
  },
});
