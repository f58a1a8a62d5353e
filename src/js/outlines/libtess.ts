// The tessellator of OpenGL's utility library, with types for the part that is used.
// @ts-expect-error The package has no declarations.
import untyped from 'libtess';

interface Tessellator {
  gluTessProperty(which: number, value: number): void;
  gluTessNormal(x: number, y: number, z: number): void;
  gluTessCallback(which: number, callback: (value: never) => unknown): void;
  gluTessBeginPolygon(): void;
  gluTessBeginContour(): void;
  gluTessVertex(coordinates: number[], data: unknown): void;
  gluTessEndContour(): void;
  gluTessEndPolygon(): void;
}

export const libtess: {
  GluTesselator: new () => Tessellator;
  gluEnum: Record<`GLU_TESS_${'VERTEX' | 'COMBINE' | 'WINDING_RULE'}`, number>;
  windingRule: Record<`GLU_TESS_WINDING_${'ODD' | 'NONZERO'}`, number>;
} = untyped;
