import { SCENES } from '../scenes/index.js';
import { byId, centreInRow, make } from './dom.js';

const nav = byId('scenes');
const links = new Map(SCENES.map(({ id, name }) => [id, make('a', { href: `#scene=${id}` }, name)]));

for (const group of new Set(SCENES.map((scene) => scene.group))) {
  const items = SCENES.filter((scene) => scene.group === group).map(({ id }) =>
    make('li', {}, links.get(id) ?? ''),
  );
  nav.append(make('p', {}, group), make('ul', { ariaLabel: group }, ...items));
}

/** @param {string} current */
export function markScene(current) {
  for (const [id, link] of links) link.ariaCurrent = id === current ? 'page' : null;
  centreInRow(nav, links.get(current));
}
