import { flag, list, number, object, options, positive, size, tileId, whole } from '../base/checks';
import { reject } from '../base/errors';
import { buffer } from '../wasm/buffer';
import { OUT, core, i32, u8 } from '../wasm/core';
import { UNSET, carom_material, carom_tile_def, carom_tilemap_def, sizeof } from '../wasm/layout';
import { refuse } from '../wasm/status';
import { putBool, putDouble, putInt } from '../wasm/values';
import { checkGridSize } from './grid-size';
import { NESTING_CURE, Shape, checkNotObstacle, shapeArgument } from './shape';

/** What the cells with one id are. */
export interface TileDefinition {
  /** Placed from the cell's top left corner, and may stick out. Without it, the cell is full. */
  shape?: Shape;
  /** It stops only what comes down on it from above. @default false */
  oneWay?: boolean;
  /** In place of the `friction` of the map's body. */
  friction?: number | null;
  /** In place of the `bounce` of the map's body. */
  bounce?: number;
  /** In place of the `surfaceSpeed` of the map's body. */
  surfaceSpeed?: number;
}

export interface TilemapOptions {
  columns: number;
  tileWidth: number;
  tileHeight: number;
  /** Ids from 0 to 2^32 - 1, row by row. 0 is empty, and an id that is not in `tiles` is a full cell. */
  cells: ArrayLike<number>;
  /** Definitions by id, as an object, an array or a Map. */
  tiles?: { readonly [id: number]: TileDefinition | null | undefined } | ReadonlyMap<number, TileDefinition>;
  /** The number of the leftmost column, which starts at x = `firstColumn * tileWidth`. @default 0 */
  firstColumn?: number;
  /** The number of the top row, which starts at y = `firstRow * tileHeight`. @default 0 */
  firstRow?: number;
}

const TILEMAP_KEYS = ['columns', 'tileWidth', 'tileHeight', 'cells', 'tiles', 'firstColumn', 'firstRow'];

/** A grid of up to 4096 x 4096 tiles, whose seams never snag. It can only be an obstacle. */
export function tilemap(map: TilemapOptions): Shape {
  options(object(map, 'map'), 'map', TILEMAP_KEYS);
  const { columns, tileWidth, tileHeight, cells, tiles = [], firstColumn = 0, firstRow = 0 } = map;
  const rows = list(cells, 'cells', 1).length / whole(columns, 'columns', 1);
  checkGridSize(columns, rows, 'columns', 'rows');
  if (rows % 1) reject('cells', cells, `whole rows of ${columns} columns`);
  checkSpan(firstColumn, columns, tileWidth, 'firstColumn', 'columns', 'tileWidth');
  checkSpan(firstRow, rows, tileHeight, 'firstRow', 'rows', 'tileHeight');
  const grid = { tileWidth, tileHeight, columns, rows, firstColumn, firstRow };
  return tilemapOf(grid, copyCells(cells), readTiles(tiles));
}

/** Both edges of a map must be within the limits, along each axis. */
function checkSpan(first: number, count: number, length: number, ...names: string[]): void {
  const [firstName, countName, sizeName] = names;
  const endName = `${firstName} + ${countName}`;
  number(whole(first, firstName) * positive(length, sizeName), `${firstName} * ${sizeName}`);
  number(number(first + count, endName) * length, `(${endName}) * ${sizeName}`);
}

type Grid = Required<Omit<TilemapOptions, 'cells' | 'tiles'>> & { rows: number };

/** A checked copy of a {@link TileDefinition}. */
interface TileEntry {
  id: number;
  shape: Shape | undefined;
  oneWay: boolean;
  /** Each of these may be UNSET. */
  friction: number;
  bounce: number;
  surfaceSpeed: number;
}

// Separate from `tilemap`, so that the recipe's closure cannot keep the caller's arrays alive.
function tilemapOf(grid: Grid, ids: ArrayLike<number>, tiles: TileEntry[]): Shape {
  let depth = 0;
  for (const { id, shape } of tiles) depth = Math.max(depth, shape?._depthAsPart(`tiles[${id}].shape`) ?? 0);
  return new Shape(() => {
    const status = core.carom_make_tilemap(putTilemapDef(grid, ids, tiles), OUT);
    return status && refuse(status, `tiles has ${tiles.length} entries`, NESTING_CURE);
  }, depth);
}

