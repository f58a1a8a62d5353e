/** @import { Link } from '../runtime/link.js' */
/** @import { Overlay } from '../runtime/overlays.js' */
/** @import { SceneError } from '../runtime/scene-error.js' */
/** @import { SceneFile } from '../runtime/types.js' */
/** @import { Listeners } from './player.js' */
import builtIn from 'generated:scenes';
import { Controls } from '../runtime/controls.js';
import { quote } from '../runtime/params.js';
import { toSceneError } from '../runtime/scene-error.js';
import { SCENES } from '../scenes/index.js';
import { Pacer } from './pacer.js';
import { Player } from './player.js';

/**
 * @typedef {object} SessionListeners
 * @property {() => void} onScene another scene, or other code, is running
 * @property {() => void} onChange anything else may have changed
 * @property {(error: SceneError | undefined) => void} onError
 */

/** @param {string} id */
export const sourceOf = (id) => builtIn[id].source;

/** @param {unknown} id */
const isScene = (id) => typeof id === 'string' && Object.hasOwn(builtIn, id);

/** What is open, and whether it is playing. Everything that acts on it takes a turn in one queue. */
export class Session {
  controls = new Controls();
  id = SCENES[0].id;
  /** The code that was last asked to run, even if it failed, since that may be the bug to report. */
  source = sourceOf(this.id);
  /** @type {Player} */
  player;
  playing = false;
  /** Watching a link's replay, which takes no input and stops at its end. */
  watching = false;
  /** At the end of that replay, which can be played again. */
  watched = false;

  #listeners;
  #pacer = new Pacer();
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  #turnsWaiting = 0;
  #seeks = 0;
  #sourceIsRunning = false;

