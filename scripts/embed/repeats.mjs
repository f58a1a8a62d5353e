// Finds the runs of instructions that cost less as a reference to an earlier run. A loose repeat takes only the
// operators from there, and spends a bit on each operand to say whether that is the same too.
import { floorLog2 } from './coder.mjs';
import { nameOf } from './instructions.mjs';

const LONGEST = 255;
const FARTHEST = 2 ** 16 - 1;
const MOST_TRIES = 100;
// What a repeat costs apart from its distance, in bits. The figure that packs best was found by trial.
const REPEAT_BITS = 11;
// A repeat that costs this much more than the best so far is not followed further.
const HOPELESS_BITS = 45;

/** Numbers texts so that equal ones get equal numbers. */
function numbered(texts) {
  const numbers = new Map();
  return Int32Array.from(texts, (text) => numbers.get(text) ?? numbers.set(text, numbers.size).get(text));
}

/** For each place, the last one before it where the same `count` names start, or -1. */
function linkAlike(names, count) {
  const lastPlaces = [];
  return numbered(Array.from(names, (_, at) => names.subarray(at, at + count).join())).map((start, at) => {
    const last = lastPlaces[start] ?? -1;
    lastPlaces[start] = at;
    return last;
  });
}

/**
 * Gives a function that finds the cheapest cover of the instructions, from their own costs in bits: a map from
 * each place where a repeat starts to its `length`, `distance` and `isLoose`.
 */
export function repeatChooser(instructions) {
  const operators = numbered(instructions.map(nameOf));
  const wholes = numbered(instructions.map(({ operand }, at) => `${operators[at]} ${operand}`));
  const ways = [
    { isLoose: false, names: wholes, links: linkAlike(wholes, 3) },
    { isLoose: true, names: operators, links: linkAlike(operators, 5) },
  ];
  return ({ ofOperators, ofOperands }) => {
    const costFrom = new Float64Array(instructions.length + 1);
    const repeats = new Map();
    const tryRepeat = (at, distance, { isLoose, names }) => {
      let cost = REPEAT_BITS + floorLog2(distance);
      for (let next = at; next < at + LONGEST && names[next] === names[next - distance]; next++) {
        if (isLoose && instructions[next].operand)
          cost += 1 + (wholes[next] !== wholes[next - distance]) * ofOperands[next];
        if (cost + costFrom[next + 1] > costFrom[at] + HOPELESS_BITS) break;
        if (cost + costFrom[next + 1] >= costFrom[at]) continue;
        costFrom[at] = cost + costFrom[next + 1];
        repeats.set(at, { length: next + 1 - at, distance, isLoose });
      }
    };
    for (let at = instructions.length - 1; at >= 0; at--) {
      costFrom[at] = ofOperators[at] + ofOperands[at] + costFrom[at + 1];
      for (const way of ways) {
        let from = way.links[at];
        for (let tries = 0; tries < MOST_TRIES && from >= Math.max(at - FARTHEST, 0); tries++) {
          tryRepeat(at, at - from, way);
          from = way.links[from];
        }
      }
    }
    return repeats;
  };
}
