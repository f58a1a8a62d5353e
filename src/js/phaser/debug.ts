// Draws the outlines of bodies and joints over a scene.
import { type Body, type Bounds, type World, outlines } from 'carom';
import type * as Phaser from 'phaser';

const COLORS = { solid: 0x3d8bff, dynamic: 0xff3df0, asleep: 0x9a7fa8, sensor: 0xffd23d, joint: 0x3dff8b };
const MARK_RADIUS = 2;

function colorOf(body: Body): number {
  if (body.sensor) return COLORS.sensor;
  if (!body.dynamic) return COLORS.solid;
  return body.asleep ? COLORS.asleep : COLORS.dynamic;
}

/** A camera finds its view only as it renders, so this allows for any turn and for a frame of scrolling. */
function viewOf(cameras: Phaser.Cameras.Scene2D.Camera[]): Bounds {
  const view = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { scrollX, scrollY, width, height, zoomX, zoomY } of cameras) {
    const reach = Math.max(width / zoomX, height / zoomY);
    view.left = Math.min(view.left, scrollX + width / 2 - reach);
    view.top = Math.min(view.top, scrollY + height / 2 - reach);
    view.right = Math.max(view.right, scrollX + width / 2 + reach);
    view.bottom = Math.max(view.bottom, scrollY + height / 2 + reach);
  }
  return view;
}

export function drawDebug(graphics: Phaser.GameObjects.Graphics, world: World, fraction: number): void {
  const { cameras } = graphics.scene.sys.cameras;
  graphics.clear();
  if (!cameras.length) return;
  const within = viewOf(cameras);
  for (const body of world.bodies) {
    graphics.lineStyle(1, colorOf(body));
    // Only the body itself has its edited cells.
    const placed = ['tilemap', 'pixels'].includes(body.shape.kind) ? body : body.at(fraction);
    for (const { points, closed } of outlines(placed, { within })) {
      if (points.length === 2) graphics.strokeCircle(points[0], points[1], MARK_RADIUS);
      graphics.beginPath().moveTo(points[0], points[1]);
      for (let i = 2; i < points.length; i += 2) graphics.lineTo(points[i], points[i + 1]);
      if (closed) graphics.closePath();
      graphics.strokePath();
    }
  }
  graphics.lineStyle(1, COLORS.joint);
  for (const { anchorA: a, anchorB: b } of world.joints) {
    graphics
      .lineBetween(a.x, a.y, b.x, b.y)
      .strokeCircle(a.x, a.y, MARK_RADIUS)
      .strokeCircle(b.x, b.y, MARK_RADIUS);
  }
}
