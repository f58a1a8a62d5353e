// Choosing and dropping files and folders.
/** @import { Description } from '../runtime/describe.js' */
/** @import { SceneFile } from '../runtime/types.js' */
/** @import { Offer } from './folders.js' */
import { quote } from '../runtime/params.js';
import { byId, make, setText } from './dom.js';
import { offersDropped } from './folders.js';

const MAX_FILE = 64 * 2 ** 20;
const MAX_TOTAL = 4 * MAX_FILE;
const NAMES_SHOWN = 6;

/** @param {string} path */
const baseName = (path) => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

/** @param {File} file @returns {Offer} */
const offerOf = (file) => ({ name: file.webkitRelativePath || file.name, file });

/** @param {Offer[]} offers @returns {Promise<SceneFile[]>} */
async function read(offers) {
  const large = offers.find(({ file }) => file.size > MAX_FILE);
  if (large)
    throw new Error(
      `${quote(large.name)} has ${large.file.size} bytes, more than the 64 MB that a file may be.`,
    );
  if (offers.reduce((total, { file }) => total + file.size, 0) > MAX_TOTAL)
    throw new Error('Those files come to more than 256 MB. Choose fewer of them.');
  return Promise.all(
    offers.map(async ({ name, file }) => ({ name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

/**
 * The files that a scene has once it is given `offers`, and whether it then goes on with the same work.
 * @param {Offer[]} offers
 * @param {{ description: Description, files: readonly SceneFile[], missing: string[] }} scene
 */
export async function addFiles(offers, { description: { fileTypes }, files: earlier, missing }) {
  if (offers.length === 0) throw new Error('There are no files in that folder.');
  if (fileTypes.length === 0) return { files: await read(offers), goesOn: true };

  /** @param {{ name: string }} file */
  const isMissing = ({ name }) => missing.some((path) => baseName(path) === baseName(name));
  /** @param {Offer} offer */
  const rankOf = ({ name }) => fileTypes.findIndex((type) => baseName(name).endsWith(type));
  const wanted = offers
    .filter((offer) => rankOf(offer) >= 0 || isMissing(offer))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.name.localeCompare(b.name));
  if (wanted.length === 0) {
    const what = offers.length > 1 ? 'any of those files' : quote(offers[0].name);
    throw new Error(`This scene cannot use ${what}. It reads ${fileTypes.join(', ')}.`);
  }

  const added = await read(wanted);
  const byName = new Map(added.map((file) => [file.name, file]));
  const isAnswer = added.some(isMissing);
  const files = isAnswer ? [...earlier, ...added] : [...added, ...earlier];
  return {
    files: [...new Set(files.map((file) => byName.get(file.name) ?? file))],
    goesOn: isAnswer || added[0].name === earlier[0]?.name,
  };
}

/** @param {Description} description */
export function showFileChooser({ files: label, fileTypes }) {
  byId('files').hidden = !label;
  byId('files-label').textContent = label;
  byId('choose-folder').hidden = fileTypes.length === 0;
}

/** @param {readonly SceneFile[]} files @param {string[]} missing */
export function showFiles(files, missing) {
  const names = files.slice(0, NAMES_SHOWN).map(({ name }) => name.split('/').at(-1));
  const more = files.length > NAMES_SHOWN ? ` and ${files.length - NAMES_SHOWN} more` : '';
  setText(byId('files-held'), names.join(', ') + more);
  byId('files-held').hidden = byId('clear-files').hidden = files.length === 0;
  byId('missing').hidden = missing.length === 0;
  const list = byId('missing-list');
  if (list.textContent !== missing.join(''))
    list.replaceChildren(...missing.map((path) => make('li', {}, path)));
}

/** @param {(offers: Promise<Offer[]>) => void} add @param {() => void} clear */
export function wireFiles(add, clear) {
  for (const [button, id] of [
    ['choose-files', 'chooser'],
    ['choose-folder', 'folder-chooser'],
  ]) {
    const chooser = byId(id, HTMLInputElement);
    byId(button).onclick = () => chooser.click();
    chooser.onchange = () => {
      if (chooser.files?.length) add(Promise.resolve([...chooser.files].map(offerOf)));
      // So that choosing a file again, after changing it, is a change.
      chooser.value = '';
    };
  }
  byId('clear-files').onclick = clear;

  /** @param {DragEvent} event */
  const isWanted = (event) => !byId('files').hidden && event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => isWanted(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !isWanted(event)) return;
    event.preventDefault();
    add(offersDropped(event.dataTransfer));
  });
}