/** Writes a carom_tilemap_def and its arrays to the buffer, and gives its address. */
function putTilemapDef(grid: Grid, ids: ArrayLike<number>, tiles: TileEntry[]): number {
  // Reading an address may rebuild the shape, which uses the buffer, so do that before filling it.
  for (const { shape } of tiles) void shape?._address;
  const tilesSize = sizeof.carom_tile_def * tiles.length;
  const def = buffer(sizeof.carom_tilemap_def + tilesSize + sizeof.uint32_t * ids.length);
  const tilesAddress = def + sizeof.carom_tilemap_def;
  const cellsAddress = tilesAddress + tilesSize;
  u8.fill(0, def, cellsAddress);
  putDouble(def + carom_tilemap_def.tile_width, grid.tileWidth);
  putDouble(def + carom_tilemap_def.tile_height, grid.tileHeight);
  putInt(def + carom_tilemap_def.columns, grid.columns);
  putInt(def + carom_tilemap_def.rows, grid.rows);
  putInt(def + carom_tilemap_def.first_column, grid.firstColumn);
  putInt(def + carom_tilemap_def.first_row, grid.firstRow);
  putInt(def + carom_tilemap_def.cells, cellsAddress);
  putInt(def + carom_tilemap_def.tiles, tilesAddress);
  putInt(def + carom_tilemap_def.tile_count, tiles.length);
  tiles.forEach((tile, i) => putTileDef(tilesAddress + sizeof.carom_tile_def * i, tile));
  i32.set(ids, cellsAddress >> 2);
  return def;
}

function putTileDef(address: number, tile: TileEntry): void {
  putInt(address + carom_tile_def.id, tile.id);
  putInt(address + carom_tile_def.shape, tile.shape?._address ?? 0);
  putBool(address + carom_tile_def.one_way, tile.oneWay);
  putBool(address + carom_tile_def.has_material, true);
  const material = address + carom_tile_def.material;
  putDouble(material + carom_material.friction, tile.friction);
  putDouble(material + carom_material.bounce, tile.bounce);
  putDouble(material + carom_material.surface_speed, tile.surfaceSpeed);
}

/** Copies the ids into the narrowest array that holds them. */
function copyCells(cells: ArrayLike<number>): ArrayLike<number> {
  // Every value in a Uint32Array is a valid id, so it needs no check.
  for (let i = 0, count = cells instanceof Uint32Array ? 0 : cells.length; i < count; i++) {
    const id = cells[i];
    if (typeof id !== 'number' || id !== id >>> 0) tileId(id, `cells[${i}]`);
  }
  let bits = 0;
  for (let i = 0; i < cells.length && !(bits >>> 16); i++) bits |= cells[i];
  return bits >>> 16 ? new Uint32Array(cells) : bits >> 8 ? new Uint16Array(cells) : new Uint8Array(cells);
}

const TILE_KEYS = ['shape', 'oneWay', 'friction', 'bounce', 'surfaceSpeed'];

function readTiles(tiles: NonNullable<TilemapOptions['tiles']>): TileEntry[] {
  const entries: TileEntry[] = [];
  const given =
    tiles instanceof Map ? tiles : Object.entries(Array.isArray(tiles) ? tiles : object(tiles, 'tiles'));
  for (const [key, tile] of given as Iterable<[unknown, TileDefinition | null | undefined]>) {
    if (tile == null) continue;
    const isDigits = !(tiles instanceof Map) && key === String(Number(key));
    const id = whole(isDigits ? Number(key) : key, 'an id in tiles', 1, 2 ** 32 - 1);
    const name = `tiles[${id}]`;
    const { shape, oneWay = false, friction, bounce, surfaceSpeed } = options(tile, name, TILE_KEYS);
    if (shape !== undefined) checkNotObstacle(shapeArgument(shape, `${name}.shape`), `${name}.shape`);
    entries.push({
      id,
      shape,
      oneWay: flag(oneWay, `${name}.oneWay`),
      friction: friction == null ? UNSET : size(friction, `${name}.friction`),
      bounce: bounce === undefined ? UNSET : size(bounce, `${name}.bounce`),
      surfaceSpeed: surfaceSpeed === undefined ? UNSET : number(surfaceSpeed, `${name}.surfaceSpeed`),
    });
  }
  return entries.sort((a, b) => a.id - b.id);
}
