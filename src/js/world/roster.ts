// A world in the core, and the Body objects that stand for its bodies.
import { CaromError } from '../base/errors';
import type { Shape } from '../shapes/shape';
import { OUT, core } from '../wasm/core';
import { MAX_BODIES, sizeof } from '../wasm/layout';
import { check } from '../wasm/status';
import { highInt, int, listCount, listItems } from '../wasm/values';
import { Body, indexIn } from './body';
import { Layers } from './layers';

/** All by index. */
export interface Slots {
  _bodies: (Body | undefined)[];
  _generations: number[];
  /** How many bodies had been made before this one. A restore does not wind that back. */
  _births: number[];
  /** The shape that it was last given, which is wrong or missing after some restores. */
  _shapes: (Shape | undefined)[];
}

const FEW_DEPARTED = 256;

const finalizer = new FinalizationRegistry<number>((address) => core.carom_world_destroy(address));

/** The World and each of its bodies hold this, and the core's world is freed with it. */
export class Roster implements Slots {
  _bodies: Slots['_bodies'] = [];
  _generations: number[] = [];
  _births: number[] = [];
  _shapes: Slots['_shapes'] = [];
  _count = 0;
  _born = 0;
  /** Removed bodies that the next step's events may name, by {@link handleKey}. */
  _departed = new Map<number, Body>();
  #departedLimit = FEW_DEPARTED;
  #layers: Layers | undefined;
  #address: number;

  constructor(address: number) {
    this.#address = address;
    finalizer.register(this, address, this);
  }

  get _world(): number {
    if (this.#address) return this.#address;
    throw new CaromError('DISPOSED', 'this world has been disposed; make a new World');
  }

  get _isDisposed(): boolean {
    return !this.#address;
  }

  get _layers(): Layers {
    return (this.#layers ??= new Layers(this._world));
  }

  _forgetLayers(): void {
    this.#layers = undefined;
  }

  _dispose(): void {
    finalizer.unregister(this);
    core.carom_world_destroy(this.#address);
    this.#address = this._count = 0;
    this._bodies = [];
    this._shapes = [];
    this._departed.clear();
  }

  _checkRoom(): void {
    if (this._count < MAX_BODIES) return;
    throw new CaromError('LIMIT', `this world is at its limit of ${MAX_BODIES} bodies; remove some first`);
  }

  /** Makes the object for a body that the core has. */
  _enrol(index: number, generation: number, shape?: Shape): Body {
    this._generations[index] = generation;
    this._births[index] = this._born++;
    this._shapes[index] = shape;
    this._count++;
    return (this._bodies[index] = new Body(this, index));
  }

  /** The index of a body that must be alive in this world. */
  _indexOf(body: unknown, name: string): number {
    return indexIn(body, this, name);
  }

  _remove(index: number): void {
    const world = this._world;
    check(core.carom_js_remove(world, index, OUT));
    const family = listItems();
    for (let i = 0; i < listCount(); i++) {
      const member = int(family + sizeof.int32_t * i);
      this._departed.set(handleKey(member, this._generations[member]), this._bodies[member] as Body);
      this._bodies[member] = this._shapes[member] = undefined;
      this._count--;
    }
    if (this._departed.size > this.#departedLimit) this.#forgetUnawaited(world);
  }

  // A game that never steps would otherwise keep every body that it ever removed.
  #forgetUnawaited(world: number): void {
    if (core.carom_js_awaited(world, OUT)) return;
    const awaited = new Map<number, Body>();
    for (let i = 0, at = listItems(); i < listCount(); i++, at += sizeof.carom_body) {
      const key = handleKey(int(at), highInt(at));
      const body = this._departed.get(key);
      if (body) awaited.set(key, body);
    }
    this._departed = awaited;
    this.#departedLimit = FEW_DEPARTED + 2 * awaited.size + this._count / 8;
  }

  /** The object for the handle at `address`, whether or not that body is still in the world. */
  _bodyOf(address: number): Body | null {
    const index = int(address);
    const generation = highInt(address);
    if (!generation) return null;
    const living = this._bodies[index];
    if (living && this._generations[index] === generation) return living;
    const key = handleKey(index, generation);
    if (!this._departed.has(key)) this._departed.set(key, new Body(this, index));
    return this._departed.get(key) as Body;
  }

  /** Reads the carom_body_list at OUT. */
  _found(): Body[] {
    const found = new Array<Body>(listCount());
    for (let i = 0; i < found.length; i++)
      found[i] = this._bodies[int(listItems() + sizeof.carom_body * i)] as Body;
    return found;
  }
}

/** One number for a handle. */
function handleKey(index: number, generation: number): number {
  return index + generation * MAX_BODIES;
}
