import { caromPlugin } from 'carom/phaser';
import * as Phaser from 'phaser';
import { Level } from './level';

export const game = new Phaser.Game({
  parent: 'game',
  width: 960,
  height: 540,
  backgroundColor: '#8ec9ee',
  pixelArt: true,
  plugins: { scene: [caromPlugin({ gravity: { y: 1800 } })] },
  scene: Level,
});
