// Cuts a wasm file into instructions: an operator, and an operand of some kind. The cuts decide only how well
// it packs, so an opcode that is not known here does no harm.
import { CODE_SECTION, Reader, sectionsOf } from './reader.mjs';

// As in unpack.c. Each kind has a dictionary, and the first is that of the operators themselves.
const KINDS = 'operator bodyEdge local none data label function offset integer wide repeat looseRepeat';
export const KIND = Object.fromEntries(KINDS.split(' ').map((name, number) => [name, number]));

const MOST_LOCALS = 128;
const within = (value, low, high) => value >= low && value <= high;
const hex = (bytes) => Buffer.from(bytes).toString('hex');

/** Gets past an operator and the immediates that hardly vary. Gives the kind of the rest, and its size if fixed. */
function readOperator(reader) {
  const [opcode] = reader.take(1);
  const afterNumbers = (count, ...operand) => {
    while (count--) reader.number();
    return operand;
  };
  if (within(opcode, 0x02, 0x04) || within(opcode, 0x23, 0x24)) return afterNumbers(1); // blocks, globals
  if (within(opcode, 0x0c, 0x0d)) return [KIND.label];
  if (opcode === 0x10) return [KIND.function];
  if (opcode === 0x11) return afterNumbers(2); // call_indirect
  if (within(opcode, 0x20, 0x22)) return [KIND.local];
  if (within(opcode, 0x28, 0x3e)) return afterNumbers(1, KIND.offset); // loads and stores
  if (within(opcode, 0x41, 0x42)) return [KIND.integer];
  if (within(opcode, 0x43, 0x44)) return [KIND.wide, opcode === 0x43 ? 4 : 8];
  if (opcode === 0xfc) return afterNumbers({ 10: 2, 11: 1 }[reader.number()] ?? 0); // memory.copy, memory.fill
  if (opcode !== 0xfd) return [];
  const simd = reader.number();
  if (simd <= 11 || within(simd, 84, 93)) return afterNumbers(1, KIND.offset);
  if (simd <= 13) return [KIND.wide, 16]; // v128.const, shuffle
  return afterNumbers(within(simd, 21, 34) ? 1 : 0); // one lane
}

/** Bytes of unlike roles get tables of their own. */
const asData = (bytes, roleAt) =>
  Array.from(bytes, (byte, at) => ({
    operator: '',
    role: roleAt(at),
    kind: KIND.data,
    operand: hex([byte]),
  }));

/** A local is named by how many others were used since, which is alike in all functions. */
function* instructionsOfCode(reader) {
  const recent = [...Array(MOST_LOCALS).keys()];
  while (!reader.isDone) {
    let kind, size;
    const operator = reader.span(() => ([kind = KIND.none, size] = readOperator(reader)));
    let operand = reader.span(() => kind !== KIND.none && (size ? reader.take(size) : reader.number()));
    if (kind === KIND.local && operand.length > 1) kind = KIND.integer;
    if (kind === KIND.local) {
      const age = recent.indexOf(operand[0]);
      recent.unshift(...recent.splice(age, 1));
      operand = [age];
    }
    yield { operator: hex(operator), kind, operand: hex(operand) };
  }
}

/** The unpacker works out each function's size from its edges. */
const BODY_EDGE = { operator: '', kind: KIND.bodyEdge, operand: '' };

function* instructionsOfFunction(reader) {
  const body = new Reader(reader.take(reader.number()));
  const locals = body.span(() => {
    for (let left = 2 * body.number(); left > 0; left--) body.number();
  });
  yield* asData(locals, (at) => (at === 0 ? 'groups' : at % 2 ? 'count' : 'type'));
  yield* instructionsOfCode(body);
  yield BODY_EDGE;
}

function* instructionsOfSection({ id, whole, content }) {
  if (id !== CODE_SECTION) return yield* asData(whole, () => id);
  const reader = new Reader(content);
  reader.number();
  yield* asData(whole.subarray(0, whole.length - content.length + reader.at), () => 'head');
  yield BODY_EDGE;
  while (!reader.isDone) yield* instructionsOfFunction(reader);
}

/** What tells an instruction's operator from others. */
export const nameOf = (instruction) => `${instruction?.operator} ${instruction?.kind} ${instruction?.role}`;

/** Operators and operands are in hexadecimal. */
export const instructionsOf = (wasm) =>
  [...sectionsOf(wasm)].flatMap((section) => [...instructionsOfSection(section)]);
