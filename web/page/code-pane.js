/** @import { SceneError } from '../runtime/scene-error.js' */
import { byId } from './dom.js';
import { draftKey, readDraft, saveDraft, wasBeingEdited } from './drafts.js';
import { highlight } from './highlight.js';
import { loadPart } from './parts.js';

/** The scene's code: to read at first, and in the editor once that is asked for. */
export class CodePane {
  /** What the pane shows, which may not have been run yet. */
  text = '';
  #original = '';
  #lastRun = '';
  #draftKey = '';
  /** @type {ReturnType<Parts['editor']['createEditor']> | undefined} */
  #editor;
  /** @type {SceneError | undefined} */
  #error;
  #run;

  /** @param {(source: string) => void} run @param {(work: Promise<unknown>) => void} attempt */
  constructor(run, attempt) {
    this.#run = () => run(this.text);
    byId('edit').onclick = () => attempt(this.#openEditor().then(() => this.#editor?.focus()));
    byId('run').onclick = this.#run;
    byId('revert').onclick = () => {
      this.write(this.#original);
      this.#run();
    };
  }

  get hasUnrunEdits() {
    return this.#editor !== undefined && this.text !== this.#lastRun;
  }

  /** Shows a newly opened scene, or the draft of it. @param {string} id @param {string} original @param {string} source */
  async open(id, original, source) {
    this.#original = original;
    this.#lastRun = source;
    this.#draftKey = draftKey(id, source === original ? undefined : source);
    const draft = readDraft(this.#draftKey);
    this.text = draft ?? source;
    this.#editor?.open(this.text);
    this.#render();
    this.showError(this.#error);
    if (draft !== undefined && wasBeingEdited()) await this.#openEditor();
  }

  /** Replaces the text, in a way that the editor can undo. @param {string} text */
  write(text) {
    this.#editor?.write(text);
    this.#keep(text);
  }

  /** @param {string} source */
  markRun(source) {
    this.#lastRun = source;
    this.#render();
  }

  /** @param {SceneError | undefined} error */
  showError(error) {
    this.#error = error;
    this.#showStatus();
    this.#editor?.markLine(this.text === this.#lastRun ? error?.line : undefined, error?.message);
  }

  /** @param {string} text */
  #keep(text) {
    this.text = text;
    saveDraft(this.#draftKey, text === this.#original ? undefined : text);
    this.#render();
  }

  #showStatus() {
    let status = this.text === this.#original ? '' : 'Edited';
    // On a phone, the message on the canvas is out of sight from here.
    if (this.#error) status = this.#error.line ? `Failed at line ${this.#error.line}` : 'Failed';
    if (this.text !== this.#lastRun) status = 'Draft, not run yet';
    byId('code-status').textContent = status;
  }

  #render() {
    const edited = this.text !== this.#original;
    const unrun = this.text !== this.#lastRun;
    this.#showStatus();
    byId('revert').hidden = !edited && !unrun;
    byId('run').hidden = !this.#editor && !unrun;
    if (!this.#editor) byId('listing').replaceChildren(highlight(this.text));
  }

  async #openEditor() {
    const { createEditor } = await loadPart('editor');
    if (this.#editor) return;
    this.#editor = createEditor(byId('editor'), this.text, {
      onChange: (text) => this.#keep(text),
      onRun: this.#run,
    });
    byId('listing').hidden = byId('edit').hidden = true;
    byId('listing').replaceChildren();
    byId('editor-help').hidden = false;
    this.#render();
    this.showError(this.#error);
  }
}
