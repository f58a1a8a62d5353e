// The shape that a fill rule makes of rings.
import { compound, polygon, type Shape } from 'carom';
import { MAX_POINTS } from '../wasm/layout';
import { boundariesOf } from './boundary';
import { nodeRings } from './noding';
import { areaOf, edgesOf, failTooManyPoints, lengthOf, type Ring } from './rings';
import { triangulate, type Fill } from './triangles';

/** Relative to the largest coordinate. Points that are nearer were meant to be one. */
const NOISE = 2 ** -40;

/** A polygon, or a compound if there are several parts. Null if nothing is filled. */
export function fillRings(rings: readonly Ring[], rule: Fill): Shape | null {
  const noise = NOISE * rings.flat().reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  const shapes = boundariesOf(triangulate(nodeRings(rings, noise), rule)).flatMap((part) => {
    const kept = part.filter((ring) => !isSliver(ring, noise));
    const outline = kept.find((ring) => areaOf(ring) > 0);
    const holes = kept.filter((ring) => ring !== outline);
    if (!outline) return [];
    const count = holes.reduce((sum, hole) => sum + hole.length, outline.length);
    if (count > MAX_POINTS) failTooManyPoints('a part of the outline, with its holes,', MAX_POINTS);
    return polygon(outline, { holes });
  });
  return shapes.length > 1 ? compound(shapes) : (shapes[0] ?? null);
}

function isSliver(ring: Ring, width: number): boolean {
  const perimeter = edgesOf(ring).reduce((sum, edge) => sum + lengthOf(edge), 0);
  return Math.abs(areaOf(ring)) <= (width * perimeter) / 2;
}
