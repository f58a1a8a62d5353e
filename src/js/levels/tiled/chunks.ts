// Joins the chunks of an infinite map into few grids.
import { MAX_CELLS } from '../../wasm/layout';
import { extentOf, type Area, type Grid } from '../grid';

/** A merged grid may be this many times larger than its chunks. */
const MAX_PADDING = 4;

/** Merges chunks that lie near each other, and keeps distant ones apart so that the gap costs nothing. */
export function mergeChunks(chunks: readonly Grid[]): Grid[] {
  if (chunks.length <= 1) return [...chunks];
  const extent = extentOf(chunks);
  const size = extent.columns * extent.rows;
  const filled = chunks.reduce((sum, { cells }) => sum + cells.length, 0);
  if (size <= Math.min(MAX_PADDING * filled, MAX_CELLS)) return [paste(chunks, extent)];

  const corners = extentOf(
    chunks.map(({ firstColumn, firstRow }) => ({ firstColumn, firstRow, columns: 0, rows: 0 })),
  );
  const span = Math.max(corners.columns, corners.rows);
  if (span === 0) return [...chunks];
  const axis = span === corners.columns ? 'firstColumn' : 'firstRow';
  const isBefore = (chunk: Grid) => chunk[axis] < corners[axis] + span / 2;
  return [chunks.filter(isBefore), chunks.filter((chunk) => !isBefore(chunk))].flatMap(mergeChunks);
}

function paste(chunks: readonly Grid[], extent: Area): Grid {
  const merged = new Uint32Array(extent.columns * extent.rows);
  for (const { firstColumn, firstRow, columns, rows, cells } of chunks) {
    for (let row = 0; row < rows; row++) {
      const start = (firstRow - extent.firstRow + row) * extent.columns + firstColumn - extent.firstColumn;
      for (let column = 0; column < columns; column++) merged[start + column] = cells[row * columns + column];
    }
  }
  return { ...extent, cells: merged };
}
