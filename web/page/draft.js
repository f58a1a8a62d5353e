/** @import { Sketch } from './sketches.js' */
import { sourceOf } from './session.js';
import { DRAFT, addSketch, readSketch, saveSketch } from './sketches.js';

/**
 * The sketch that was being edited in this entry of the tab's history, so that a reload or Back returns to it. An entry
 * from version 0.1 names a `draft` instead.
 */
export const sketchInHistory = () => readSketch(history.state?.sketch ?? DRAFT + history.state?.draft);

/** The text in the code pane. Its first change makes a sketch, and later ones are saved to that. */
export class Draft {
  /** The sketch's id. @type {string | undefined} */
  id;

  /** @param {string} scene @param {string} base the code of the scene or link that was opened @param {Sketch} [sketch] */
  constructor(scene, base, sketch) {
    this.scene = scene;
    this.base = sketch ? (sketch.base ?? sourceOf(scene)) : base;
    this.text = sketch?.code ?? base;
    this.id = sketch?.id;
  }

  get sketch() {
    return this.id === undefined ? undefined : readSketch(this.id);
  }

  /** Returns whether it had to become a copy, since another tab has changed the sketch. @param {string} code */
  change(code) {
    const { sketch, text, scene } = this;
    if (code === text) return false;
    this.text = code;
    const base = this.base === sourceOf(scene) ? undefined : this.base;
    if (sketch?.code === text) {
      this.id = saveSketch({ ...sketch, code }).id;
      return false;
    }
    this.id = addSketch({ name: sketch?.name, scene, code, base }).id;
    return sketch !== undefined;
  }

  /** @param {string} name */
  rename(name) {
    const { sketch } = this;
    if (sketch && name) this.id = saveSketch({ ...sketch, name }).id;
  }

  markHistory() {
    if (sketchInHistory()?.id !== this.id) history.replaceState({ sketch: this.id }, '');
  }
}
