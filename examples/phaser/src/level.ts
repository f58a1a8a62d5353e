import type { Vec } from 'carom';
import * as Phaser from 'phaser';
import { paintTextures } from './art';
import { Hero } from './hero';

type Thing = Phaser.Types.Tilemaps.TiledObject & Vec;

const RUBBLE = { vy: -380, rotates: true, bounce: 0.3, collidesWith: ['default'] };

const propertyOf = (thing: Thing, name: string): number =>
  thing.properties.find((property: { name: string }) => property.name === name).value;

export class Level extends Phaser.Scene {
  hero!: Hero;
  coins = 0;
  hasWon = false;
  #status!: Phaser.GameObjects.Text;

  preload(): void {
    this.load.tilemapTiledJSON('level', 'level.tmj').image('tiles', 'tiles.png');
  }

  create(): void {
    paintTextures(this);
    this.coins = 0;
    this.hasWon = false;
    const { add } = this.carom;
    const map = this.make.tilemap({ key: 'level' });
    const tiles = map.addTilesetImage('tiles')!;
    const { objects } = map.getObjectLayer('Things')!;
    const things = (name: string) => objects.filter((thing) => thing.name === name) as Thing[];

    // The slopes, the one-way ledges and the conveyor are shapes and properties of tiles in the map.
    add.existing(map.createLayer('Ladders', tiles)!, { sensor: true, layer: 'ladder' });
    const ground = add.existing(map.createLayer('Ground', tiles)!.setCollisionByExclusion([-1]));
    const items = add.existing(map.createLayer('Items', tiles)!, { sensor: true, collidesWith: ['hero'] });

    things('lift').forEach((lift) => this.#addLift(lift));
    for (const { x, y } of things('crate')) add.image(x, y - 14, 'crate', undefined, { rotates: true });
    for (const { x, y } of things('ring')) this.add.image(x, y, 'ring');
    const flags = add.staticGroup(null, { sensor: true, collidesWith: ['hero'] });
    for (const { x, y, name } of [...things('checkpoint'), ...things('goal')])
      flags.create(x, y, name).setOrigin(0, 1).setName(name);

    const hero = (this.hero = new Hero(this, things('start')[0], things('ring')));
    add.collider(hero, ground, (_, tile, { normal }) => {
      if (tile.properties.breakable && normal.y > 0.5) this.#shatter(tile);
    });
    add.overlap(hero, items, (_, tile) => {
      if (tile.properties.deadly) return hero.respawn();
      items.removeTileAt(tile.x, tile.y);
      this.coins++;
    });
    add.overlap(hero, flags, (_, flag) => {
      hero.home = { x: flag.x, y: flag.y };
      this.hasWon ||= flag.name === 'goal';
      flag.setTint(0x7dff8a);
    });

    this.carom.world.on('crush', ({ a }) => a === hero.carom && hero.respawn());

    this.#drawRope();
    this.#status = this.add
      .text(44, 10, '', { font: 'bold 22px sans-serif', stroke: '#20242f', strokeThickness: 5 })
      .setScrollFactor(0);
    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(hero, true);
    this.input.keyboard!.on('keydown-B', () => (this.carom.debug = !this.carom.debug));
    this.input.keyboard!.on('keydown-R', () => this.scene.restart());
  }

  override update(): void {
    this.#status.setText(`Coins ${this.coins}${this.hasWon ? '   You made it!' : ''}`);
  }

  /** A shove carries the lift's riders along. Its image follows its body. */
  #addLift(thing: Thing): void {
    const lift = this.carom.add.staticImage(thing.x, thing.y, 'lift', undefined, { friction: 1 });
    lift.setOrigin(0);
    const [dx, dy, period] = ['dx', 'dy', 'period'].map((name) => propertyOf(thing, name));
    let time = 0;
    this.carom.beforeStep((dt) => {
      time += dt;
      const share = (1 - Math.cos((2 * Math.PI * time) / period)) / 2;
      lift.carom.shove(thing.x + dx * share - lift.x, thing.y + dy * share - lift.y);
    });
  }

  #shatter(tile: Phaser.Tilemaps.Tile): void {
    tile.tilemapLayer!.putTileAt(-1, tile.x, tile.y);
    for (const side of [-1, -0.4, 0.4, 1]) {
      const piece = this.add.image(tile.getCenterX() + 11 * side, tile.getCenterY(), 'rubble');
      this.carom.add.existing(piece, { ...RUBBLE, vx: 120 * side, spin: 9 * side });
      this.time.delayedCall(1500, () => piece.destroy());
    }
  }

  /** This runs just before each render, when the hero is where it will be drawn. */
  #drawRope(): void {
    const line = this.add.graphics();
    const draw = () => {
      const { rope, hand } = this.hero;
      line.clear().lineStyle(3, 0x8f6737);
      if (rope) line.lineBetween(hand.x, hand.y, rope.anchorB.x, rope.anchorB.y);
    };
    this.events.on('prerender', draw).once('shutdown', () => this.events.off('prerender', draw));
  }
}
