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
 * A token's meaning, size and bytes are each told from a guess: the last value in that place, or in the second half
 * of a vector, the same place in the first.
 */
function writeDictionaries(coder, dictionaries) {
  const values = Array(18).fill(0);
  for (const { rows } of dictionaries) {
    coder.number(rows.length);
    for (const { meaning, bytes } of rows) {
      [meaning, bytes.length, ...bytes].forEach((value, i) => {
        const guess = values[i < 10 ? i : i - 8];
        values[i] = value;
        if (coder.flag(value === guess)) return;
        if (coder.flag(value === 0 || value === guess + 1)) coder.flag(value === 0);
        else coder.bits(value, i === 1 ? 5 : 8);
      });
    }
  }
}

/** Gives the slots of each token in each table, by the counts that the table was made from. */
function writeTables(coder, dictionaries) {
  const operators = dictionaries[KIND.operator];
  const slotsOf = new Map();
  const writeTable = (counts, { rankOf }) => {
    const { numbers, slots } = makeTable(counts, rankOf);
    for (const number of numbers) coder.number(number);
    slotsOf.set(counts, slots);
  };
  for (const { token } of operators.rows) {
    writeTable(token.followers, operators);
    writeTable(token.operands, dictionaries[token.kind]);
  }
  return slotsOf;
}

function write({ steps, first, dictionaries }, instructionCount) {
  const coder = new Coder();
  const [chooseOperator, chooseOperand] = [coder.series(), coder.series()];
  writeDictionaries(coder, dictionaries);
  const slotsOf = writeTables(coder, dictionaries);
  const writeOperand = ({ operator, operand }) => chooseOperand(slotsOf.get(operator.operands).get(operand));
  coder.number(dictionaries[KIND.operator].rankOf.get(first));
  coder.number(instructionCount);
  for (const step of steps) {
    const { last, operator, repeat, echoes } = step;
    chooseOperator(slotsOf.get(last.followers).get(operator));
    writeOperand(step);
    if (!repeat) continue;
    const size = floorLog2(repeat.distance);
    coder.bits(size, 4);
    coder.bits(repeat.distance, size);
    for (const echo of echoes)
      if (echo.operator.operands.size > 1 && coder.flag(!echo.isSame)) writeOperand(echo);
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
