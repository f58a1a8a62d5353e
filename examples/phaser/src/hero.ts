import { type Body, type Joint, type Vec, rect } from 'carom';
import * as Phaser from 'phaser';

const RUN_SPEED = 230;
const CRAWL_SPEED = 110;
const CLIMB_SPEED = 150;
const JUMP_SPEED = 600;
const ACCELERATION = { floor: 2400, air: 1200, rope: 350 };
const ROPE_REACH = 260;

// Shapes are about the sprite's origin, which is at its feet.
const STANDING = rect(-11, -44, 22, 44);
const CROUCHING = rect(-11, -26, 22, 26);
/** It reaches just below the feet, to find the ladder that they stand on. */
const GRIP = rect(-11, -30, 22, 31);
const HAND_HEIGHT = 36;

type Keys = Record<'left' | 'right' | 'up' | 'down' | 'space' | 'x', Phaser.Input.Keyboard.Key>;

export class Hero extends Phaser.GameObjects.Sprite {
  declare readonly carom: Body;
  isClimbing = false;
  isCrouching = false;
  rope: Joint | null = null;
  /** Where it comes back after a fall. */
  home: Vec;
  readonly #keys: Keys;
  readonly #rings: Vec[];
  #wantsJump = false;

  constructor(scene: Phaser.Scene, home: Vec, rings: Vec[]) {
    super(scene, home.x, home.y, 'standing');
    this.home = home;
    this.#rings = rings;
    scene.add.existing(this.setOrigin(0.5, 1));
    const platformer = { snap: 8, stepHeight: 6, cornerCorrection: 6 };
    scene.carom.add.existing(this, { shape: STANDING, layer: 'hero', mass: 3, platformer });
    scene.carom.beforeStep((dt) => this.#control(dt));
    this.#keys = scene.input.keyboard!.addKeys('left,right,up,down,space,x') as Keys;
    this.#keys.space.on('down', () => (this.#wantsJump = true));
  }

  get hand(): Vec {
    return { x: this.x, y: this.y - HAND_HEIGHT };
  }

  respawn(): void {
    this.#letGo();
    this.setPosition(this.home.x, this.home.y);
    this.carom.vx = this.carom.vy = 0;
  }

  #control(dt: number): void {
    const { left, right, up, down, x } = this.#keys;
    const across = Number(right.isDown) - Number(left.isDown);
    const along = Number(down.isDown) - Number(up.isDown);
    this.#climb(along);
    this.#crouch(along > 0 && this.carom.onFloor && !this.isClimbing);
    if (x.isDown) this.#grab();
    else this.#letGo();
    this.#run(across, dt);
    this.#jump();
    this.carom.gravityScale = this.isClimbing ? 0 : 1;
    if (across) this.setFlipX(across < 0);
  }

  #run(across: number, dt: number): void {
    const body = this.carom;
    const isHeld = body.onFloor || this.isClimbing;
    if (this.rope && !isHeld) {
      body.vx += across * ACCELERATION.rope * dt;
      return;
    }
    const wanted = across * (this.isCrouching || this.isClimbing ? CRAWL_SPEED : RUN_SPEED);
    // In the air it keeps any extra speed that a swing gave it.
    if (!isHeld && across * (body.vx - wanted) > 0) return;
    const most = (isHeld ? ACCELERATION.floor : ACCELERATION.air) * dt;
    body.vx += Phaser.Math.Clamp(wanted - body.vx, -most, most);
  }

  #jump(): void {
    if (this.#wantsJump && (this.carom.onFloor || this.isClimbing)) {
      this.carom.vy = -JUMP_SPEED;
      this.isClimbing = false;
    }
    this.#wantsJump = false;
  }

  #climb(along: number): void {
    const body = this.carom;
    const { world } = this.scene.carom;
    const finds = (y: number) => world.query({ shape: GRIP, x: body.x, y }, { layers: 'ladder' }).length > 0;
    // Going down takes a rung under the feet, and going up one above them.
    const hasRung = along > 0 ? finds(body.y + 30) : finds(body.y - 1);
    this.isClimbing = hasRung && (along !== 0 || (this.isClimbing && !body.onFloor));
    if (!this.isClimbing) return;
    body.vy = along * CLIMB_SPEED;
    if (along > 0) body.dropThrough();
  }

  /** Under a low roof it stays down. */
  #crouch(isWanted: boolean): void {
    if (isWanted === this.isCrouching || !(isWanted || this.carom.fits({ shape: STANDING }))) return;
    this.isCrouching = isWanted;
    this.carom.shape = isWanted ? CROUCHING : STANDING;
    this.setTexture(isWanted ? 'crouching' : 'standing');
  }

  #grab(): void {
    const from = this.hand;
    const to = this.#rings.find((ring) => Phaser.Math.Distance.BetweenPoints(ring, from) < ROPE_REACH);
    if (to) this.rope ??= this.scene.carom.world.join(this.carom, null, { type: 'rope', from, to });
  }

  #letGo(): void {
    this.rope?.remove();
    this.rope = null;
  }
}
