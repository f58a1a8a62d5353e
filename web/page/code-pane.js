/** @import { SceneError } from '../runtime/scene-error.js' */
/** @import { Sketch } from './sketches.js' */
import { byId } from './dom.js';
import { Draft } from './draft.js';
import { highlight } from './highlight.js';
import { showNotice } from './messages.js';
import { loadPart } from './parts.js';
import { showSketches } from './sketch-list.js';
import { deleteSketch, isUnsaved, saveSketch, watchSketches } from './sketches.js';

/**
 * @typedef {object} CodeActions
 * @property {(source: string, toPlay: boolean) => void} run `toPlay` if the user is done with typing for now
 * @property {(sketch: Sketch) => void} openSketch
 * @property {(work: () => unknown) => void} act does something once the scene is open, and shows its failure
 */

const nameField = byId('sketch-name', HTMLInputElement);

/** The scene's code: to read at first, and in the editor once that is asked for. */
export class CodePane {
  #draft = new Draft('', '');
  /** The draft that Revert left, which undoing in the editor comes back to. @type {Draft | undefined} */
  #reverted;
  #lastRun = '';
  /** What a link runs beside a draft of its own. A revert to that draft leaves it running. @type {string | undefined} */
  #linkCode;
  /** @type {ReturnType<Parts['editor']['createEditor']> | undefined} */
  #editor;
  /** @type {SceneError | undefined} */
  #error;
  #actions;

  /** @param {CodeActions} actions */
  constructor(actions) {
    this.#actions = actions;
    byId('edit').onclick = () => actions.act(() => this.#openEditor().then(() => this.#editor?.focus()));
    byId('run').onclick = () => actions.run(this.text, true);
    byId('revert').onclick = () => this.#leaveSketch('revert');
    byId('delete').onclick = () => this.#leaveSketch('delete');
    nameField.oninput = () => {
      this.#draft.rename(nameField.value.trim());
      this.#draft.markHistory();
    };
    nameField.onblur = () => (nameField.value = this.#draft.sketch?.name ?? '');
    // Later, since the draft may be in the middle of a change.
    watchSketches(() => queueMicrotask(() => this.#showSketch()));
  }

  /** What the pane shows, which may not have been run yet. */
  get text() {
    return this.#draft.text;
  }

  /** Shows the code of a newly opened scene or sketch. @param {Draft} draft @param {string} running */
  async open(draft, running) {
    this.#setDraft(draft);
    this.#reverted = undefined;
    this.#lastRun = running;
    this.#linkCode = draft.id ? undefined : running;
    this.#editor?.open(draft.text);
    this.showError(this.#error);
    if (draft.id) await this.#openEditor();
  }

  /** Replaces the text, in a way that the editor can undo. @param {string} text */
  write(text) {
    this.#keep(text);
    this.#editor?.write(text);
  }

  /** @param {string} source */
  markRun(source) {
    this.#lastRun = source;
    this.#render();
  }

  /** @param {SceneError | undefined} error */
  showError(error) {
    this.#error = error;
    this.#render();
    this.#editor?.markLine(this.text === this.#lastRun ? error?.line : undefined, error?.message);
  }

  /** @param {string} text */
  #keep(text) {
    if (!this.#draft.id && this.#reverted?.sketch?.code === text) this.#setDraft(this.#reverted);
    const { id } = this.#draft;
    if (this.#draft.change(text)) {
      showNotice([`Another tab has changed this sketch, so yours goes on as “${this.#draft.sketch?.name}”.`]);
    }
    if (id !== this.#draft.id) this.#setDraft(this.#draft);
    this.#render();
  }

  /** Goes back to the code that the sketch started from. @param {'revert' | 'delete'} how */
  #leaveSketch(how) {
    const { scene, base, sketch } = this.#draft;
    const [left, running] = [this.#draft, this.#lastRun];
    if (sketch && how === 'delete') deleteSketch(sketch.id);
    this.#reverted = left;
    this.#switchTo(new Draft(scene, base), running === this.#linkCode ? running : base);
    byId('undo').textContent = `Undo ${how}`;
    byId('undo').hidden = false;
    byId('undo').onclick = () => {
      if (sketch && how === 'delete') left.id = saveSketch(sketch).id;
      this.#switchTo(left, running);
    };
  }

  /** @param {Draft} draft @param {string} toRun a run of this code that is under way goes on */
  #switchTo(draft, toRun) {
    this.#setDraft(draft);
    this.#editor?.write(draft.text);
    this.#render();
    if (toRun !== this.#lastRun) this.#actions.run(toRun, false);
  }

  /** @param {Draft} draft */
  #setDraft(draft) {
    this.#draft = draft;
    draft.markHistory();
    byId('undo').hidden = true;
    this.#showSketch();
  }

  #showSketch() {
    const { sketch, scene } = this.#draft;
    byId('sketch').hidden = !sketch;
    if (document.activeElement !== nameField) nameField.value = sketch?.name ?? '';
    byId('unsaved').hidden = !sketch || !isUnsaved(sketch.id);
    showSketches({ id: sketch?.id, scene }, this.#actions.openSketch);
  }

  #render() {
    const edited = this.text !== this.#draft.base;
    const unrun = this.text !== this.#lastRun;
    let status = edited ? 'Edited' : '';
    if (this.#error) status = this.#error.line ? `Failed at line ${this.#error.line}` : 'Failed';
    if (unrun) status = 'Draft, not run yet';
    byId('code-status').textContent = status;
    byId('revert').hidden = !edited;
    byId('run').hidden = !this.#editor && !unrun;
    if (!this.#editor) byId('listing').replaceChildren(highlight(this.text));
  }

  async #openEditor() {
    const { createEditor } = await loadPart('editor');
    if (this.#editor) return;
    this.#editor = createEditor(byId('editor'), this.text, {
      onChange: (text) => this.#keep(text),
      onRun: () => this.#actions.run(this.text, false),
    });
    byId('listing').hidden = byId('edit').hidden = true;
    byId('listing').replaceChildren();
    byId('editor-help').hidden = false;
    this.showError(this.#error);
  }
}
