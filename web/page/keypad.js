// A scene's controls, as a legend and as buttons for touch screens.
/** @import { Controls } from '../runtime/controls.js' */
import { byId, make } from './dom.js';
import { ARROWS } from './stage.js';

/** @type {Record<string, string>} */
const CAPS = { left: '←', right: '→', up: '↑', down: '↓' };

/** @param {string} key */
const capOf = (key) => CAPS[key] ?? key[0].toUpperCase() + key.slice(1);

/** @param {string} control */
const keysOf = (control) => (control === 'arrows' ? ARROWS : [control]);

/** The keys that are neither arrows nor the pointer. @param {Record<string, string>} purposes */
export const actionsOf = (purposes) =>
  Object.keys(purposes).filter((key) => !['arrows', 'pointer', ...ARROWS].includes(key));

/** @param {string} key @param {string} label @param {Controls} controls */
function makeButton(key, label, controls) {
  const button = make('button', { className: `key-${key}`, tabIndex: -1 }, label);
  if (key in CAPS) button.ariaLabel = key;
  /** @param {boolean} down */
  const set = (down) => {
    controls.setKey(key, down, 'touch');
    button.classList.toggle('held', down);
  };
  button.onpointerdown = (event) => {
    event.preventDefault();
    // A thumb can slide from one arrow to the next. Other buttons keep the capture that touch implies.
    if (key in CAPS && button.hasPointerCapture(event.pointerId))
      button.releasePointerCapture(event.pointerId);
    set(true);
  };
  if (key in CAPS) button.onpointerenter = (event) => set(event.buttons > 0);
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => set(false);
  button.oncontextmenu = (event) => event.preventDefault();
  return button;
}

/** @param {Record<string, string>} purposes @param {Controls} controls */
export function showControls(purposes, controls) {
  const rows = Object.entries(purposes).map(([control, purpose]) => {
    const caps = keysOf(control).map((key) => make('kbd', {}, capOf(key)));
    return make('li', {}, make('span', {}, ...caps), purpose);
  });
  byId('legend').replaceChildren(...rows);

  // A button that is taken away under a finger never hears it lift.
  controls.releaseAll('touch');
  const keys = Object.keys(purposes).flatMap(keysOf);
  const arrows = ARROWS.filter((key) => keys.includes(key));
  const actions = actionsOf(purposes);
  /** @param {string} key */
  const labelOf = (key) =>
    purposes[key].length > 0 && purposes[key].length <= 8 ? purposes[key] : capOf(key);
  byId('arrows').replaceChildren(...arrows.map((key) => makeButton(key, CAPS[key], controls)));
  byId('actions').replaceChildren(...actions.map((key) => makeButton(key, labelOf(key), controls)));
  byId('keypad').hidden = arrows.length + actions.length === 0;
}
