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
    if (!this.playing || this.#turnsWaiting > 0) return;
    const frames = this.#pacer.take(time, this.player.description.rate);
    if (frames === 0) return;
    const start = performance.now();
    await this.turn(() => this.step(frames));
    this.#pacer.spent(frames, performance.now() - start);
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
    await player.step(frames, watching ? undefined : this.controls);
    if (watching && player.frame >= player.recording.frames) {
      this.watching = this.playing = false;
      this.controls.dropTaps();
    }
  }

  /** Takes its own turn, and gives way to any later seek. @param {number} frame */
  seek(frame) {
    const seek = this.abandonSeeks();
    this.player.preview(frame);
    return this.turn(async () => {
      if (seek !== this.#seeks) return;
      this.playing = false;
      this.controls.dropTaps();
      await this.#recover(() => this.player.seek(Math.min(frame, this.player.recording.frames)));
    });
  }

  abandonSeeks() {
    this.player.abandonSeek();
    return ++this.#seeks;
  }

  /** @param {readonly SceneFile[]} [files] */
  async reset(files) {
    await this.#recover(() => this.player.restart(undefined, files));
    this.watching = false;
  }

  /** @param {string} name @param {unknown} value */
  async setParam(name, value) {
    await this.#recover(() => this.player.setParam(name, value));
    this.watching = false;
  }

  /** @param {readonly Overlay[]} overlays */
  setOverlays(overlays) {
    return this.player.setOverlays(overlays, !this.playing);
  }

  /** What a link to this would hold. A replay runs up to the present frame. @returns {Link} */
  link({ replay = false } = {}) {
    const { description, startValues, values, files, recording, frame, failure } = this.player;
    const withReplay = replay && this.#sourceIsRunning;
    const params = Object.entries(withReplay ? startValues : values);
    return {
      scene: this.id,
      params: Object.fromEntries(params.filter(([name, value]) => value !== description.params[name].value)),
      code: this.source === sourceOf(this.id) ? undefined : this.source,
      files,
      replay: withReplay ? recording.until(failure ? recording.frames : frame) : undefined,
    };
  }

  /** Runs something that may mend a broken run. @param {() => Promise<void>} work */
  async #recover(work) {
    await work();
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
    Object.assign(this, { id, source, player, watching: false });
    this.#sourceIsRunning = true;
    this.#pacer = new Pacer();
    this.controls.dropTaps();
    this.#listeners.onScene();
    this.#listeners.onError(undefined);
    await player.look().catch(() => {});
    return problems;
  }
}
