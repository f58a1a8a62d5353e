// Counts which operands each operator has, and which operators follow it.
import { floorLog2 } from './coder.mjs';
import { KIND, nameOf } from './instructions.mjs';
import { costOfTable, Counts } from './tables.mjs';

// About what one more operator adds to the dictionary and to the skips in other tables, in bits.
const VARIANT_BITS = 25;

const entryOf = (map, key, make) => map.get(key) ?? map.set(key, make()).get(key);
const newOperator = (hex, kind) => ({ hex, kind, operands: new Counts(), followers: new Counts() });

/** The `bytes` that a token puts in the file, and the number that it means to the unpacker. */
function spellingOf(token, kind) {
  if (kind === KIND.operator) return { meaning: token.kind, bytes: Buffer.from(token.hex, 'hex') };
  const isNumber = [KIND.local, KIND.repeat, KIND.looseRepeat].includes(kind);
  return isNumber
    ? { meaning: parseInt(token, 16), bytes: [] }
    : { meaning: 0, bytes: Buffer.from(token, 'hex') };
}

/** Common tokens come first, so that tables skip few. Those about as common go by their bytes, which spell shorter. */
function dictionaryOf(counts, kind) {
  const rows = [...counts].map(([token, count]) => {
    const { meaning, bytes } = spellingOf(token, kind);
    // One table has all of the functions, so nothing is skipped in any order.
    const tier = kind === KIND.function ? 0 : floorLog2(count) >> (kind === KIND.operator ? 0 : 2);
    const key = Buffer.of(bytes.length, ...(kind === KIND.operator ? bytes : bytes.toReversed()), meaning);
    return { token, tier, meaning, bytes, key };
  });
  rows.sort((a, b) => b.tier - a.tier || a.key.compare(b.key));
  return { rows, rankOf: new Map(rows.map(({ token }, rank) => [token, rank])) };
}

/**
 * Gives the `steps` that write the instructions, and a dictionary for each kind. After the operators that
 * `variants` pairs it with, an operator counts as another one.
 */
export function survey(instructions, repeats = new Map(), variants = new Set()) {
  const operators = new Map();
  const tokens = Object.values(KIND).map(() => new Counts());
  const first = newOperator('', KIND.none);
  tokens[KIND.operator].add(first);
  const steps = [];
  const history = [];
  const countOperand = (operator, operand) => {
    operator.operands.add(operand);
    tokens[operator.kind].add(operand);
  };
  /** Adds a repeat's operators to the history, and lists the operands of a loose one. */
  const echoesOf = ({ length, distance, isLoose }) =>
    instructions.slice(history.length, history.length + length).flatMap(({ operand }) => {
      const isSame = operand === instructions[history.length - distance].operand;
      const operator = history.at(-distance);
      history.push(operator);
      if (!isSame) countOperand(operator, operand);
      return isLoose ? [{ operator, operand, isSame }] : [];
    });
  while (history.length < instructions.length) {
    const at = history.length;
    const repeat = repeats.get(at);
    const instruction = repeat
      ? {
          operator: '',
          kind: repeat.isLoose ? KIND.looseRepeat : KIND.repeat,
          operand: Buffer.of(repeat.length).toString('hex'),
        }
      : instructions[at];
    const { kind, operand } = instruction;
    const pair = `${nameOf(instruction)} after ${nameOf(instructions[at - 1])}`;
    const name = variants.has(pair) ? pair : nameOf(instruction);
    const operator = entryOf(operators, name, () => newOperator(instruction.operator, kind));
    const last = history.at(-1) ?? first;
    last.followers.add(operator);
    tokens[KIND.operator].add(operator);
    countOperand(operator, operand);
    if (!repeat) history.push(operator);
    steps.push({ last, operator, operand, pair, repeat, echoes: repeat ? echoesOf(repeat) : [] });
  }
  return { steps, first, dictionaries: tokens.map(dictionaryOf) };
}

/** What each instruction costs in bits, in a survey with no repeats. */
export const costsOf = ({ steps }) => ({
  ofOperators: Float64Array.from(steps, ({ last, operator }) => last.followers.bitsFor(operator)),
  ofOperands: Float64Array.from(steps, ({ operator, operand }) => operator.operands.bitsFor(operand)),
});

/** The pairs of operators that would repay tables of their own. */
export function chooseVariants({ steps, dictionaries }) {
  const candidates = new Map();
  steps.forEach(({ operator, operand, repeat, pair }, i) => {
    if (repeat) return;
    const { operands, followers } = entryOf(candidates, pair, () => ({ ...newOperator(), operator }));
    operands.add(operand);
    if (steps[i + 1]) followers.add(steps[i + 1].operator);
  });
  const saving = (own, shared, kind) =>
    [...own].reduce((sum, [token, count]) => sum + count * shared.bitsFor(token), 0) -
    costOfTable(own, dictionaries[kind].rankOf);
  const repays = ([, { operator, operands, followers }]) =>
    saving(operands, operator.operands, operator.kind) +
      saving(followers, operator.followers, KIND.operator) >
    VARIANT_BITS;
  return new Set([...candidates].filter(repays).map(([pair]) => pair));
}
