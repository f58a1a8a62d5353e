// The physics of one run of a scene, from its start to its shutdown.
import { World, type WorldOptions } from 'carom';
import { EVENT_TYPE_NAMES } from '../wasm/layout';
import { Links } from './links';
import { Rules } from './rules';

/** As in `world.advance`, which cannot serve here: a callback must be able to pause between two steps. */
const MAX_STEPS = 8;
/** In steps. Frames of 1000 / 60 ms take one step each, however that rounds. */
const ROUNDING = 1e-6;

export class Simulation {
  readonly world: World;
  readonly links: Links;
  readonly rules: Rules;
  readonly stepListeners = new Set<(dt: number) => void>();
  isPaused = false;
  isOver = false;
  readonly #dt: number;
  /** The time that has passed and has not been stepped yet, in seconds. */
  #lag = 0;
  #isShown = true;

  constructor(options: WorldOptions, dt: number) {
    this.world = new World(options);
    this.links = new Links(this.world);
    this.rules = new Rules(this.links);
    this.#dt = dt;
    // These are the first listeners, so the game's own find the objects where the step has left them.
    for (const type of EVENT_TYPE_NAMES) {
      this.world.on(type, (event) => {
        this.rules.record(event);
        this.#showStep();
      });
    }
  }

  /** How far the game's clock is into the next step. */
  get fraction(): number {
    return Math.min(Math.max(this.#lag / this.#dt, 0), 1);
  }

  /** Takes the steps that are due after `elapsed` more seconds. */
  advance(elapsed: number): void {
    if (this.isPaused) return;
    const dt = this.#dt;
    this.#lag = Math.min(this.#lag + elapsed, MAX_STEPS * dt);
    while (this.#lag >= (1 - ROUNDING) * dt && !this.isPaused && !this.isOver) this.#step(dt);
  }

  end(): void {
    this.isOver = true;
    this.links.destroy();
    this.world.dispose();
  }

  #step(dt: number): void {
    const lag = this.#lag;
    this.#lag -= dt;
    for (const listener of [...this.stepListeners]) if (!this.isOver) listener(dt);
    if (this.isOver) return;
    this.links.forEach((link) => link.prepare(dt, lag));
    this.rules.prepare();
    this.#isShown = false;
    this.world.step(dt);
    this.#showStep();
    if (!this.isOver) this.rules.deliver();
  }

  #showStep(): void {
    if (this.#isShown) return;
    this.#isShown = true;
    this.links.show();
  }
}
