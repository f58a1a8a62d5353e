// Packs a wasm file as text, for a bundle to embed.
//
// Gzip knows nothing of instructions, and base64 would hide from it even the repeats that it can find. So the
// file is packed here, as far as can be undone in a few milliseconds. The text is printable ASCII, which no
// bundler or wrongly declared charset can damage, and gzip takes back all but 1% of what that adds.
import { readFileSync } from 'node:fs';
import { Coder, floorLog2 } from './coder.mjs';
import { renameExports } from './exports.mjs';
import { instructionsOf, KIND } from './instructions.mjs';
import { repeatChooser } from './repeats.mjs';
import { chooseVariants, costsOf, survey } from './survey.mjs';
import { makeTable } from './tables.mjs';
import { unpackWasm } from './unpack.mjs';

const UNPACKER = 'build/embed/unpack.wasm';

/**
 * A token's kind, size and bytes are each told from a guess: the last value in that place, or in the second half
 * of a vector, the same place in the first.
 */
function writeDictionaries(coder, dictionaries) {
  const values = Array(18).fill(0);
  for (const { rows } of dictionaries) {
    coder.number(rows.length);
    for (const { token, bytes } of rows) {
      [token.kind ?? KIND.none, bytes.length, ...bytes].forEach((value, i) => {
        const guess = values[i < 10 ? i : i - 8];
        values[i] = value;
        if (coder.flag(value === guess)) return;
        if (coder.flag(value === 0 || value === guess + 1)) coder.flag(value === 0);
        else coder.bits(value, i < 2 ? 5 : 8);
      });
    }
  }
}

function write({ steps, first, dictionaries }, instructionCount) {
  const coder = new Coder();
  writeDictionaries(coder, dictionaries);
  const operators = dictionaries[KIND.none];
  const slotsOf = new Map();
  const choose = (counts, token) => coder.choose(slotsOf.get(counts).get(token));
  const writeTable = (counts, { rankOf }) => {
    const { numbers, slots } = makeTable(counts, rankOf);
    for (const number of numbers) coder.number(number);
    slotsOf.set(counts, slots);
  };
  for (const { token } of operators.rows) {
    writeTable(token.followers, operators);
    writeTable(token.operands, dictionaries[token.kind]);
  }
  coder.number(operators.rankOf.get(first));
  coder.number(instructionCount);
  for (const { last, operator, operand, repeat, echoes } of steps) {
    choose(last.followers, operator);
    if (operand) choose(operator.operands, operand);
    if (!repeat) continue;
    const bits = floorLog2(repeat.distance);
    coder.bits(bits, 4);
    coder.bits(repeat.distance - 2 ** bits, bits);
    for (const echo of echoes) if (!coder.flag(echo.isSame)) choose(echo.operator.operands, echo.operand);
  }
  return coder.text();
}

function pack(wasm) {
  const instructions = instructionsOf(wasm);
  const chooseRepeats = repeatChooser(instructions);
  const repeatsWith = (variants) => chooseRepeats(costsOf(survey(instructions, undefined, variants)));
  // Each of the two changes what the other is worth.
  const variants = chooseVariants(survey(instructions, repeatsWith()));
  return write(survey(instructions, repeatsWith(variants), variants), instructions.length);
}

/** Gives the arguments of unpackWasm. */
export function packWasm(wasm) {
  const unpacker = renameExports(readFileSync(UNPACKER), (name) => !name.includes('_') && name);
  const packed = [pack(wasm), wasm.length, [...unpacker]];
  if (Buffer.compare(unpackWasm(...packed), wasm) !== 0) throw new Error('This file has outgrown unpack.c.');
  return packed;
}
