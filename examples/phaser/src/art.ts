import type * as Phaser from 'phaser';

type Painter = (graphics: Phaser.GameObjects.Graphics) => unknown;

/** The hero's frames are all of one size, with the feet at the bottom. */
const hero =
  (top: number): Painter =>
  (graphics) =>
    graphics
      .fillStyle(0xe8484f)
      .fillRoundedRect(0, top, 22, 44 - top, 5)
      .fillStyle(0xffffff)
      .fillRect(10, top + 6, 10, 7)
      .fillStyle(0x20242f)
      .fillRect(15, top + 8, 4, 4);

const flag =
  (color: number): Painter =>
  (graphics) =>
    graphics.fillStyle(0x4a5266).fillRect(0, 0, 4, 96).fillStyle(color).fillTriangle(4, 0, 32, 11, 4, 22);

const TEXTURES: Record<string, [width: number, height: number, paint: Painter]> = {
  standing: [22, 44, hero(0)],
  crouching: [22, 44, hero(18)],
  checkpoint: [32, 96, flag(0xffffff)],
  goal: [32, 96, flag(0xffd23d)],
  lift: [
    96,
    16,
    (g) => g.fillStyle(0x3b4a6b).fillRect(0, 0, 96, 16).fillStyle(0x6f86b8).fillRect(0, 0, 96, 5),
  ],
  crate: [
    28,
    28,
    (g) => g.fillStyle(0x8f6737).fillRect(0, 0, 28, 28).fillStyle(0xd9ab68).fillRect(3, 3, 22, 22),
  ],
  rubble: [10, 10, (g) => g.fillStyle(0xd0673f).fillRect(0, 0, 10, 10)],
  ring: [24, 24, (g) => g.lineStyle(5, 0x3b4a6b).strokeCircle(12, 12, 9)],
};

export function paintTextures(scene: Phaser.Scene): void {
  for (const [key, [width, height, paint]] of Object.entries(TEXTURES)) {
    if (scene.textures.exists(key)) continue;
    const graphics = scene.make.graphics();
    paint(graphics);
    graphics.generateTexture(key, width, height).destroy();
  }
}
