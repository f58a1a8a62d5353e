import { Application, Text } from 'pixi.js';
import { Arena, HEIGHT, WIDTH } from './arena';
import { Controls } from './controls';
import { advance } from './glue';

export const app = new Application();
export let arena = new Arena();

async function start(): Promise<void> {
  await app.init({ width: WIDTH, height: HEIGHT, background: 0x1c2230, antialias: true });
  document.querySelector('#game')!.append(app.canvas);
  Object.assign(app.stage, { eventMode: 'static', interactiveChildren: false, hitArea: app.screen });
  const controls = new Controls(app.stage);
  const status = new Text({
    x: WIDTH / 2,
    y: 20,
    anchor: { x: 0.5, y: 0 },
    style: { fill: 0xffffff, fontSize: 20 },
  });
  app.stage.addChild(arena.view, status);

  let best = 0;
  app.ticker.add(({ deltaMS }) => {
    if (!arena.hero.life) {
      arena.destroy();
      arena = new Arena();
      app.stage.addChildAt(arena.view, 0);
    }
    advance(arena.world, deltaMS / 1000, (dt) => arena.update(controls.read(arena.hero), dt));
    best = Math.max(best, arena.score);
    status.text = `${'♥'.repeat(arena.hero.life)}   Score ${arena.score}   Best ${best}`;
  });
}

export const started = start();
