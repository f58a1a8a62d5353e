import { buffer } from '../wasm/buffer';
import { atMost, list } from '../base/checks';
import { OUT, core } from '../wasm/core';
import { show } from '../base/errors';
import { PLACED_SIZE, putPlaced, readPlaced } from './placed';
import { NESTING_CURE, Shape } from './shape';
import { refuse } from '../wasm/status';
import type { Placeable } from '../types';

const MAX_PARTS = 1_000_000;

/**
 * Several placed shapes as one, with no seams between them. Parts may be of any kind, and compounds nest
 * 32 deep. With a tile map or an unbounded part, it can only be an obstacle.
 */
export function compound(parts: readonly Placeable[]): Shape {
  atMost(list(parts, 'parts').length, 'parts.length', MAX_PARTS);
  let depth = 0;
  const copies = Array.from(parts, (part, i) => {
    const name = `parts[${i}]`;
    const copy = readPlaced(part, name);
    depth = Math.max(depth, copy.shape._depthAsPart(name));
    return copy;
  });
  return new Shape(() => {
    // Remaking a part uses the buffer, so that comes first.
    for (const { shape } of copies) void shape._address;
    const address = buffer(PLACED_SIZE * copies.length);
    copies.forEach((part, i) => putPlaced(part, address + PLACED_SIZE * i, 'parts'));
    const status = core.carom_make_compound(address, copies.length, OUT);
    return status && refuse(status, `parts is ${show(copies)}`, NESTING_CURE);
  }, depth);
}
