/** @import { Controls } from '../runtime/controls.js' */
/** @import { Description } from '../runtime/describe.js' */
/** @import { SceneModule, View } from '../runtime/engine.js' */
/** @import { Log } from '../runtime/logs.js' */
/** @import { Overlay } from '../runtime/overlays.js' */
/** @import { SceneError } from '../runtime/scene-error.js' */
/** @import { SceneFile, Value, Values } from '../runtime/types.js' */
import { describeScene } from '../runtime/describe.js';
import { Engine } from '../runtime/engine.js';
import { quote, readParam, readParams } from '../runtime/params.js';
import { Recording, isDue } from '../runtime/recording.js';
import { toSceneError } from '../runtime/scene-error.js';
import { nonsense } from './replies.js';
import { Sandbox } from './sandbox.js';
import { ViewCache } from './view-cache.js';

/**
 * @typedef {object} Program
 * @property {string} source
 * @property {boolean} trusted whether it is one of the page's own scenes, unchanged
 * @property {SceneModule} [module] with this, it can run in the page itself
 *
 * @typedef {object} Listeners
 * @property {(view: View) => void} onView
 * @property {(rewinding: boolean) => void} onRewind
 * @property {(logs: Log[]) => void} onLogs
 * @property {(error: SceneError) => void} onFailure
 */

const MOMENTS_A_REQUEST = 500;

/** Lets the page draw and take input. A timer would be slowed in a background tab. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/**
 * One run of one program, and its recording. Every frame is first recorded and then played from the
 * recording, so a live run, a rewind and a replay cannot differ. Its methods must be called one at a time.
 */
export class Player {
  /** @type {Description} */
  description = describeScene({});
  /** The parameters at frame 0, and now. @type {Values} */
  startValues = {};
  /** @type {Values} */
  values = {};
  /** @type {readonly SceneFile[]} */
  files = [];
  /** The files that the scene asks for. @type {string[]} */
  missing = [];
  recording = new Recording();
  frame = 0;
  /** @type {readonly Overlay[]} */
  overlays = [];
  /** What broke the run. It stays broken until it is taken back to an earlier frame. @type {SceneError | undefined} */
  failure;
  /** Whether the scene wants the pointer during a pause. */
  handlesPointer = false;

  #program;
  #listeners;
  /** @type {Engine | Sandbox | undefined} */
  #engine;
  /** How many of the recording's moments the engine has used. */
  #used = 0;
  /** Frames that are run again print nothing. */
  #seeking = false;
  #seekIsWanted = false;
  #views = new ViewCache();

  /** @param {Program} program @param {Listeners} listeners */
  constructor(program, listeners) {
    this.#program = program;
    this.#listeners = listeners;
  }

  get source() {
    return this.#program.source;
  }

  /**
   * Starts at frame 0, and returns what was wrong with the parameters or the replay.
   * @param {{ params: Record<string, unknown>, files?: readonly SceneFile[], replay?: Recording }} link
   */
  async open({ params, files = [], replay }) {
    const engine = await this.#connect(replay?.hasCommands);
    this.description = await engine.describe();
    const { values, problems } = readParams(this.description.params, params);
    await this.#start(values, files);
    const fits = replay?.moments.every(
      (moment) => moment[1] !== 'param' || this.#accepts(moment[2], moment[3]),
    );
    if (replay && fits) this.recording = replay;
    else if (replay) problems.push('The replay in this link does not fit its scene.');
    return problems;
  }

