// The cells of a Phaser tilemap layer, as the ids and definitions of one Carom tile map.
import { CaromError, type Body, type Shape, type TileDefinition, tilemap } from 'carom';
import type { Area } from './tile-edits';
import { defineTile } from './tile-shapes';
import type { ObjectOptions, Tile, TileLayer } from './types';

const ORTHOGONAL = 0;

export class TileGrid {
  readonly #layer: TileLayer;
  readonly #given: NonNullable<ObjectOptions['tiles']>;
  /** A sensor has every tile, whatever its collision flags. */
  readonly #isSensor: boolean;
  /** An id for each tile index in each way that it is flipped, turned or one-way. */
  readonly #ids = new Map<number | string, number>();
  readonly #definitions = new Map<number, TileDefinition>();
  /** How many of the definitions the last shape has. */
  #defined = 0;

  constructor(layer: TileLayer, { tiles = {}, sensor = false }: ObjectOptions) {
    if (Number(layer.layer.orientation) !== ORTHOGONAL) {
      const cure = 'load the same file with loadTiled from carom/levels, and add that to the world';
      throw new CaromError('UNSUPPORTED', `layer "${layer.layer.name}" is not orthogonal; ${cure}`);
    }
    this.#layer = layer;
    this.#given = tiles;
    this.#isSensor = sensor;
  }

  /** The tile map of the layer as it is now. */
  build(): Shape {
    const { width: columns, height, data, baseTileWidth, baseTileHeight } = this.#layer.layer;
    const cells = new Uint32Array(columns * height);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < columns; column++)
        cells[row * columns + column] = this.#idOf(data[row][column]);
    }
    const tiles = this.#definitions;
    this.#defined = tiles.size;
    return tilemap({ columns, tileWidth: baseTileWidth, tileHeight: baseTileHeight, cells, tiles });
  }

  /** Copies an area to the body. Gives false if that takes a new shape, as for a slope that was not in use. */
  copyTo(body: Body, [column, row, width, height]: Area): boolean {
    if (body.shape.kind !== 'tilemap') return false;
    const { width: columns, height: rows, data } = this.#layer.layer;
    const [left, right] = span(column, width, columns);
    const [top, bottom] = span(row, height, rows);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const id = this.#idOf(data[y][x]);
        if (this.#definitions.size > this.#defined) return false;
        if (id !== body.getTile(x, y)) body.setTile(x, y, id);
      }
    }
    return true;
  }

  #idOf(tile: Tile | null): number {
    if (!tile || tile.index < 0 || !(this.#isSensor || tile.collides)) return 0;
    const isOneWay = tile.collideUp && !tile.collideDown;
    const kind = 8 * tile.index + 4 * +isOneWay + 2 * +tile.flipX + +tile.flipY;
    const key = tile.rotation ? `${kind} ${tile.rotation}` : kind;
    let id = this.#ids.get(key);
    if (!id) {
      const definition = defineTile(tile, isOneWay, this.#given[tile.index]);
      this.#ids.set(key, (id = this.#ids.size + 1));
      if (definition) this.#definitions.set(id, definition);
    }
    return id;
  }
}

/** The first cell and the one past the last, along an axis of `count` cells. */
function span(start: Area[number], length: Area[number], count: number): [number, number] {
  const first = start ?? 0;
  return [Math.max(Math.floor(first), 0), length == null ? count : Math.min(first + length, count)];
}
