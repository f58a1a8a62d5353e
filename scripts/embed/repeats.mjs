// Finds the runs of instructions that cost less as a reference to an earlier run.

import { floorLog2 } from './coder.mjs';

const SHORTEST = 3;
const FARTHEST = 2 ** 16 - 1;
const LONGEST = 255;
const MOST_TRIES = 1000;
// What a repeat costs apart from its distance, in bits. The figure that packs best was found by trial.
const REPEAT_BITS = 12;

/** For each place: the earlier runs that match there, each longer and further back than the last. */
function findMatches(names) {
  const placesOf = new Map();
  return names.map((_, at) => {
    const start = names.slice(at, at + SHORTEST).join();
    const places = placesOf.get(start) ?? placesOf.set(start, []).get(start);
    const matches = [];
    for (const earlier of places.slice(-MOST_TRIES).reverse()) {
      if (at - earlier > FARTHEST) break;
      let length = 0;
      while (length < LONGEST && at + length < names.length && names[earlier + length] === names[at + length])
        length++;
      if (length > (matches.at(-1)?.length ?? SHORTEST - 1)) matches.push({ length, distance: at - earlier });
      if (length === LONGEST) break;
    }
    places.push(at);
    return matches;
  });
}

/**
 * The cheapest cover of the instructions, whose own prices in bits are `costs`: a map from each place where a
 * repeat starts to its `length` and `distance`.
 */
export function chooseRepeats(instructions, costs) {
  const numbers = new Map();
  const names = instructions.map(({ operator, kind, operand }) => {
    const text = `${operator} ${kind} ${operand}`;
    return numbers.get(text) ?? numbers.set(text, numbers.size).get(text);
  });
  const matches = findMatches(names);
  const costFrom = new Float64Array(names.length + 1);
  const repeats = new Map();
  for (let at = names.length - 1; at >= 0; at--) {
    costFrom[at] = costs[at] + costFrom[at + 1];
    let length = SHORTEST;
    for (const { length: most, distance } of matches[at]) {
      for (; length <= most; length++) {
        const cost = REPEAT_BITS + floorLog2(distance) + costFrom[at + length];
        if (cost >= costFrom[at]) continue;
        costFrom[at] = cost;
        repeats.set(at, { length, distance });
      }
    }
  }
  return repeats;
}
