import { atMost, list } from '../base/checks';
import { show } from '../base/errors';
import type { Placeable } from '../types';
import { buffer } from '../wasm/buffer';
import { OUT, core } from '../wasm/core';
import { MAX_PARTS, sizeof } from '../wasm/layout';
import { refuse } from '../wasm/status';
import { putPlaced, readPlaced } from './placed';
import { NESTING_CURE, Shape } from './shape';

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
    // Reading an address may rebuild the part, which uses the buffer, so do that before filling it.
    for (const { shape } of copies) void shape._address;
    const address = buffer(sizeof.carom_placed * copies.length);
    copies.forEach((part, i) => putPlaced(part, address + sizeof.carom_placed * i, 'parts'));
    const status = core.carom_make_compound(address, copies.length, OUT);
    return status && refuse(status, `parts is ${show(copies)}`, NESTING_CURE);
  }, depth);
}
