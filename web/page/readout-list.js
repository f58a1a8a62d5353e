/** @import { Readout } from '../runtime/readouts.js' */
import { byId, make, setText } from './dom.js';

const list = byId('readouts');
/** @type {{ row: HTMLElement, label: HTMLElement, text: HTMLElement, lamp: HTMLElement }[]} */
const rows = [];

function addRow() {
  const [label, text, lamp] = [make('dt'), make('span'), make('span', { className: 'lamp', role: 'img' })];
  const row = make('div', {}, label, make('dd', {}, text, lamp));
  list.append(row);
  rows.push({ row, label, text, lamp });
}

/** @param {Readout[]} readouts */
export function showReadouts(readouts) {
  while (rows.length < readouts.length) addRow();
  for (const { row } of rows.splice(readouts.length)) row.remove();
  readouts.forEach(({ label, text, lamp }, i) => {
    const row = rows[i];
    setText(row.label, label);
    setText(row.text, text);
    row.lamp.hidden = lamp === undefined;
    row.lamp.ariaLabel = lamp ? 'yes' : 'no';
  });
  byId('readout-card').hidden = readouts.length === 0;
}
