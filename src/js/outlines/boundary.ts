// The rings round each connected part of a mesh.
import type { Vec } from 'carom';
import type { Ring } from './rings';
import type { Mesh } from './triangles';

/** For each point, those that its bare edges lead to. */
type Exits = Map<number, number[]>;

/** For each set of triangles that share edges, its outline and holes. No ring passes a point twice. */
export function boundariesOf({ points, corners }: Mesh): Ring[][] {
  // Edge i starts at corner i.
  const endOf = (edge: number) => corners[edge % 3 === 2 ? edge - 2 : edge + 1];
  const key = (from: number, to: number) => from * points.length + to;
  const triangleAt = new Map(corners.map((from, edge) => [key(from, endOf(edge)), edge - (edge % 3)]));
  const seen = new Set<number>();

  function floodFill(first: number): Exits {
    const exits: Exits = new Map();
    const part = new Set([first]);
    for (const triangle of part) {
      seen.add(triangle);
      for (let edge = triangle; edge < triangle + 3; edge++) {
        const [from, to] = [corners[edge], endOf(edge)];
        const neighbour = triangleAt.get(key(to, from));
        if (neighbour === undefined) exits.set(from, [...(exits.get(from) ?? []), to]);
        else part.add(neighbour);
      }
    }
    return exits;
  }

  const parts: Ring[][] = [];
  for (let triangle = 0; triangle < corners.length; triangle += 3) {
    if (seen.has(triangle)) continue;
    const rings = cyclesOf(floodFill(triangle)).map((cycle) => fromTop(cycle.map((place) => points[place])));
    if (rings.length > 0) parts.push(rings.sort(compareRings));
  }
  return parts.sort((a, b) => compareRings(a[0], b[0]));
}

/** Walks the edges, and cuts off a cycle each time that it comes back to a point. */
function cyclesOf(exits: Exits): number[][] {
  const cycles: number[][] = [];
  for (const start of exits.keys()) {
    const path: number[] = [];
    const isOnPath = new Set<number>();
    for (let at: number | undefined = start; at !== undefined; at = exits.get(at)?.pop()) {
      if (isOnPath.has(at)) {
        const cycle = path.splice(path.lastIndexOf(at));
        for (const place of cycle) isOnPath.delete(place);
        if (cycle.length > 2) cycles.push(cycle);
      }
      path.push(at);
      isOnPath.add(at);
    }
  }
  return cycles;
}

// The order of the triangles depends on the engine's sort, and that of a shape's points is in its hash.

const compare = (a: Vec, b: Vec): number => a.y - b.y || a.x - b.x;
const compareRings = (a: Ring, b: Ring): number => compare(a[0], b[0]) || compare(a[1], b[1]);

function fromTop(ring: Ring): Ring {
  const top = ring.reduce((best, point, i) => (compare(point, ring[best]) < 0 ? i : best), 0);
  return [...ring.slice(top), ...ring.slice(0, top)];
}