  /** @param {SessionListeners & Omit<Listeners, 'onFailure'>} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.player = this.#createPlayer(this.id, this.source);
  }

  /** Runs `work` once all that was asked for earlier is done. @template T @param {() => T | Promise<T>} work */
  turn(work) {
    this.#turnsWaiting++;
    const result = this.#lastTurn.then(work).finally(() => {
      this.#turnsWaiting--;
      this.#listeners.onChange();
    });
    this.#lastTurn = result.catch(() => {});
    return result;
  }

  /** Call once for each frame of the display. @param {number} time */
  async tick(time) {
    if (!this.playing) this.#pacer.stop();
    if (this.#turnsWaiting > 0) return;
    if (!this.playing) return this.#point();
    const frames = this.#pacer.take(time, this.player.description.rate);
    if (frames === 0) return;
    const start = performance.now();
    await this.turn(() => this.step(frames));
    this.#pacer.spent(frames, performance.now() - start);
  }

  /** Whether the frames ahead are recorded ones, which play until the user presses something. */
  get isRewound() {
    return !this.watching && !this.player.failure && this.player.frame < this.player.recording.frames;
  }

  /** Opens as much of a link as can be used, playing, and returns what was wrong with the rest.
   * @param {Link} link */
  async follow(link) {
    const { scene = SCENES[0].id, code } = link;
    if (!isScene(scene)) {
      await this.#load(SCENES[0].id, sourceOf(SCENES[0].id), { params: {} });
      this.playing = true;
      return [`There is no scene ${quote(scene)}.`];
    }
    /** @type {string[]} */
    let problems = [];
    try {
      problems = await this.#load(scene, code ?? sourceOf(scene), link);
    } catch (error) {
      await this.#load(scene, sourceOf(scene), { params: {} });
      this.#keepFailed(code ?? this.source, error);
    }
    this.watching = this.player.recording === link.replay;
    this.playing = !this.player.failure;
    if (this.watching) await this.step(0).catch(() => {});
    return problems;
  }

  /** Opens a scene, paused. Unlike a link, it is refused whole if anything is wrong.
   * @param {string} id @param {Record<string, unknown>} params */
  async open(id, params) {
    if (!isScene(id))
      throw new Error(`There is no scene ${quote(id)}. Use one of ${Object.keys(builtIn).join(', ')}.`);
    await this.#load(id, sourceOf(id), { params }, true);
    this.playing = false;
  }

  /** Runs other code in place of the scene's, and returns what went wrong. @param {string} source */
  async edit(source) {
    const { params, files } = this.link();
    try {
      await this.#load(this.id, source, { params, files });
      return this.player.failure;
    } catch (error) {
      return this.#keepFailed(source, error);
    }
  }

  async play() {
    if (this.player.failure) await this.reset();
    this.playing = true;
  }

  pause() {
    this.playing = false;
  }

  /** @param {number} frames */
  async step(frames) {
    const { player, watching } = this;
    this.watched = false;
    await player.step(frames, watching ? undefined : this.controls);
    if (watching && player.frame >= player.recording.frames) {
      this.watching = this.playing = false;
      this.watched = true;
      this.controls.dropTaps();
    }
  }

  async watchAgain() {
    await this.player.seek(0);
    this.watched = false;
    this.watching = this.playing = true;
  }

  /** Takes its own turn, and gives way to any later seek. @param {number} frame */
  seek(frame) {
    const seek = this.abandonSeeks();
    this.player.preview(frame);
    return this.turn(async () => {
      if (seek !== this.#seeks) return;
      this.playing = this.watched = false;
      this.controls.dropTaps();
      await this.#recover(() => this.player.seek(Math.min(frame, this.player.recording.frames)));
    });
  }

  abandonSeeks() {
    this.player.abandonSeek();
    return ++this.#seeks;
  }

  /** @param {readonly SceneFile[]} [files] @param {boolean} keepsLists whether listed choices still hold */
  async reset(files, keepsLists = true) {
    const values = { ...this.player.values };
    for (const [name, { listed, value }] of Object.entries(this.player.description.params))
      if (listed && !keepsLists) values[name] = value;
    await this.#recover(() => this.player.restart(values, files));
    this.watching = this.watched = false;
  }

  /** @param {string} name @param {unknown} value */
  async setParam(name, value) {
    await this.#recover(() => this.player.setParam(name, value));
    this.watching = this.watched = false;
  }

  /** Runs a line of the console. One that has to be stopped leaves the run as it was. @param {string} text */
  async command(text) {
    const { playing, watching } = this;
    try {
      await this.player.command(text);
    } finally {
      if (!this.player.failure) Object.assign(this, { playing, watching });
      this.#showFailure();
    }
  }

  /** @param {readonly Overlay[]} overlays */
  setOverlays(overlays) {
    return this.player.setOverlays(overlays, !this.playing);
  }

  /**
   * What a link to this would hold, with `text` in the editor. A replay needs the code that made it. It runs up
   * to the present frame, or to its end while it is being watched.
   * @returns {Link}
   */
  link({ replay = false, text = this.source } = {}) {
    const { description, startValues, values, files, recording, frame, failure, source } = this.player;
    const params = Object.entries(replay ? startValues : values);
    const code = replay ? source : text;
    return {
      scene: this.id,
      params: Object.fromEntries(params.filter(([name, value]) => value !== description.params[name].value)),
      code: code === sourceOf(this.id) ? undefined : code,
      draft: text === code ? undefined : text,
      files,
      replay: replay ? recording.until(failure || this.watching ? recording.frames : frame) : undefined,
    };
  }

  /** Lets the pointer act on a paused scene. Only a press may change what is recorded. */
  async #point() {
    const { player, controls } = this;
    if (!player.handlesPointer || player.failure || this.watching || !controls.pointerIsNew) return;
    if ((this.isRewound || this.watched) && !controls.pointerIsPressed) return;
    this.watched = false;
    await this.turn(() => player.point(controls));
  }

  /** Runs something that may mend a broken run. @param {() => Promise<void>} work */
  async #recover(work) {
    await work();
    this.#showFailure();
  }

  #showFailure() {
    if (this.#sourceIsRunning) this.#listeners.onError(this.player.failure);
  }

  /** @param {string} source @param {unknown} thrown */
  #keepFailed(source, thrown) {
    const error = toSceneError(thrown);
    this.source = source;
    this.#sourceIsRunning = false;
    this.#listeners.onScene();
    this.#listeners.onError(error);
    return error;
  }

  /** @param {string} id @param {string} source */
  #createPlayer(id, source) {
    const trusted = source === sourceOf(id);
    /** @type {Player} */
    const player = new Player(
      { source, trusted, module: trusted ? builtIn[id].module : undefined },
      {
        ...this.#listeners,
        onFailure: (error) => {
          if (player !== this.player) return;
          this.playing = this.watching = false;
          this.#listeners.onError(error);
          this.#listeners.onChange();
        },
      },
    );
    return player;
  }

  /** What was running goes on until its successor has started.
   * @param {string} id @param {string} source @param {Parameters<Player['open']>[0]} link */
  async #load(id, source, link, strict = false) {
    const player = this.#createPlayer(id, source);
    let problems;
    try {
      problems = await player.open(link);
      if (strict && problems.length > 0) throw new Error(problems.join(' '));
    } catch (error) {
      player.close();
      throw error;
    }
    player.overlays = this.player.overlays;
    this.player.close();
    Object.assign(this, { id, source, player, watching: false, watched: false });
    this.#sourceIsRunning = true;
    this.#pacer = new Pacer();
    this.controls.dropTaps();
    this.#listeners.onScene();
    this.#listeners.onError(undefined);
    await player.look().catch(() => {});
    return problems;
  }
}
