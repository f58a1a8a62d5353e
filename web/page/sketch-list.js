/** @import { Sketch } from './sketches.js' */
import { byId, make } from './dom.js';
import { isUnsaved, listSketches, readSketch } from './sketches.js';

/**
 * Lists all sketches above the scenes, and those of the open scene beside its code.
 * @param {{ id?: string, scene: string }} open
 * @param {(sketch: Sketch) => void} choose
 */
export function showSketches(open, choose) {
  /** @param {Sketch} sketch */
  function toItem({ id, name }) {
    const button = make('button', { title: name, ariaCurrent: id === open.id ? 'true' : null });
    button.append(isUnsaved(id) ? `Not saved: ${name}` : name);
    button.onclick = () => {
      const latest = readSketch(id);
      if (latest) choose(latest);
    };
    return make('li', {}, button);
  }

  const all = listSketches();
  const related = open.id ? [] : all.filter(({ scene }) => scene === open.scene);
  byId('sketch-list').replaceChildren(...all.map(toItem));
  byId('sketches').hidden = all.length === 0;
  byId('related-list').replaceChildren(...related.map(toItem));
  byId('related').hidden = related.length === 0;
}
