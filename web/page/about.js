/** @import { Description } from '../runtime/describe.js' */
import { byId, make } from './dom.js';

/** @param {string} text */
const toParagraph = (text) =>
  make('p', {}, ...text.split('`').map((piece, i) => (i % 2 ? make('code', {}, piece) : piece)));

/** @param {Description} description @param {boolean} edited */
export function showAbout({ title, about }, edited) {
  document.title = `${title} · Carom`;
  byId('title').textContent = title;
  byId('edited').hidden = !edited;
  byId('about').replaceChildren(...about.split(/\n\s*\n/).map(toParagraph));
}
