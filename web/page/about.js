/** @import { Description } from '../runtime/describe.js' */
import { SCENES } from '../scenes/index.js';
import { byId, make } from './dom.js';

/** @param {string} text */
const toParagraph = (text) =>
  make('p', {}, ...text.split('`').map((piece, i) => (i % 2 ? make('code', {}, piece) : piece)));

/** @param {string} id */
function showNextLesson(id) {
  const place = SCENES.findIndex((scene) => scene.id === id);
  const [{ group }, next] = [SCENES[place], SCENES[place + 1]];
  const link = byId('next', HTMLAnchorElement);
  link.hidden = group !== 'Lessons';
  if (link.hidden) return;
  link.href = `#scene=${next.id}`;
  link.textContent = `${next.group === group ? 'Next lesson' : 'On to the showcase'}: ${next.name} →`;
  link.onclick = () => scrollTo(0, 0);
}

/** @param {string} id @param {Description} description @param {boolean} edited */
export function showAbout(id, { title, about }, edited) {
  showNextLesson(id);
  document.title = `${title} · Carom`;
  byId('title').textContent = title;
  byId('edited').hidden = !edited;
  byId('about').replaceChildren(...about.split(/\n\s*\n/).map(toParagraph));
}
