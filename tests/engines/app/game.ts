// A small game that uses the plug-in as a module. It is both type-checked and run.
import { type Body, circle } from 'carom';
import { type Collider, caromPlugin } from 'carom/phaser';
import * as Phaser from 'phaser';

class Ball extends Phaser.GameObjects.Sprite {
  declare readonly carom: Body;
}

class Level extends Phaser.Scene {
  create(): void {
    const ball = this.carom.add.existing(new Ball(this, 0, 0, '__DEFAULT'), { shape: circle(4) });
    const floor = this.carom.add.staticImage(0, 50, '__DEFAULT').setDisplaySize(100, 20);
    const floors = this.carom.add.staticGroup([floor]);
    floor.carom.friction = 1;
    this.cameras.main.startFollow(ball);
    const landing: Collider = this.carom.add.collider(ball, floors, (a, b, { normal }) => {
      console.log(`landed ${a.carom.y} ${b.carom.friction} ${normal.y}`);
      landing.destroy();
    });
  }

  onlyForTypes(map: Phaser.Tilemaps.Tilemap): void {
    const hero = this.carom.add.sprite(0, 0, 'hero');
    this.carom.add.overlap(hero, map.createLayer(0, 'tiles')!, (sprite, tile) =>
      sprite.play(`${tile.index}`),
    );
    this.carom.add.group({ key: 'star', repeat: 3, classType: Ball, maxSize: 9 }, { bounce: 1 });
    // @ts-expect-error A misspelt option is refused.
    this.carom.add.existing(hero, { bouncy: 1 });
    // @ts-expect-error The body is Carom's, and not Arcade's.
    hero.carom.setVelocityX(5);
    // @ts-expect-error Not every game object has a body.
    this.add.image(0, 0, 'sky').carom.vx = 1;
    // @ts-expect-error A misspelt setting is refused.
    caromPlugin({ gravty: { y: 1 } });
  }
}

new Phaser.Game({
  type: Phaser.HEADLESS,
  plugins: { scene: [caromPlugin({ gravity: { y: 9000 } })] },
  scene: Level,
});
