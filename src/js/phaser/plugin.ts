import { World } from 'carom';
import type * as Phaser from 'phaser';
import { callable, flag, options, positive, size } from '../base/checks';
import { CaromError, reject } from '../base/errors';
import { drawDebug } from './debug';
import { Factory } from './factory';
import { isDestroyed } from './kinds';
import { Simulation } from './simulation';
import type { CaromConfig } from './types';

const CONFIG_KEYS = ['gravity', 'bounds', 'clampToBounds', 'fps', 'interpolate', 'debug'];

function readConfig(config: CaromConfig | undefined) {
  const { fps = 60, interpolate = true, debug = false, ...world } = options(config, 'config', CONFIG_KEYS);
  const dt = 1 / positive(fps, 'fps');
  return { world, dt, interpolate: flag(interpolate, 'interpolate'), debug: flag(debug, 'debug') };
}

/**
 * The entry for `plugins.scene` in a game's config, which gives every scene a `carom`.
 *
 * @example
 * new Phaser.Game({ plugins: { scene: [caromPlugin({ gravity: { y: 900 } })] }, scene: Level });
 */
export function caromPlugin(config?: CaromConfig): Phaser.Types.Core.PluginObjectItem {
  // Bad settings throw here, at the line that has them, and not later as the game boots.
  new World(readConfig(config).world).dispose();
  return { key: 'carom', mapping: 'carom', plugin: CaromPlugin, data: config };
}

/** `scene.carom`. Each time that its scene starts, it has a new world and the settings of the game's config. */
export class CaromPlugin {
  /** Makes game objects with bodies, and colliders. */
  readonly add: Factory;
  readonly #scene: Phaser.Scene;
  readonly #config: ReturnType<typeof readConfig>;
  #simulation: Simulation | null = null;
  #graphics: Phaser.GameObjects.Graphics | null = null;
  #debug = false;
  #timeScale = 1;

  /** Phaser calls this, for each scene. */
  constructor(scene: Phaser.Scene) {
    const { config } = scene.sys.game;
    const misplaced = [config.physics, scene.sys.settings.physics]
      .map((physics) => Object(physics).carom)
      .find(Boolean);
    if (misplaced) reject('physics.carom', misplaced, 'left out: give these settings to caromPlugin()');
    // Phaser hands an entry's data only to global plug-ins.
    const entries = config.installScenePlugins as Phaser.Types.Core.PluginObjectItem[];
    this.#config = readConfig(entries.find(({ plugin }) => plugin === new.target)?.data);
    this.#scene = scene;
    this.add = new Factory(scene, () => this.#running);
    scene.sys.events
      .on('start', this.#start, this)
      .on('preupdate', this.sync, this)
      .on('postupdate', this.#update, this)
      .on('shutdown', this.#stop, this)
      .on('destroy', this.#stop, this);
  }

  /** @internal Phaser calls this when the plug-in is installed in a scene that has started already. */
  boot(): void {
    this.#start();
  }

  /** The scene's world, in pixels and seconds. The `data` of an object's body is that object. */
  get world(): World {
    return this.#running.world;
  }

  /** Whether the outlines of bodies and joints are drawn. */
  get debug(): boolean {
    return this.#debug;
  }

  set debug(debug: boolean) {
    this.#debug = flag(debug, 'debug');
  }

  /** Multiplies the time that passes, so 0.5 is slow motion. Steps keep their length. @default 1 */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    this.#timeScale = size(scale, 'timeScale');
  }

  /** Whether `pause` has stopped the steps. */
  get isPaused(): boolean {
    return this.#running.isPaused;
  }

  /** Stops the steps, while the rest of the scene goes on. */
  pause(): void {
    this.#running.isPaused = true;
  }

  resume(): void {
    this.#running.isPaused = false;
  }

  /**
   * Calls `listener` before each step with its length in seconds, until the scene ends. It is the place for moves.
   *
   * @returns A function that unsubscribes it.
   */
  beforeStep(listener: (dt: number) => void): () => void {
    const { stepListeners } = this.#running;
    callable(listener, 'listener');
    const subscription = (dt: number) => void (stepListeners.has(subscription) && listener(dt));
    stepListeners.add(subscription);
    return () => void stepListeners.delete(subscription);
  }

  /** Brings every body and its object up to date with each other now. Each frame and each step does so too. */
  sync(): void {
    this.#simulation?.links.show();
  }

  get #running(): Simulation {
    if (this.#simulation) return this.#simulation;
    const cure = 'use scene.carom from init() until the scene shuts down';
    throw new CaromError('NOT_STARTED', `scene "${this.#scene.sys.settings.key}" is not running; ${cure}`);
  }

  #start(): void {
    this.#stop();
    this.#simulation = new Simulation(this.#config.world, this.#config.dt);
    this.#debug = this.#config.debug;
    this.#timeScale = 1;
  }

  #stop(): void {
    this.#simulation?.end();
    this.#simulation = null;
    this.#graphics?.destroy();
    this.#graphics = null;
  }

  /** This follows the scene's own update, so what that did with the input shows in the same frame. */
  #update(_time: number, delta: number): void {
    const simulation = this.#simulation;
    simulation?.advance((delta / 1000) * this.#timeScale);
    if (!simulation || simulation.isOver) return;
    const fraction = this.#config.interpolate ? simulation.fraction : 1;
    simulation.links.show(fraction);
    if (this.#debug) {
      if (!this.#graphics || isDestroyed(this.#graphics))
        this.#graphics = this.#scene.sys.add.graphics().setDepth(Number.MAX_VALUE);
      drawDebug(this.#graphics, simulation.world, fraction);
    } else {
      this.#graphics?.clear();
    }
  }
}
