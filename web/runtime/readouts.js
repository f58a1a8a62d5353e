import { fieldsOf } from './describe.js';

/** @typedef {{ label: string, text: string, lamp?: boolean }} Readout */

export const MAX_READOUTS = 40;
export const MAX_READOUT_TEXT = 200;

/** @param {number} value */
const formatNumber = (value) => (Number.isInteger(value) ? String(value) : value.toFixed(2));

/** @param {string} label @param {unknown} value @returns {Readout} */
function toReadout(label, value) {
  if (typeof value === 'boolean') return { label, text: '', lamp: value };
  if (typeof value === 'number') return { label, text: formatNumber(value) };
  if (typeof value !== 'object') return { label, text: String(value) };
  const { text, on } = fieldsOf(value);
  if (typeof text === 'string') return { label, text, lamp: Boolean(on) };
  return {
    label,
    text: JSON.stringify(value, (_, item) => (typeof item === 'number' ? +item.toFixed(2) : item)),
  };
}

/** @param {object} values by label @param {Map<string, number>} times in milliseconds */
export const listReadouts = (values, times) =>
  [...Object.entries(values), ...[...times].map(([label, time]) => [label, `${time.toFixed(2)} ms`])]
    .slice(0, MAX_READOUTS)
    .map(([label, value]) => toReadout(label, value))
    .map((readout) => ({ ...readout, text: readout.text.slice(0, MAX_READOUT_TEXT) }));
