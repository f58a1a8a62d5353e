import { atMost, list } from './checks';
import { OUT, buffer, core } from './core';
import { PLACED_SIZE, putPlaced, readPlaced } from './placed';
import { Shape } from './shape';
import type { Placeable } from './types';

const MAX_PARTS = 1_000_000;

/**
 * Several placed shapes as one, with no seams between them. Parts may be of any kind, and compounds nest
 * 32 deep. With a tile map or an unbounded part, it can only be an obstacle.
 */
export function compound(parts: readonly Placeable[]): Shape {
  atMost(list(parts, 'parts').length, 'parts.length', MAX_PARTS);
  const copies = Array.from(parts, (part, i) => readPlaced(part, `parts[${i}]`));
  return new Shape('parts', () => {
    // Remaking a part uses the buffer, so that comes first.
    for (const { shape } of copies) void shape._address;
    const address = buffer(PLACED_SIZE * copies.length);
    copies.forEach((part, i) => putPlaced(part, address + PLACED_SIZE * i, 'parts'));
    return core.carom_make_compound(address, copies.length, OUT);
  });
}