  close() {
    if (this.#engine instanceof Sandbox) this.#engine.close();
  }

  /** Starts afresh. If that fails, the run is as it was.
   * @param {Values} values @param {readonly SceneFile[]} files */
  async restart(values = this.values, files = this.files) {
    await this.#start(values, files);
    this.recording = new Recording();
    this.#views.forgetFrom(0);
    await this.look();
  }

  /**
   * Runs on. Recorded frames are played again, unless the user presses something and so takes over.
   * @param {number} frames
   * @param {Controls} [controls] without these, only what is recorded is played
   */
  async step(frames, controls) {
    if (this.failure) throw this.failure;
    const goal = controls ? this.frame + frames : Math.min(this.frame + frames, this.recording.frames);
    if (controls?.isActive && frames > 0) this.#forgetFuture();
    // After two samples the taps are over, and nothing more can change.
    for (let i = 0; controls && i < 2 && this.recording.frames < goal; i++)
      this.recording.extend(controls.sample());
    this.recording.frames = Math.max(this.recording.frames, goal);
    await this.#reach(goal);
    await this.look();
  }

  /** Hands the pointer to a paused scene, as part of the run. @param {Controls} controls */
  async point(controls) {
    const { held, pressed, pointer } = controls.samplePointer();
    this.#forgetFuture();
    this.recording.insert([this.frame, 'point', held, pressed, pointer]);
    await this.step(0);
  }

  /** Goes to a recorded frame. The way back is to start again, and run the recording. @param {number} goal */
  async seek(goal) {
    this.#listeners.onRewind((this.#seeking = true));
    this.#seekIsWanted = true;
    try {
      if (goal < this.frame || this.failure) await this.#start(this.startValues, this.files);
      await this.#reach(goal, () => this.#seekIsWanted);
      if (this.#seekIsWanted) await this.look();
    } finally {
      this.#listeners.onRewind((this.#seeking = false));
    }
  }

  /** Ends a seek wherever it has got to. This and `preview` may be called at any time. */
  abandonSeek() {
    this.#seekIsWanted = false;
  }

  /** @param {number} frame */
  preview(frame) {
    const view = this.#views.near(frame);
    if (view) this.#listeners.onView(view);
  }

  /** @param {string} name @param {unknown} given */
  async setParam(name, given) {
    const param = this.description.params[name];
    const { value, problem } = readParam(name, param, given);
    if (problem) throw new Error(problem);
    const values = { ...this.values, [name]: value };
    if (!param.live || this.failure || this.recording.frames + this.recording.moments.length === 0) {
      await this.restart(values);
      return;
    }
    this.#forgetFuture();
    this.recording.insert([this.frame, 'param', name, value]);
    await this.step(0);
  }

  /** Runs a line of the console. The page never runs code itself, so the run first moves to the worker.
   * @param {string} text */
  async command(text) {
    if (this.failure)
      throw new Error(`${quote(text)} was not run, because the scene has failed. Step back or reset first.`);
    const { frame, recording } = this;
    if (!(this.#engine instanceof Sandbox)) {
      await this.#connect(true);
      await this.#start(this.startValues, this.files);
      await this.seek(frame);
      if (this.frame !== frame) return;
    }
    this.#views.forgetFrom(frame);
    this.recording = new Recording(recording.frames, [...recording.moments]);
    this.recording.insert([frame, 'command', text]);
    try {
      await this.step(0);
    } catch (error) {
      this.recording = recording;
      await this.seek(frame);
      throw error;
    }
  }

  /** @param {readonly Overlay[]} overlays @param {boolean} paused */
  async setOverlays(overlays, paused) {
    const { frame } = this;
    const wasTracing = this.#tracing;
    this.overlays = overlays;
    this.#views.forgetFrom(0);
    if (this.failure) return;
    // Casts are noted only while they are wanted, so a paused frame has to be run again.
    if (paused && this.#tracing && !wasTracing) await this.#start(this.startValues, this.files);
    await this.seek(frame);
  }

  async look() {
    const view = await this.#guard((engine) => engine.view({ overlays: this.overlays }));
    this.missing = view.missing;
    this.#views.keep(this.frame, view);
    this.#listeners.onView(view);
  }

  async state() {
    if (this.#engine instanceof Sandbox && this.#engine.stopped) return null;
    return JSON.parse((await this.#engine?.state()) ?? 'null');
  }

  get #tracing() {
    return this.overlays.some((overlay) => overlay !== 'bounds' && overlay !== 'joints');
  }

  /** @param {string} name @param {Value} value */
  #accepts(name, value) {
    const { values, problems } = readParams(this.description.params, { [name]: value });
    return problems.length === 0 && values[name] === value;
  }

  #forgetFuture() {
    if (this.frame >= this.recording.frames) return;
    this.recording = this.recording.until(this.frame);
    this.#views.forgetFrom(this.frame);
  }

  async #connect(isolated = false) {
    const { module, source, trusted } = this.#program;
    if (module && !isolated) return (this.#engine = new Engine(module));
    const sandbox = new Sandbox({
      onLogs: (logs) => this.#seeking || this.#listeners.onLogs(logs),
      onStop: (error) => this.#fail(error),
    });
    this.#engine = sandbox;
    await sandbox.open(source, trusted);
    return sandbox;
  }

  /** @param {Values} values @param {readonly SceneFile[]} files */
  async #start(values, files) {
    if (this.#engine instanceof Sandbox && this.#engine.stopped) await this.#connect(true);
    this.handlesPointer = (await this.#engine?.start({ values, files })) ?? false;
    this.startValues = values;
    this.values = { ...values };
    this.files = files;
    this.frame = this.#used = 0;
    this.failure = undefined;
  }

  /** @param {number} goal */
  async #reach(goal, isWanted = () => true) {
    const { moments } = this.recording;
    const hasArrived = () => this.frame >= goal && !(moments[this.#used] && isDue(moments[this.#used], goal));
    while (!hasArrived() && isWanted()) {
      const batch = moments
        .slice(this.#used, this.#used + MOMENTS_A_REQUEST)
        .filter((moment) => isDue(moment, goal));
      const until = Math.min(goal, moments[this.#used + batch.length]?.[0] ?? goal);
      const { frame, used } = await this.#guard(async (engine) => {
        const progress = await engine.advance({ moments: batch, until, tracing: this.#tracing });
        if (progress.frame + progress.used <= this.frame) throw nonsense();
        return progress;
      });
      for (const moment of batch.slice(0, used))
        if (moment[1] === 'param') this.values[moment[2]] = moment[3];
      this.frame = frame;
      this.#used += used;
      if (!hasArrived()) await breathe();
    }
  }

  /** @template T @param {(engine: Engine | Sandbox) => Promise<T>} request */
  async #guard(request) {
    try {
      if (!this.#engine) throw new Error('No scene is open.');
      return await request(this.#engine);
    } catch (error) {
      throw this.#fail(toSceneError(error));
    }
  }

  /** @param {SceneError} error */
  #fail(error) {
    if (!this.failure) this.#listeners.onFailure((this.failure = error));
    return error;
  }
}
