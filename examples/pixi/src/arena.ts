import { type BodyIn, type BodyOptions, type Shape, World, box, circle, polygon, rect } from 'carom';
import { Container, Graphics } from 'pixi.js';
import * as art from './art';
import type { Input } from './controls';
import { attach } from './glue';

type Body = BodyIn<Container>;

export const [WIDTH, HEIGHT] = [960, 540];

const HERO_SPEED = 190;
const HERO_LIFE = 5;
const CROWD = 200;
const SLIME_ACCELERATION = 160;
const HATCH_TIME = 0.06;
const SHOT_SPEED = 1500;
const SHOT_VICTIMS = 3;
const RELOAD_TIME = 0.15;
const SWING_ARC = 3;
const SWING_TIME = 0.2;

const SLIME = circle(9);
const SHOT = circle(2);
const BLADE = rect(12, -3, 58, 6);
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** One round of the game. */
export class Arena {
  readonly view = new Container();
  readonly world = new World<Container>();
  readonly hero: Body;
  readonly slimes = new Set<Body>();
  score = 0;
  #sword: Body | null = null;
  #swingLeft = 0;
  #reloadLeft = 0;
  #facing = 0;
  #hatchLeft = 0;
  #hatched = 0;

  constructor() {
    this.#buildWalls();
    const start = { x: WIDTH / 2, y: HEIGHT / 2 };
    const options = { ...start, layer: 'hero', dynamic: true, mass: 30, life: HERO_LIFE };
    this.hero = this.#add(new Graphics(art.HERO), circle(12), options);
    this.world.on('enter', ({ a, b }) => {
      if (a.removed || b.removed) return;
      if (a === this.#sword) this.#kill(b);
      else this.#pierce(a, b);
    });
  }

  /** Runs before each step. */
  update({ walk, aim, swing }: Input, dt: number): void {
    const { hero } = this;
    hero.vx = walk === null ? 0 : HERO_SPEED * Math.cos(walk);
    hero.vy = walk === null ? 0 : HERO_SPEED * Math.sin(walk);
    this.#facing = aim ?? walk ?? this.#facing;

    this.#reloadLeft -= dt;
    if (aim !== null && this.#reloadLeft <= 0) this.#shoot(aim);
    if (swing && !this.#sword) this.#drawSword();
    this.#swing(dt);

    this.#hatchLeft -= dt;
    if (this.slimes.size < CROWD && this.#hatchLeft <= 0) this.#hatch();
    for (const slime of this.slimes) this.#chase(slime);
    if (hero.contacts.some(({ body }) => this.slimes.has(body))) hero.hurt(1, { invincibleFor: 1.5 });
    hero.data.alpha = hero.invincible ? 0.4 : 1;
  }

  addSlime(x: number, y: number): Body {
    const options = { x, y, layer: 'slime', dynamic: true, drag: 4 };
    const slime = this.#add(new Graphics(art.SLIME), SLIME, options);
    this.slimes.add(slime);
    return slime;
  }

  destroy(): void {
    // One by one, since only then does a Graphics free the drawing that it owns and keep a shared one.
    for (const view of [...this.view.children]) view.destroy();
    this.view.destroy();
    this.world.dispose();
  }

  #add(view: Container, shape: Shape, options: BodyOptions): Body {
    return attach(this.world, this.view.addChild(view), shape, options);
  }

  #buildWalls(): void {
    const wall = (shape: Shape, options?: BodyOptions) =>
      this.#add(art.drawScenery(shape), shape, { ...options, layer: 'wall' });
    for (const y of [0, HEIGHT - 12]) wall(rect(0, y, WIDTH, 12));
    for (const x of [0, WIDTH - 12]) wall(rect(x, 12, 12, HEIGHT - 24));
    const corner = polygon([-50, -40, 50, -40, 50, -20, -30, -20, -30, 40, -50, 40]);
    wall(corner, { x: 270, y: 160 });
    wall(corner, { x: 690, y: 380, angle: Math.PI });
    wall(circle(36), { x: 700, y: 150 });
    wall(box(130, 14, { radius: 7 }), { x: 250, y: 390, kinematic: true, spin: 1.2 });
  }

  /** They come from the left and the right in turn, spread evenly along those walls. */
  #hatch(): void {
    this.#hatchLeft = HATCH_TIME;
    const x = this.#hatched++ % 2 ? 30 : WIDTH - 30;
    const y = 30 + (HEIGHT - 60) * ((this.#hatched * GOLDEN_RATIO) % 1);
    if (!this.world.query({ shape: SLIME, x, y }).length) this.addSlime(x, y);
  }

  #chase(slime: Body): void {
    const toward = Math.atan2(this.hero.y - slime.y, this.hero.x - slime.x);
    slime.ax = SLIME_ACCELERATION * Math.cos(toward);
    slime.ay = SLIME_ACCELERATION * Math.sin(toward);
  }

  /** A shot is a sensor, so it enters its victims in order at any speed. Its life counts those that it has left. */
  #shoot(angle: number): void {
    this.#reloadLeft = RELOAD_TIME;
    this.#add(new Graphics(art.SHOT), SHOT, {
      x: this.hero.x,
      y: this.hero.y,
      angle,
      vx: SHOT_SPEED * Math.cos(angle),
      vy: SHOT_SPEED * Math.sin(angle),
      dynamic: true,
      sensor: true,
      collidesWith: ['slime', 'wall'],
      life: SHOT_VICTIMS,
    });
  }

  #pierce(shot: Body, victim: Body): void {
    shot.hurt(victim.layer === 'wall' ? shot.life : 1);
    if (victim.layer === 'slime') this.#kill(victim);
    if (!shot.life) shot.data.destroy();
  }

  #drawSword(): void {
    this.#swingLeft = SWING_TIME;
    const angle = this.#facing - SWING_ARC / 2;
    const options = { parent: this.hero, angle, sensor: true, collidesWith: ['slime'] };
    this.#sword = this.#add(new Graphics(art.SWORD), BLADE, options);
  }

  /** The turn of a shove is swept, so the blade misses nothing between two steps. */
  #swing(dt: number): void {
    if (this.#swingLeft > 0) {
      this.#sword?.shove(0, 0, (SWING_ARC * Math.min(dt, this.#swingLeft)) / SWING_TIME);
      this.#swingLeft -= dt;
    } else {
      this.#sword?.data.destroy();
      this.#sword = null;
    }
  }

  #kill(slime: Body): void {
    this.slimes.delete(slime);
    slime.data.destroy();
    this.score++;
  }
}
