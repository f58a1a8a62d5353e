// Applies a fill rule to rings that may cross, nest and overlap.
import type { Vec } from 'carom';
import { libtess } from './libtess';
import type { Ring } from './rings';

export type Fill = 'nonzero' | 'evenodd';

/** Clockwise triangles, as three places in `points` each. No two points are equal. */
export interface Mesh {
  points: Vec[];
  corners: number[];
}

/** The library can give the boundary instead, but takes quadratic time for it, and leaves holes unassigned. */
export function triangulate(rings: readonly Ring[], rule: Fill): Mesh {
  const mesh: Mesh = { points: [], corners: [] };
  const places = new Map<string, number>();
  function placeOf([x, y]: number[]): { place: number } {
    const key = `${x} ${y}`;
    if (!places.has(key)) places.set(key, mesh.points.push({ x, y }) - 1);
    return { place: places.get(key)! };
  }

  const { gluEnum: names, windingRule } = libtess;
  const tessellator = new libtess.GluTesselator();
  const winding =
    rule === 'evenodd' ? windingRule.GLU_TESS_WINDING_ODD : windingRule.GLU_TESS_WINDING_NONZERO;
  tessellator.gluTessProperty(names.GLU_TESS_WINDING_RULE, winding);
  tessellator.gluTessNormal(0, 0, 1);
  tessellator.gluTessCallback(names.GLU_TESS_VERTEX, ({ place }: { place: number }) =>
    mesh.corners.push(place),
  );
  tessellator.gluTessCallback(names.GLU_TESS_COMBINE, placeOf);
  tessellator.gluTessBeginPolygon();
  for (const ring of rings) {
    tessellator.gluTessBeginContour();
    for (const { x, y } of ring) tessellator.gluTessVertex([x, y, 0], placeOf([x, y]));
    tessellator.gluTessEndContour();
  }
  tessellator.gluTessEndPolygon();
  return mesh;
}
