// How much of a map its tiles cover, and where.
import { extentOf, type Area, type Grid } from './grid';
import type { TileLayerEntry } from './model';
import type { Candidate } from './selectors';

/** An infinite map is taken to be at least this many cells each way, so that one row of ground does not fill it. */
const LEAST_SIDE = 8;
const MOST_SAMPLES = 4096;

interface Coverage {
  /** How many cells have a tile, and how many there are. An infinite layer reaches as far as its tiles do. */
  painted: number;
  size: number;
}

const coverages = new WeakMap<TileLayerEntry, Coverage>();

export function coverageOf(entry: TileLayerEntry): Coverage {
  if (!coverages.has(entry)) {
    const areas = entry.grids.map(paintedArea).filter(({ count }) => count > 0);
    const { columns, rows } = extentOf(entry.isInfinite ? areas : entry.grids);
    const least = entry.isInfinite ? LEAST_SIDE : 0;
    const painted = areas.reduce((sum, { count }) => sum + count, 0);
    coverages.set(entry, { painted, size: Math.max(columns, least) * Math.max(rows, least) });
  }
  return coverages.get(entry)!;
}

function paintedArea({ cells, columns, rows, firstColumn, firstRow }: Grid): Area & { count: number } {
  let count = 0;
  let [left, top, right, bottom] = [columns, rows, 0, 0];
  for (let row = 0, i = 0; row < rows; row++) {
    const before = count;
    for (let column = 0; column < columns; column++, i++) {
      if (cells[i] === 0) continue;
      count++;
      if (column < left) left = column;
      if (column >= right) right = column + 1;
    }
    if (count > before) [top, bottom] = [Math.min(top, row), row + 1];
  }
  return {
    firstColumn: firstColumn + left,
    firstRow: firstRow + top,
    columns: right - left,
    rows: bottom - top,
    count,
  };
}

/** The cells that hold some tiles. They are placed by column and row alone, as if every map were orthogonal. */
export class CellSet {
  private readonly parts: { grid: Grid; entry: TileLayerEntry; ids: Set<number> }[];
  private samples?: [number, number][];

  constructor(tiles: readonly Candidate[]) {
    const ids = new Map<TileLayerEntry, Set<number>>();
    for (const { entry, id } of tiles) ids.set(entry!, (ids.get(entry!) ?? new Set<number>()).add(id));
    this.parts = [...ids].flatMap(([entry, ids]) => entry.grids.map((grid) => ({ grid, entry, ids })));
  }

  has(x: number, y: number): boolean {
    return this.parts.some(({ grid, entry, ids }) => {
      const column = Math.floor(x / entry.tileWidth) - grid.firstColumn;
      const row = Math.floor(y / entry.tileHeight) - grid.firstRow;
      return column >= 0 && column < grid.columns && ids.has(grid.cells[row * grid.columns + column]);
    });
  }

  count(): number {
    let count = 0;
    for (const { grid, ids } of this.parts) for (const id of grid.cells) if (id !== 0 && ids.has(id)) count++;
    return count;
  }

  /** The share of the cells whose centres pass a test. Of many, it tries an even sample. */
  share(test: (x: number, y: number) => boolean): number {
    this.samples ??= this.sample();
    return this.samples.filter(([x, y]) => test(x, y)).length / (this.samples.length || 1);
  }

  private sample(): [number, number][] {
    const stride = Math.ceil(this.count() / MOST_SAMPLES);
    const samples: [number, number][] = [];
    let seen = 0;
    for (const { grid, entry, ids } of this.parts) {
      grid.cells.forEach((id, i) => {
        if (id === 0 || !ids.has(id) || seen++ % stride > 0) return;
        const [column, row] = [
          grid.firstColumn + (i % grid.columns),
          grid.firstRow + Math.floor(i / grid.columns),
        ];
        samples.push([(column + 0.5) * entry.tileWidth, (row + 0.5) * entry.tileHeight]);
      });
    }
    return samples;
  }
}
