// Whatever comes from the worker may have been forged by the scene. These keep only data of a known
// shape and a bounded size.
/** @import { Log } from '../runtime/logs.js' */
/** @import { Moment } from '../runtime/recording.js' */
import { fieldsOf, textOf } from '../runtime/describe.js';
import { describeLists, describeMissing } from '../runtime/lists.js';
import { MAX_LOGS, MAX_LOG_TEXT } from '../runtime/logs.js';
import { MAX_PICTURE } from '../runtime/picture.js';
import { MAX_READOUTS, MAX_READOUT_TEXT } from '../runtime/readouts.js';
import { SceneError } from '../runtime/scene-error.js';

const MAX_STATE = 2 ** 20;
const LEVELS = /** @type {const} */ (['log', 'warn', 'error', 'command', 'result']);

export const nonsense = () => new SceneError('The scene was stopped, because it sent the page nonsense.');

/** @param {unknown} value @param {number} most */
const listOf = (value, most) => (Array.isArray(value) ? Array.from(value.slice(0, most), fieldsOf) : []);

/** @param {unknown} value @param {number} most @returns {value is number} */
const isCount = (value, most) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** @param {unknown} logs @returns {Log[]} */
export const checkLogs = (logs) =>
  listOf(logs, MAX_LOGS).map(({ level, text }) => ({
    level: LEVELS.find((known) => known === level) ?? 'log',
    text: textOf(text, MAX_LOG_TEXT),
  }));

/** @param {unknown} error */
export function checkError(error) {
  const { message, line } = fieldsOf(error);
  return new SceneError(
    textOf(message, MAX_LOG_TEXT) || 'The scene failed.',
    isCount(line, 1e7) ? line : undefined,
  );
}

/** @param {unknown} progress @param {{ moments: Moment[], until: number }} request */
export function checkProgress(progress, { moments, until }) {
  const { frame, used } = fieldsOf(progress);
  if (!isCount(frame, until) || !isCount(used, moments.length)) throw nonsense();
  return { frame, used };
}

/** @param {unknown} view */
export function checkView(view) {
  const { picture, readouts, lists, missing } = fieldsOf(view);
  if (!(picture instanceof Float32Array) || picture.buffer.byteLength > 4 * MAX_PICTURE) throw nonsense();
  return {
    picture,
    lists: describeLists(lists),
    missing: describeMissing(missing),
    readouts: listOf(readouts, MAX_READOUTS).map(({ label, text, lamp }) => ({
      label: textOf(label, MAX_READOUT_TEXT),
      text: textOf(text, MAX_READOUT_TEXT),
      lamp: typeof lamp === 'boolean' ? lamp : undefined,
    })),
  };
}

/** @param {unknown} json */
export function checkState(json) {
  if (typeof json === 'string' && json.length <= MAX_STATE) return json;
  throw new SceneError('state() must return plain data of at most 1 MB.');
}
