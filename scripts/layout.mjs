// Usage: layout.mjs HEADER OUTFILE EMCC. Writes the offsets, sizes, enums and limits of a C header as TypeScript.
// The compiler lists the names and works out every number, so nothing here knows the header or the ABI.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const [header, outfile, emcc] = process.argv.slice(2);
const SCALARS = ['double', 'int32_t', 'uint32_t'];

/**
 * What the compiler prints for the header followed by `source`.
 * @param {string[]} flags @param {string} source
 */
function compile(flags, source = '') {
  const args = [...flags, '-std=c17', '-include', 'stddef.h', '-include', 'stdint.h', '-include', header];
  return execFileSync(emcc, [...args, '-xc', '-'], { input: source, encoding: 'utf8', maxBuffer: Infinity });
}

/** @typedef {{ kind: string, name?: string, value?: string, inner?: Node[], completeDefinition?: true }} Node */

/** @param {string} [source] @returns {Node[]} */
const declarations = (source) =>
  JSON.parse(compile(['-fsyntax-only', '-Xclang', '-ast-dump=json'], source)).inner;

/** @param {Node} node @param {string} kind */
const namesIn = ({ inner = [] }, kind) =>
  inner.filter((child) => child.kind === kind).map(({ name }) => name);

/** @param {Node} node @returns {string | undefined} */
const constantIn = (node) =>
  node.kind === 'ConstantExpr' ? node.value : node.inner?.map(constantIn).find(Boolean);

/**
 * The values of integer constant expressions, which the compiler reports for the members of an enum.
 * @param {string[]} expressions @returns {Map<string, number>}
 */
function evaluate(expressions) {
  const members = expressions.map((expression, i) => `probe_${i} = (long long)(${expression})`);
  const { inner } = declarations(`enum { ${members.join(',\n')} };`).at(-1);
  return new Map(expressions.map((expression, i) => [expression, Number(constantIn(inner[i]))]));
}

/** @param {string} name */
const unprefixed = (name) => name.replace(/^CAROM_/, '');
/** @param {string} name */
const camelCase = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());

const own = declarations().filter(({ name }) => name?.startsWith('carom_'));
const records = own.filter(({ kind }) => kind === 'RecordDecl');
const structs = records.filter(({ completeDefinition }) => completeDefinition);
const enums = own.filter(({ kind }) => kind === 'EnumDecl');
const isOpaque = (/** @type {Node} */ { name }) =>
  records.some((record) => record.name === name) && !structs.some((struct) => struct.name === name);
const types = own.filter((node) => node.kind === 'TypedefDecl' && !isOpaque(node)).map(({ name }) => name);
const macros = compile(['-E', '-dM']);
const unset = macros.match(/(?<=^#define CAROM_UNSET ).*/gm) ?? [];
const limits = macros.match(/(?<=^#define )CAROM_MAX_\w+/gm) ?? [];

/** Each TypeScript enum, as its name and the C expression of each member. @type {[string, string[][]][]} */
const tables = [
  ['sizeof', [...SCALARS, ...types].map((type) => [type, `sizeof(${type})`])],
  ...structs.map((node) => [
    node.name,
    namesIn(node, 'FieldDecl').map((field) => [field, `offsetof(${node.name}, ${field})`]),
  ]),
  ...enums.map((node) => [
    node.name,
    namesIn(node, 'EnumConstantDecl').map((name) => [unprefixed(name), name]),
  ]),
];
const values = evaluate([...limits, ...tables.flatMap(([, members]) => members.map(([, c]) => c))]);

/** @param {[string, string[][]]} table */
function constEnum([name, members]) {
  const lines = members.map(([member, expression]) => `  ${member} = ${values.get(expression)},\n`);
  return `export const enum ${name} {\n${lines.join('')}}`;
}

/** The strings of the JavaScript API, by value. Only an enum that counts from 0 has them. @param {Node} node */
function nameList(node) {
  const names = namesIn(node, 'EnumConstantDecl');
  if (names.some((name, i) => values.get(name) !== i)) return [];
  const strings = names.map((name) => `'${camelCase(unprefixed(name))}'`);
  return `export const ${unprefixed(node.name.toUpperCase())}_NAMES = [${strings.join(', ')}] as const;`;
}

const largest = Math.max(...types.map((type) => values.get(`sizeof(${type})`)));
const statements = [
  `// Generated from ${header} by scripts/layout.mjs.`,
  ...limits.map((name) => `export const ${unprefixed(name)} = ${values.get(name)};`),
  ...unset.map((value) => `export const UNSET = ${value};`),
  `export const LARGEST_STRUCT_SIZE = ${largest};`,
  ...tables.map(constEnum),
  ...enums.flatMap(nameList),
];
mkdirSync(dirname(outfile), { recursive: true });
writeFileSync(outfile, `${statements.join('\n\n')}\n`);
