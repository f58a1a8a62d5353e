/** @import { SceneError } from '../runtime/scene-error.js' */
import { withLine } from '../runtime/scene-error.js';
import { byId } from './dom.js';

const MAX_SENTENCES = 3;

/** About a link, or something that was asked of the page. @param {string[]} sentences none, to clear it */
export function showNotice(sentences) {
  byId('notice-text').textContent = sentences.slice(0, MAX_SENTENCES).join(' ');
  byId('notice').hidden = sentences.length === 0;
}

/** About the scene's code. @param {SceneError | undefined} error */
export function showError(error) {
  byId('error').textContent = error ? withLine(error) : '';
  byId('error').hidden = !error;
}

byId('dismiss').onclick = () => showNotice([]);
