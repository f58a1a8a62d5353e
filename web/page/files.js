/** @import { SceneFile } from '../runtime/types.js' */
import { quote } from '../runtime/params.js';
import { byId } from './dom.js';

const MAX_FILE = 64 * 2 ** 20;

/** @param {File} file @returns {Promise<SceneFile>} */
async function read(file) {
  if (file.size > MAX_FILE)
    throw new Error(`${quote(file.name)} has ${file.size} bytes, more than the 64 MB that a file may be.`);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** @param {string} label empty for a scene that takes no files */
export function showFileChooser(label) {
  byId('files').hidden = !label;
  byId('files-label').textContent = label;
}

/** @param {(files: Promise<SceneFile[]>) => void} use */
export function wireFiles(use) {
  const chooser = byId('chooser', HTMLInputElement);
  chooser.onchange = () => {
    if (chooser.files?.length) use(Promise.all([...chooser.files].map(read)));
    // So that choosing a file again, after changing it, is a change.
    chooser.value = '';
  };

  /** @param {DragEvent} event */
  const isWanted = (event) => !byId('files').hidden && event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => isWanted(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!isWanted(event)) return;
    event.preventDefault();
    use(Promise.all([...(event.dataTransfer?.files ?? [])].map(read)));
  });
}
