// Code being edited is kept in the browser. Storage may be refused or full, and then editing goes on without.
import { fixedLink } from './address.js';

const PREFIX = 'carom-draft:';

/** @param {string} text */
function fingerprint(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return (hash >>> 0).toString(36);
}

/**
 * Each scene has one draft, and each link with code its own, so that opening a friend's link cannot
 * overwrite your work. Running a draft puts code in the address, so the history entry remembers whose it is.
 * @param {string} id
 * @param {string | undefined} code
 * @returns {string}
 */
export const draftKey = (id, code) =>
  history.state?.draft ?? (code === undefined ? id : `${id}:${fingerprint(code)}`);

export const wasBeingEdited = () => history.state?.draft !== undefined;

/** @param {string} key */
export function readDraft(key) {
  if (fixedLink !== undefined) return undefined;
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string | undefined} text */
export function saveDraft(key, text) {
  try {
    if (history.state?.draft !== key) history.replaceState({ draft: key }, '');
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    // The address still holds whatever was last run.
  }
}
