// Phaser has no event for an edit of a tilemap, so the methods that make one are wrapped, on that layer and its map.
import type { Tile, TileLayer } from './types';

/** Column, row, width and height, in cells. What is left out reaches to the edge of the layer. */
export type Area = readonly (number | null | undefined)[];

type Listener = (area: Area) => void;
type Method = (...args: unknown[]) => unknown;
type AreaOf = (args: unknown[], result: unknown) => Area;

const wholeLayer: AreaOf = () => [];
const returnedTile: AreaOf = (_, tile) => (tile ? [(tile as Tile).x, (tile as Tile).y, 1, 1] : [0, 0, 0, 0]);
const argumentsFrom =
  (first: number): AreaOf =>
  (args) =>
    args.slice(first, first + 4) as Area;

const EDITS: Record<string, AreaOf> = {
  putTileAt: returnedTile,
  putTileAtWorldXY: returnedTile,
  removeTileAt: returnedTile,
  removeTileAtWorldXY: returnedTile,
  putTilesAt([tiles, column, row]) {
    const list = Array.isArray(tiles) ? tiles : [];
    const rows: unknown[][] = Array.isArray(list[0]) ? list : [list];
    return [column, row, rows[0].length, rows.length] as Area;
  },
  copy: ([, , width, height, column, row]) => [column, row, width, height] as Area,
  fill: argumentsFrom(1),
  forEachTile: argumentsFrom(2),
  randomize: argumentsFrom(0),
  replaceByIndex: argumentsFrom(2),
  shuffle: argumentsFrom(0),
  swapByIndex: argumentsFrom(2),
  weightedRandomize: argumentsFrom(1),
  // A tile's own setCollision and resetCollision call this.
  calculateFacesAt: ([column, row]) => [column, row, 1, 1] as Area,
  calculateFacesWithin: argumentsFrom(0),
  createFromTiles: wholeLayer,
  setCollision: wholeLayer,
  setCollisionBetween: wholeLayer,
  setCollisionByExclusion: wholeLayer,
  setCollisionByProperty: wholeLayer,
  setCollisionFromCollisionGroup: wholeLayer,
};

const listenersOf = new WeakMap<object, Set<Listener>>();

function wrap(target: object): Set<Listener> {
  const listeners = new Set<Listener>();
  const methods = target as Record<string, Method>;
  for (const [name, areaOf] of Object.entries(EDITS)) {
    const method = methods[name];
    methods[name] = function (...args) {
      const result = method.apply(this, args);
      for (const listener of listeners) listener(areaOf(args, result));
      return result;
    };
  }
  listenersOf.set(target, listeners);
  return listeners;
}

/** Calls `listener` with each area that may have changed, and gives a function that stops it. */
export function watchEdits(layer: TileLayer, listener: Listener): () => void {
  const sets = [layer, layer.tilemap].map((target) =>
    (listenersOf.get(target) ?? wrap(target)).add(listener),
  );
  return () => sets.forEach((listeners) => listeners.delete(listener));
}
