// What a running scene offers to choose from, and the files that it asks for, as data of a bounded size.
import { fieldsOf, textOf } from './describe.js';
import { MAX_PARAM_TEXT } from './params.js';

/** @typedef {ReturnType<typeof describeLists>} Lists */

const MAX_LISTS = 8;
const MAX_ITEMS = 1000;
const MAX_TEXT = 200;

/** @param {unknown} items @returns {unknown[]} */
const itemsOf = (items) => (Array.isArray(items) ? Array.from(items.slice(0, MAX_ITEMS)) : []);

/** Checks a scene's lists, or those from a worker that cannot be trusted. @param {unknown} lists */
export const describeLists = (lists) =>
  itemsOf(lists)
    .slice(0, MAX_LISTS)
    .map(fieldsOf)
    .map(({ param, many, items }) => ({
      param: textOf(param, MAX_TEXT),
      many: many === true,
      items: itemsOf(items)
        .map(fieldsOf)
        .map(({ text, on, value }) => ({
          text: textOf(text, MAX_TEXT),
          on: on === true,
          value: typeof value === 'number' ? String(value) : textOf(value, MAX_PARAM_TEXT),
        })),
    }));

/** @param {unknown} paths */
export const describeMissing = (paths) => itemsOf(paths).map((path) => textOf(path, MAX_TEXT));
