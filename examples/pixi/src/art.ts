import { type Shape, outlines } from 'carom';
import { Graphics, GraphicsContext } from 'pixi.js';

/** Scenery is drawn from the very shape that it collides with. */
export function drawScenery(shape: Shape): Graphics {
  const view = new Graphics();
  for (const { points } of outlines(shape))
    view.poly(points).fill(0x39445e).stroke({ color: 0x62739c, width: 2 });
  return view;
}

export const HERO = new GraphicsContext().circle(0, 0, 12).fill(0x4fc3f7).circle(0, 0, 6).fill(0xe1f5fe);

export const SLIME = new GraphicsContext()
  .circle(0, 0, 9)
  .fill(0x8bd450)
  .circle(-3, -2, 1.6)
  .circle(3, -2, 1.6)
  .fill(0x1b2a10);

export const SHOT = new GraphicsContext().roundRect(-14, -2, 18, 4, 2).fill(0xffe27a);

export const SWORD = new GraphicsContext()
  .poly([18, -3, 62, -3, 70, 0, 62, 3, 18, 3])
  .fill(0xf2f5fa)
  .rect(15, -7, 4, 14)
  .fill(0xe0a040);
