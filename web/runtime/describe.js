/** @import { NumberParam, Param, Params } from './types.js' */
import { quote, readParam } from './params.js';

/**
 * All that the page needs to know about a scene, as plain data of a bounded size.
 * @typedef {ReturnType<typeof describeScene>} Description
 */

const MAX_ITEMS = 32;
const MAX_RATE = 1000;
const PARAM_NAME = /^(?!(scene|embed|pack)$)[a-z]\w{0,31}$/i;
export const KEY_NAME = /^([a-z\d]|left|right|up|down|space|enter|shift|pointer)$/;

/** @param {unknown} value @returns {Record<string, unknown>} */
export const fieldsOf = (value) => (typeof value === 'object' && value !== null ? { ...value } : {});

/** @param {unknown} value @param {number} longest */
export const textOf = (value, longest) => (typeof value === 'string' ? value.slice(0, longest) : '');

/** @param {unknown} value @returns {value is number} */
const isFiniteNumber = (value) => Number.isFinite(value);

/** @param {unknown} value @param {string} what */
function entriesOf(value, what) {
  const entries = Object.entries(fieldsOf(value));
  if (entries.length > MAX_ITEMS) throw new Error(`A scene can have at most ${MAX_ITEMS} ${what}.`);
  return entries;
}

/** @param {string} name @param {Record<string, unknown>} fields @returns {Param} */
function describeKind(name, fields) {
  const { value, choices, limits } = fields;
  if (typeof value === 'boolean') return { value };
  if (typeof value === 'string' && Array.isArray(choices)) {
    return { value, choices: entriesOf(choices, 'choices').map(([, choice]) => textOf(choice, 40)) };
  }
  if (typeof value === 'string' && fields.listed === true) return { value, listed: true };
  if (!isFiniteNumber(value)) {
    throw new Error(`The parameter ${name} needs a value: a number, a boolean, or a string with choices.`);
  }
  /** @type {NumberParam} */
  const param = { value, integer: fields.integer === true, unit: textOf(fields.unit, 20) };
  for (const field of /** @type {const} */ (['min', 'max', 'step'])) {
    if (isFiniteNumber(fields[field])) param[field] = fields[field];
  }
  const [least, most] = Array.isArray(limits) ? limits : [];
  if (isFiniteNumber(least) && isFiniteNumber(most)) param.limits = [least, most];
  return param;
}

/** @param {[string, unknown]} entry @returns {[string, Param]} */
function describeParam([name, definition]) {
  if (!PARAM_NAME.test(name)) {
    throw new Error(
      `${quote(name)} cannot name a parameter. Use a short word other than scene, embed and pack.`,
    );
  }
  const fields = fieldsOf(definition);
  const param = {
    ...describeKind(name, fields),
    label: textOf(fields.label, 60),
    live: fields.live === true,
    ...(fields.listed === true && { listed: /** @type {const} */ (true) }),
  };
  const { problem } = readParam(name, param, param.value);
  if (problem) throw new Error(`The default for ${problem}`);
  return [name, param];
}

/** @param {[string, unknown]} entry @returns {[string, string]} */
function describeControl([key, purpose]) {
  if (key === 'arrows' || KEY_NAME.test(key)) return [key, textOf(purpose, 120)];
  throw new Error(
    `controls has no key ${quote(key)}. Use arrows, pointer, or a key such as left, space or x.`,
  );
}

/** Checks a scene, or a description from a worker that cannot be trusted. @param {unknown} scene */
export function describeScene(scene) {
  const { title, about, rate = 60, params, controls, files, fileTypes } = fieldsOf(scene);
  if (!isFiniteNumber(rate) || rate < 1 || rate > MAX_RATE) {
    throw new Error(`rate must be from 1 to ${MAX_RATE} updates a second, not ${quote(rate)}.`);
  }
  return {
    title: textOf(title, 100) || 'Untitled',
    about: textOf(about, 4000),
    rate,
    /** @type {Params} */
    params: Object.fromEntries(entriesOf(params, 'parameters').map(describeParam)),
    controls: Object.fromEntries(entriesOf(controls, 'controls').map(describeControl)),
    files: textOf(files, 100),
    fileTypes: entriesOf(fileTypes, 'file types').map(([, type]) => textOf(type, 40).toLowerCase()),
  };
}
