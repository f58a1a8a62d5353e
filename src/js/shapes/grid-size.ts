import { atMost } from '../base/checks';
import { reject } from '../base/errors';
import { MAX_CELLS, MAX_GRID_SIDE } from '../wasm/layout';

/** The limits that masks and tile maps share. `across` and `down` are what errors call the two counts. */
export function checkGridSize(columns: number, rows: number, across: string, down: string): void {
  if (columns * rows > MAX_CELLS) {
    reject(`${across} * ${down}`, columns * rows, 'within the limit of 4096 x 4096', 'LIMIT');
  }
  atMost(columns, across, MAX_GRID_SIDE);
  atMost(rows, down, MAX_GRID_SIDE);
}
