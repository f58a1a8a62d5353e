// Tile maps are rectangular. Diamonds and hexagons go on a finer grid, as tiles that stick out of their cells.
import type { Shape } from 'carom';
import { MAX_CELLS } from '../wasm/layout';
import { extentOf, type Area, type Grid } from './grid';
import type { Cell } from './types';

export interface Layout {
  /** Of the finer grid. */
  cellWidth: number;
  cellHeight: number;
  /** Where that grid starts. */
  x: number;
  /** The cell at the top left of the box round one of the editor's cells, and the way back. */
  fromEditor(cell: Cell): Cell;
  toEditor(cell: Cell): Cell;
  /** The diamond or hexagon, in that box. */
  fullCell: Shape;
}

/** A long and narrow isometric map lies diagonally, in a grid that is mostly empty. */
const MAX_PADDING = 8;
const SMALL_GRID = 1 << 20;

/** The part of the finer grid that an area's cells start in. */
export function spreadArea({ firstColumn, firstRow, columns, rows }: Area, layout: Layout): Area {
  // Every other row or column may be shifted, so two from each end are tried.
  const ends = (first: number, count: number) =>
    [0, 1, count - 2, count - 1].map((i) => first + Math.max(Math.min(i, count - 1), 0));
  const cells = ends(firstColumn, columns).flatMap((column) =>
    ends(firstRow, rows).map((row) => layout.fromEditor({ column, row })),
  );
  return extentOf(
    cells.map(({ column, row }) => ({ firstColumn: column, firstRow: row, columns: 1, rows: 1 })),
  );
}

/** The cells of `grid` that are in `area`, on the finer grid. That takes several if one would be too large. */
export function spreadCells(grid: Grid, layout: Layout, area: Area = grid): Grid[] {
  const spread = spreadArea(area, layout);
  const size = spread.columns * spread.rows;
  if (size > Math.min(Math.max(MAX_PADDING * area.columns * area.rows, SMALL_GRID), MAX_CELLS)) {
    return halve(area).flatMap((half) => spreadCells(grid, layout, half));
  }
  const cells = new Uint32Array(size);
  for (let row = area.firstRow; row < area.firstRow + area.rows; row++) {
    for (let column = area.firstColumn; column < area.firstColumn + area.columns; column++) {
      const id = grid.cells[(row - grid.firstRow) * grid.columns + column - grid.firstColumn];
      if (id === 0) continue;
      const to = layout.fromEditor({ column, row });
      cells[(to.row - spread.firstRow) * spread.columns + to.column - spread.firstColumn] = id;
    }
  }
  return [{ ...spread, cells }];
}

function halve(area: Area): Area[] {
  const [first, count] =
    area.columns > area.rows ? (['firstColumn', 'columns'] as const) : (['firstRow', 'rows'] as const);
  const half = area[count] >> 1;
  return [
    { ...area, [count]: half },
    { ...area, [first]: area[first] + half, [count]: area[count] - half },
  ];
}
