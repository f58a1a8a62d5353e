/** @import { Log } from '../runtime/logs.js' */
import { byId, make } from './dom.js';

const MAX_LINES = 200;

const output = byId('logs');
/** Lines wait for the next frame, so that a scene which prints without end costs one layout a frame.
 * @type {Log[]} */
let waiting = [];

function flush() {
  output.append(...waiting.map(({ level, text }) => make('div', { className: `log-${level}` }, text)));
  waiting = [];
  while (output.childElementCount > MAX_LINES) output.firstElementChild?.remove();
  output.scrollTop = output.scrollHeight;
}

/** @param {Log[]} logs */
export function print(logs) {
  if (logs.length > 0 && waiting.length === 0) requestAnimationFrame(flush);
  waiting = [...waiting, ...logs].slice(-MAX_LINES);
}

export function clearConsole() {
  waiting = [];
  output.replaceChildren();
}

/** @param {(text: string) => void} run */
export function wireConsole(run) {
  const field = byId('command', HTMLInputElement);
  /** @type {string[]} */
  const earlier = [];
  let place = 0;
  field.onkeydown = (event) => {
    if (event.key === 'Enter' && !event.isComposing && field.value.trim()) {
      run(field.value);
      place = earlier.push(field.value);
    } else if (event.key === 'ArrowUp' && place > 0) place--;
    else if (event.key === 'ArrowDown' && place < earlier.length) place++;
    else return;
    event.preventDefault();
    field.value = earlier[place] ?? '';
  };
}
