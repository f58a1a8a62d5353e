/** @import { NumberParam, Param, Params, Value, Values } from './types.js' */

const LARGEST = 1e9;
export const MAX_PARAM_TEXT = 4000;
const TURN = 2 * Math.PI;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const SWITCH_WORDS = new Map([
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);

/** Shortens someone else's text for a message. @param {unknown} value */
export function quote(value) {
  const text = String(value);
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** @param {NumberParam} param @returns {readonly [number, number]} */
export const limitsOf = (param) => param.limits ?? [param.min ?? -LARGEST, param.max ?? LARGEST];

/** @param {Param} param @returns {param is NumberParam} */
export const isNumberParam = (param) => typeof param.value === 'number';

/**
 * Reads a value, or the text for one, as `param` wants it.
 * @param {string} name
 * @param {Param} param
 * @param {unknown} given
 * @returns {{ value: Value, problem?: string }} the default and a problem, where it does not fit
 */
export function readParam(name, param, given) {
  const text = String(given);
  /** @param {string} wanted */
  const refuse = (wanted) => ({
    value: param.value,
    problem: `${name} must be ${wanted}, not ${quote(text)}.`,
  });

  if ('choices' in param) {
    return param.choices.includes(text) ? { value: text } : refuse(`one of ${param.choices.join(', ')}`);
  }
  if (typeof param.value === 'string') {
    return text.length <= MAX_PARAM_TEXT ? { value: text } : refuse(`at most ${MAX_PARAM_TEXT} characters`);
  }
  if (!isNumberParam(param)) {
    const value = SWITCH_WORDS.get(text);
    return value === undefined ? refuse('1 or 0') : { value };
  }
  const [least, most] = limitsOf(param);
  const value = text.length < 40 && DECIMAL.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most && (!param.integer || Number.isInteger(value))) return { value };
  const unit = param.unit ? ` ${param.unit}` : '';
  return refuse(`a ${param.integer ? 'whole ' : ''}number from ${least} to ${most}${unit}`);
}

/** Takes whole turns off an angle that is out of range, which leaves it the same angle.
 * @param {Param} param @param {unknown} given */
function unwind(param, given) {
  if (!isNumberParam(param) || param.unit !== 'radians') return given;
  const [[least, most], angle] = [limitsOf(param), Number(given)];
  const unwound = angle - TURN * Math.round((angle - (least + most) / 2) / TURN);
  return (angle < least || angle > most) && unwound >= least && unwound <= most ? unwound : given;
}

/**
 * A value for every parameter, and a sentence about each given one that could not be used.
 * @param {Params} params
 * @param {Record<string, unknown>} given
 */
export function readParams(params, given) {
  /** @type {Values} */
  const values = Object.fromEntries(Object.entries(params).map(([name, { value }]) => [name, value]));
  const problems = [];
  for (const [name, text] of Object.entries(given)) {
    const param = Object.hasOwn(params, name) ? params[name] : undefined;
    if (!param) {
      problems.push(`This scene has no parameter ${quote(name)}.`);
      continue;
    }
    const { value, problem } = readParam(name, param, unwind(param, text));
    values[name] = value;
    if (problem) problems.push(problem);
  }
  return { values, problems };
}
