import { math, type Vec } from 'carom';

/** Takes (u, v) to (xx * u + xy * v + x, yx * u + yy * v + y). Unlike a `Placed`, it can stretch and shear. */
export interface Transform {
  xx: number;
  xy: number;
  yx: number;
  yy: number;
  x: number;
  y: number;
}

export const IDENTITY: Transform = { xx: 1, xy: 0, yx: 0, yy: 1, x: 0, y: 0 };

/** Right angles come out as the very multiples of Math.PI / 2 that the core treats exactly. */
export const toRadians = (degrees: number): number => ((degrees % 360) / 90) * (Math.PI / 2) + 0;

export function rigid(x: number, y: number, degrees: number): Transform {
  const angle = toRadians(degrees);
  const [cos, sin] = [math.cos(angle), math.sin(angle)];
  return { xx: cos, xy: -sin, yx: sin, yy: cos, x, y };
}

/** Adding 0 turns -0 into 0, so that equal shapes have equal bits. */
export function apply(t: Transform, u: number, v: number): Vec {
  return { x: t.xx * u + t.xy * v + t.x + 0, y: t.yx * u + t.yy * v + t.y + 0 };
}

/** `inner` first, then `outer`. */
export function compose(outer: Transform, inner: Transform): Transform {
  return {
    xx: outer.xx * inner.xx + outer.xy * inner.yx,
    xy: outer.xx * inner.xy + outer.xy * inner.yy,
    yx: outer.yx * inner.xx + outer.yy * inner.yx,
    yy: outer.yx * inner.xy + outer.yy * inner.yy,
    ...apply(outer, inner.x, inner.y),
  };
}

/** Whether upright boxes stay upright. */
export const isUpright = (t: Transform): boolean => (t.xy === 0 && t.yx === 0) || (t.xx === 0 && t.yy === 0);
