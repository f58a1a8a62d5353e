// The settings whose choices come from the running scene, such as the layers of a map.
/** @import { Lists } from '../runtime/lists.js' */
/** @import { Params } from '../runtime/types.js' */
import { byId, make } from './dom.js';

/** @typedef {(name: string, value: string) => void} Change */

/** @param {Lists[number]} list @param {string} label @param {(place: number) => void} choose */
function makeField({ param, many, items }, label, choose) {
  if (!many) {
    const options = items.map(({ text }) => make('option', {}, text));
    const menu = make('select', { name: param, onchange: () => choose(menu.selectedIndex) }, ...options);
    return make('label', { className: 'setting' }, label, menu);
  }
  const chips = items.map(({ text }, place) => {
    const box = make('input', { type: 'checkbox', name: param, onchange: () => choose(place) });
    return make('label', { className: 'chip' }, box, text);
  });
  const group = make('div', { className: 'chips', role: 'group', ariaLabel: label }, ...chips);
  return make('div', { className: 'setting wide' }, make('span', {}, label), group);
}

export class ListFields {
  /** @type {Lists} */
  #lists = [];
  #built = '';
  #marked = '';
  #change;

  /** @param {Change} change */
  constructor(change) {
    this.#change = change;
  }

  /** Called for every frame, so it leaves alone what has not changed: a menu may be open.
   * @param {Lists} lists @param {Params} params */
  show(lists, params) {
    const shown = lists.filter(({ param, items }) => Object.hasOwn(params, param) && items.length > 0);
    const labels = shown.map(({ param }) => params[param].label || param);
    const built = JSON.stringify([labels, shown], ['param', 'many', 'items', 'text']);
    const marks = shown.flatMap(({ items }) => items.map(({ on }) => on));
    this.#lists = shown;
    if (built !== this.#built) {
      const fields = shown.map((list, i) => makeField(list, labels[i], (place) => this.#choose(i, place)));
      byId('lists').replaceChildren(...fields);
    } else if (String(marks) === this.#marked) return;
    [this.#built, this.#marked] = [built, String(marks)];
    byId('lists')
      .querySelectorAll('option, input')
      .forEach((item, i) => Reflect.set(item, 'checked' in item ? 'checked' : 'selected', marks[i]));
  }

  /** @param {number} list @param {number} place */
  #choose(list, place) {
    const { param, items } = this.#lists[list];
    this.#marked = '';
    this.#change(param, items[place].value);
  }
}
