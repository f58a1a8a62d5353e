/** @import { Lists } from './lists.js' */
/** @import { Overlay } from './overlays.js' */
/** @import { Readout } from './readouts.js' */
/** @import { Moment } from './recording.js' */
/** @import { Run } from './run.js' */
/** @import { Cast } from './trace.js' */
/** @import { Scene, SceneFile, Values } from './types.js' */
import { AT_REST } from './controls.js';
import { describeScene } from './describe.js';
import { describeLists, describeMissing } from './lists.js';
import { drawOverlays } from './overlays.js';
import { quote } from './params.js';
import { PicturePen } from './pen.js';
import { listReadouts } from './readouts.js';
import { isDue } from './recording.js';
import { startRun } from './run.js';
import { SceneError } from './scene-error.js';
import { defineScene } from './scene.js';
import { trace, tracedCarom } from './trace.js';

/** @typedef {{ picture: Float32Array, readouts: Readout[], lists: Lists, missing: string[] }} View */
/** @typedef {(path: string, names: string[], line: number) => unknown[]} Importer */
/** @typedef {(importer: Importer) => Promise<Scene | undefined>} SceneModule what `compile` makes */

/** A long run is done in slices of this many milliseconds, so that it can be watched and interrupted. */
const SLICE = 25;

/** @param {Extract<Moment, { 1: 'input' | 'point' }>} moment */
const sampleOf = ([, , held, pressed, pointer]) => ({ held, pressed, pointer });

/** @param {object | undefined} levels @returns {Importer} */
const createImporter = (levels) => (path, names, line) => {
  const modules = { carom: tracedCarom, 'carom/levels': levels, '../runtime/scene.js': { defineScene } };
  const module = Object.entries(modules).find(([name]) => name === path)?.[1];
  if (!module) {
    throw new SceneError(
      `A scene can import ${Object.keys(modules).join(', ')}, but not ${quote(path)}.`,
      line,
    );
  }
  return names.map((name) => {
    if (name === '*') return module;
    if (!Object.hasOwn(module, name)) throw new SceneError(`${path} has no export ${quote(name)}.`, line);
    return Reflect.get(module, name);
  });
};

/** Runs one scene's code. It takes and gives only plain data, so it works the same in the page and in a worker. */
export class Engine {
  #module;
  #importer;
  #runCommand;
  /** The scene that was evaluated to describe it, until a run takes it. @type {Scene | undefined} */
  #unused;
  /** @type {Run | undefined} */
  #started;
  #sample = AT_REST;
  /** @type {Cast[]} */
  #casts = [];

  /**
   * @param {SceneModule} module
   * @param {{ levels?: object, runCommand?: (text: string, run: Run) => void }} host
   */
  constructor(module, { levels, runCommand } = {}) {
    this.#module = module;
    this.#importer = createImporter(levels);
    this.#runCommand = runCommand;
  }

  get #run() {
    if (!this.#started) throw new Error('The scene has not been started.');
    return this.#started;
  }

  async #evaluate() {
    const scene = await this.#module(this.#importer);
    if (typeof scene?.setup !== 'function') {
      throw new Error('The code must end up with `export default defineScene({ title, setup() { … } })`.');
    }
    return scene;
  }

  async describe() {
    this.#unused = await this.#evaluate();
    return describeScene(this.#unused);
  }

  /** Goes to frame 0. The module runs again too, so that its own variables start afresh.
   * Returns whether the scene wants the pointer during a pause.
   * @param {{ values: Values, files: readonly SceneFile[] }} request */
  async start({ values, files }) {
    const scene = this.#unused ?? (await this.#evaluate());
    this.#unused = undefined;
    this.#started = await startRun(scene, values, files);
    this.#sample = AT_REST;
    this.#casts = [];
    return Boolean(this.#started.game.handlePointer);
  }

  /**
   * Runs toward the frame `until` for one slice of time, and says how far it came.
   * @param {{ moments: Moment[], until: number, tracing: boolean }} request
   */
  async advance({ moments, until, tracing }) {
    const run = this.#run;
    const deadline = performance.now() + SLICE;
    let used = 0;
    do {
      const moment = moments[used];
      if (moment?.[0] === run.frame && isDue(moment, until)) {
        used++;
        if (moment[1] === 'param') run.params[moment[2]] = moment[3];
        else if (moment[1] === 'command') this.#runCommand?.(moment[2], run);
        else if (moment[1] === 'point') run.point(sampleOf(moment));
        else this.#sample = sampleOf(moment);
        if (moment[1] !== 'input') continue;
      }
      if (run.frame >= until) break;
      this.#step(tracing && run.frame === until - 1);
    } while (performance.now() < deadline);
    return { frame: run.frame, used };
  }

  /** @param {boolean} tracing */
  #step(tracing) {
    const step = () => this.#run.step(this.#sample);
    this.#casts = [];
    if (tracing) this.#casts = trace(step, this.#run.game.world);
    else step();
    if (this.#sample.pressed.length > 0) this.#sample = { ...this.#sample, pressed: [] };
  }

  /** @param {{ overlays: readonly Overlay[] }} request @returns {Promise<View>} */
  async view({ overlays }) {
    const { game, readouts, times } = this.#run;
    const pen = new PicturePen();
    game.draw(pen);
    drawOverlays(pen, overlays, game.world, this.#casts);
    return {
      picture: pen.finish(),
      readouts: listReadouts(readouts(), times),
      lists: describeLists(game.lists?.()),
      missing: describeMissing(game.missing),
    };
  }

  /** As JSON. */
  async state() {
    return JSON.stringify(this.#run.state());
  }
}
