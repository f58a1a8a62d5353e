// A table gives the odds of each token at one kind of place, as widths of slots.
import { floorLog2, SLOT_BITS } from './coder.mjs';

// Larger tables would pack hardly better, and take longer to fill.
const MOST_WEIGHT = 1200;
// Weights below the counts are coarser, and take fewer bits to spell.
const WEIGHT_OF_ONE = 0.6;

/** How often each of some things was seen. */
export class Counts extends Map {
  total = 0;

  add(key) {
    this.set(key, (this.get(key) ?? 0) + 1);
    this.total++;
  }

  bitsFor(key) {
    return Math.log2(this.total / this.get(key));
  }
}

/**
 * The `numbers` that spell a table, and the `slots` of each token. For each token that it has, a table says how
 * many of the dictionary to skip, and the square root of its weight.
 */
export function makeTable(counts, rankOf) {
  // No table is empty: one that is never used has one row.
  if (counts.size === 0) return { numbers: [0, 0, 0] };
  const scale = Math.min(WEIGHT_OF_ONE, MOST_WEIGHT / counts.total);
  const rows = [...counts]
    .map(([token, count]) => ({
      token,
      rank: rankOf.get(token),
      root: counts.size === 1 ? 1 : Math.max(1, Math.round(Math.sqrt(count * scale))),
    }))
    .sort((a, b) => a.rank - b.rank);
  const total = rows.reduce((sum, { root }) => sum + root ** 2, 0);
  const bits = floorLog2(2 * total - 1);
  const numbers = [rows.length - 1];
  const slots = new Map();
  let [nextRank, weight, start] = [0, 0, 0];
  for (const { token, rank, root } of rows) {
    numbers.push(rank - nextRank, root - 1);
    weight += root ** 2;
    const end = Math.floor((weight * 2 ** bits) / total) << (SLOT_BITS - bits);
    slots.set(token, { start, width: end - start });
    [nextRank, start] = [rank + 1, end];
  }
  return { numbers, slots };
}

/** What a table and all of the choices in it take, in bits. */
export function costOfTable(counts, rankOf) {
  const { numbers, slots } = makeTable(counts, rankOf);
  let cost = numbers.reduce((sum, number) => sum + 2 * floorLog2(number + 1) + 1, 0);
  for (const [token, count] of counts) cost += count * (SLOT_BITS - Math.log2(slots.get(token).width));
  return cost;
}
