import { Body, Shape, bounds } from 'carom';

const MAX_ITEMS = 30;
const MAX_DEPTH = 3;

/** Carom's objects keep their fields behind getters. @param {object} value */
function namesOf(value) {
  const prototype = Object.getPrototypeOf(value);
  const inherited =
    prototype && prototype !== Object.prototype ? Object.getOwnPropertyDescriptors(prototype) : {};
  const getters = Object.keys(inherited).filter((name) => inherited[name]?.get);
  return [...Object.keys(value), ...getters].filter((name) => !name.startsWith('_'));
}

/** @param {string[]} items @param {number} total */
const join = (items, total) =>
  [...items, ...(total > items.length ? [`… ${total - items.length} more`] : [])].join(', ');

/** @param {object} owner @param {string} name @param {number} depth */
function inspectField(owner, name, depth) {
  try {
    return `${name}: ${inspect(Reflect.get(owner, name), depth)}`;
  } catch {
    return `${name}: unreadable`;
  }
}

/** A value as one short line of text. @param {unknown} value @returns {string} */
export function inspect(value, depth = 0) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 500));
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (value instanceof Body && depth > 0) return inspectBody(value);
  if (value instanceof Shape) return `Shape ${inspect({ kind: value.kind, bounds: bounds(value) }, depth)}`;
  if (Symbol.iterator in value) {
    if (depth >= MAX_DEPTH) return '[…]';
    const items = Array.from(/** @type {Iterable<unknown>} */ (value));
    return `[${join(
      items.slice(0, MAX_ITEMS).map((item) => inspect(item, depth + 1)),
      items.length,
    )}]`;
  }
  if (depth >= MAX_DEPTH) return '{…}';
  const names = namesOf(value);
  const fields = names.slice(0, MAX_ITEMS).map((name) => inspectField(value, name, depth + 1));
  return `{ ${join(fields, names.length)} }`;
}

/** @param {object} body */
const inspectBody = (body) =>
  `Body { ${['index', 'x', 'y'].map((name) => inspectField(body, name, 1)).join(', ')} }`;
