// The user's own scenes, in the browser's storage. Each has a key of its own, so tabs never write over the others.
import { SCENES } from '../scenes/index.js';

/**
 * @typedef {object} Sketch
 * @property {string} id its key
 * @property {string} name
 * @property {string} scene the id of the scene that it started from
 * @property {string} code
 * @property {string} [base] the code that it started from, if that came from a link
 */

const SKETCH = 'carom-sketch:';
/** Version 0.1 kept bare code under `SCENE` or `SCENE:LINK`. Those are listed, and move over when first changed. */
export const DRAFT = 'carom-draft:';

/** What storage has refused, which lasts as long as the tab. @type {Map<string, Sketch>} */
const unsaved = new Map();
/** @type {(() => void)[]} */
const listeners = [];
const announce = () => listeners.forEach((listener) => listener());

/** Storage throws when it is full, and when the user has switched it off.
 * @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return { value: use(localStorage) };
  } catch {
    return undefined;
  }
}

const newId = () => SKETCH + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {unknown} id */
const sceneOf = (id) => SCENES.find((scene) => scene.id === id) ?? { id: 'blank', name: 'Blank scene' };

/** @param {string} id @param {string} text @returns {Sketch | undefined} */
function parse(id, text) {
  if (id.startsWith(DRAFT)) {
    const [sceneId, link] = id.slice(DRAFT.length).split(':');
    const scene = sceneOf(sceneId);
    return { id, name: `${scene.name} draft${link ? ` (link ${link})` : ''}`, scene: scene.id, code: text };
  }
  if (!id.startsWith(SKETCH)) return undefined;
  const { name, scene, code, base } = JSON.parse(text);
  return { id, name: String(name), scene: sceneOf(scene).id, code: String(code), base };
}

/** @param {string} id */
export const readSketch = (id) =>
  unsaved.get(id) ??
  withStorage((storage) => {
    const text = storage.getItem(id);
    return text === null ? undefined : parse(id, text);
  })?.value;

/** In the order of their names. */
export const listSketches = () =>
  [...new Set([...(withStorage(Object.keys)?.value ?? []), ...unsaved.keys()])]
    .flatMap((id) => readSketch(id) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

/** @param {string} id */
export const isUnsaved = (id) => unsaved.has(id);

/** @param {Sketch} sketch */
function write(sketch) {
  const { id, ...fields } = sketch;
  if (withStorage((storage) => storage.setItem(id, JSON.stringify(fields)))) unsaved.delete(id);
  else unsaved.set(id, sketch);
}

/** Returns it as it was saved, perhaps with another id. @param {Sketch} sketch @returns {Sketch} */
export function saveSketch(sketch) {
  const saved = sketch.id.startsWith(DRAFT) ? { ...sketch, id: newId() } : sketch;
  const entry = () => `${readSketch(saved.id)?.name} ${isUnsaved(saved.id)}`;
  const before = entry();
  write(saved);
  if (saved !== sketch && !isUnsaved(saved.id)) localStorage.removeItem(sketch.id);
  if (entry() !== before) announce();
  return saved;
}

/** Saves a new one, and numbers its name if that is taken. @param {Omit<Sketch, 'id' | 'name'> & { name?: string }} fields */
export function addSketch({ name: wanted, ...fields }) {
  const stem = wanted ?? `My ${sceneOf(fields.scene).name}`;
  const taken = new Set(listSketches().map(({ name }) => name));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return saveSketch({ ...fields, id: newId(), name });
}

/** @param {string} id */
export function deleteSketch(id) {
  unsaved.delete(id);
  withStorage((storage) => storage.removeItem(id));
  useFreedRoom();
}

function useFreedRoom() {
  for (const sketch of unsaved.values()) write(sketch);
  announce();
}

/** Calls `listener` when the list changes, in this tab or another. @param {() => void} listener */
export const watchSketches = (listener) => listeners.push(listener);

addEventListener('storage', useFreedRoom);
addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());
