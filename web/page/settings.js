/** @import { NumberParam, Param, Params, Value, Values } from '../runtime/types.js' */
import { isNumberParam, limitsOf } from '../runtime/params.js';
import { byId, centreInRow, make } from './dom.js';

/** @typedef {(value: Value) => void} Setter */
/** @typedef {{ row: HTMLElement, show: Setter }} Field */

const MAX_CHIPS = 12;

/** @param {string} name @param {string} label @param {NumberParam} param @param {Setter} change @returns {Field} */
function numberField(name, label, param, change) {
  const [least, most] = limitsOf(param).map(String);
  const number = make('input', { type: 'number', id: `param-${name}`, min: least, max: most });
  number.step = param.integer ? '1' : 'any';
  number.onchange = () => change(number.value);
  const unit = make('small', {}, param.unit ?? '');
  const caption = make('label', { htmlFor: number.id }, `${label} `, unit);
  const row = make('div', { className: 'setting' }, caption, number);
  const slider = make('input', { type: 'range', name, ariaLabel: label });
  if (param.min !== undefined && param.max !== undefined) {
    const step = param.step ?? (param.integer ? 1 : (param.max - param.min) / 100);
    Object.assign(slider, { min: param.min, max: param.max, step });
    slider.oninput = () => change((number.value = slider.value));
    number.before(slider);
  }
  return { row, show: (value) => (number.value = slider.value = String(value)) };
}

/** @param {string} name @param {string} label @param {readonly string[]} choices @param {Setter} change @returns {Field} */
function choiceField(name, label, choices, change) {
  const radios = choices.map((value) =>
    make('input', { type: 'radio', name, value, onchange: () => change(value) }),
  );
  const chips = radios.map((radio) => make('label', { className: 'chip' }, radio, radio.value));
  const group = make('div', { className: 'chips', role: 'radiogroup', ariaLabel: label }, ...chips);
  return {
    row: make('div', { className: 'setting wide' }, make('span', {}, label), group),
    show(value) {
      for (const radio of radios) radio.checked = radio.value === value;
      centreInRow(group, chips[choices.indexOf(String(value))]);
    },
  };
}

/** @type {typeof choiceField} */
function menuField(name, label, choices, change) {
  const options = choices.map((value) => make('option', { value }, value));
  const menu = make('select', { name, onchange: () => change(menu.value) }, ...options);
  return {
    row: make('label', { className: 'setting' }, label, menu),
    show: (value) => (menu.value = String(value)),
  };
}

/** @param {string} name @param {string} label @param {Setter} change @returns {Field} */
function switchField(name, label, change) {
  const box = make('input', { type: 'checkbox', name, role: 'switch', onchange: () => change(box.checked) });
  return {
    row: make('label', { className: 'setting switch' }, label, box),
    show: (value) => (box.checked = value === true),
  };
}

/** @param {string} name @param {Param} param @param {Setter} change */
function makeField(name, param, change) {
  const label = param.label || name;
  if ('choices' in param) {
    return (param.choices.length > MAX_CHIPS ? menuField : choiceField)(name, label, param.choices, change);
  }
  return isNumberParam(param) ? numberField(name, label, param, change) : switchField(name, label, change);
}

export class Settings {
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Map<string, Value>} */
  #shown = new Map();
  /** Changes that wait for their turn. Only the latest to each parameter is made. @type {Map<string, Value>} */
  #wanted = new Map();
  #request;

  /** @param {(name: string, latest: () => Value | undefined) => void} request asks for a turn to make a change */
  constructor(request) {
    this.#request = request;
  }

  /** @param {Params} params */
  build(params) {
    for (const map of [this.#fields, this.#shown, this.#wanted]) map.clear();
    for (const [name, param] of Object.entries(params)) {
      if (param.listed) continue;
      this.#fields.set(
        name,
        makeField(name, param, (value) => this.change(name, value)),
      );
    }
    byId('params').replaceChildren(...[...this.#fields.values()].map((field) => field.row));
  }

  /** @param {Values} values */
  show(values) {
    for (const [name, field] of this.#fields) {
      if (this.#wanted.has(name) || this.#shown.get(name) === values[name]) continue;
      this.#shown.set(name, values[name]);
      field.show(values[name]);
    }
  }

  /** @param {string} name @param {Value} value */
  change(name, value) {
    this.#wanted.set(name, value);
    this.#shown.delete(name);
    this.#request(name, () => {
      const latest = this.#wanted.get(name);
      this.#wanted.delete(name);
      return latest;
    });
  }
}
