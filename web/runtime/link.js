// The fragment of a playground link. docs/playground.md specifies it, and old links must keep opening.
/** @import { Moment } from './recording.js' */
/** @import { SceneFile } from './types.js' */
import { KEY_NAME, fieldsOf } from './describe.js';
import { Recording } from './recording.js';
import { packText, unpackText, fromBase64, toBase64, damaged } from './pack.js';

/**
 * @typedef {object} Link
 * @property {string} [scene]
 * @property {Record<string, unknown>} params
 * @property {boolean} [embed]
 * @property {string} [code]
 * @property {string} [draft] what the editor shows, where a replay needs other code to run
 * @property {readonly SceneFile[]} [files]
 * @property {Recording} [replay]
 */

export const MAX_FRAMES = 1e8;
const MAX_LINK_BYTES = 2 ** 20;

/** @param {unknown} value @returns {value is number} */
export const isFrameCount = (value) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_FRAMES;

/** @param {unknown} keys */
const areKeys = (keys) =>
  Array.isArray(keys) &&
  keys.length <= 64 &&
  keys.every((key) => typeof key === 'string' && KEY_NAME.test(key));

/** @param {unknown} xy */
const isPointer = (xy) => Array.isArray(xy) && [0, 4, 6].includes(xy.length) && xy.every(Number.isFinite);

/** @param {unknown} moment @returns {moment is Moment} */
function isMoment(moment) {
  if (!Array.isArray(moment) || !isFrameCount(moment[0])) return false;
  const [, kind, first, second, third] = moment;
  if (kind === 'input' || kind === 'point') return areKeys(first) && areKeys(second) && isPointer(third);
  if (typeof first !== 'string') return false;
  const isValue = Number.isFinite(second) || typeof second === 'string' || typeof second === 'boolean';
  return kind === 'command' || (kind === 'param' && isValue);
}

/** @param {unknown} replay */
function readReplay(replay) {
  const { frames, moments } = fieldsOf(replay);
  if (!isFrameCount(frames) || !Array.isArray(moments) || !moments.every(isMoment)) throw damaged();
  let earliest = 0;
  for (const [frame, kind] of moments) {
    if (frame < earliest) throw damaged();
    earliest = kind === 'input' ? frame + 1 : frame;
  }
  if (earliest > frames) throw damaged();
  return new Recording(frames, moments);
}

/** @param {unknown} files */
function readFiles(files) {
  if (!Array.isArray(files)) throw damaged();
  return files.map(fieldsOf).map(({ name, data }) => {
    if (typeof name !== 'string' || typeof data !== 'string') throw damaged();
    return { name, bytes: fromBase64(data) };
  });
}

/** @param {unknown} text */
function readText(text) {
  if (text === undefined || typeof text === 'string') return text;
  throw damaged();
}

/** @param {string} pack @param {number} maxBytes */
async function readPack(pack, maxBytes) {
  const text = await unpackText(pack, maxBytes);
  let contents;
  try {
    contents = JSON.parse(text);
  } catch {
    throw damaged();
  }
  const { code, draft, files, replay } = fieldsOf(contents);
  return {
    code: readText(code),
    draft: readText(draft),
    files: files === undefined ? undefined : readFiles(files),
    replay: replay === undefined ? undefined : readReplay(replay),
  };
}

/**
 * Never fails: a pack that cannot be read is left out, and `problem` says why.
 * @param {string} fragment with or without its #
 * @param {number} maxBytes the most that it may unpack to
 * @returns {Promise<Link & { problem?: string }>}
 */
export async function readLink(fragment, maxBytes = MAX_LINK_BYTES) {
  const { scene, embed, pack, ...params } = Object.fromEntries(
    new URLSearchParams(fragment.replace(/^#/, '')),
  );
  const plain = { scene, params, embed: embed === '1' };
  try {
    return pack === undefined ? plain : { ...plain, ...(await readPack(pack, maxBytes)) };
  } catch (error) {
    return { ...plain, problem: /** @type {Error} */ (error).message };
  }
}

/** @param {Link} link @param {number} maxBytes */
export async function writeLink(
  { scene = '', params, embed, code, draft, files = [], replay },
  maxBytes = MAX_LINK_BYTES,
) {
  const fields = new URLSearchParams({ scene });
  for (const [name, value] of Object.entries(params)) {
    fields.set(name, String(typeof value === 'boolean' ? Number(value) : value));
  }
  if (embed) fields.set('embed', '1');
  const contents = JSON.stringify({
    code,
    draft,
    files: files.length > 0 ? files.map(({ name, bytes }) => ({ name, data: toBase64(bytes) })) : undefined,
    replay: replay && { frames: replay.frames, moments: replay.moments },
  });
  // Last, so that a link which loses its end is cut in the one field that can tell.
  if (contents !== '{}') fields.set('pack', await packText(contents, maxBytes));
  return `#${fields}`;
}
