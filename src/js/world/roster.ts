// Owns a world in the core, and maps its body indices and handles to Body objects.
import { CaromError } from '../base/errors';
import { JointRoster } from '../joints/joint-roster';
import type { Shape } from '../shapes/shape';
import { OUT, core } from '../wasm/core';
import { MAX_BODIES, sizeof } from '../wasm/layout';
import { check } from '../wasm/status';
import { highInt, int, listCount, listItems, putInt, readList } from '../wasm/values';
import { type AnyBody, Body, indexIn } from './body';
import { Layers } from './layers';

/** Parallel arrays, by body index. */
export interface Slots {
  bodies: (AnyBody | undefined)[];
  generations: number[];
  /** Numbers Body objects in order of creation. Unlike generations, serials are not reused after a restore. */
  serials: number[];
  /** A cache for `body.shape`. A restore can leave an entry stale or missing, so the getter verifies it. */
  shapes: (Shape | undefined)[];
}

const LEAST_REMOVED_LIMIT = 256;

const finalizer = new FinalizationRegistry<number>((address) => core.carom_world_destroy(address));

/** The World and each Body refer to this. The core's world is destroyed when it is garbage-collected. */
export class Roster implements Slots {
  bodies: Slots['bodies'] = [];
  generations: number[] = [];
  serials: number[] = [];
  shapes: Slots['shapes'] = [];
  count = 0;
  nextSerial = 0;
  /** Removed bodies that the next step's events may name, by {@link handleKey}. */
  removed = new Map<number, Body>();
  readonly joints = new JointRoster(this);
  #removedLimit = LEAST_REMOVED_LIMIT;
  #layers: Layers | undefined;
  #address: number;

  constructor(address: number) {
    this.#address = address;
    finalizer.register(this, address, this);
  }

  /** The address of the core's world. */
  get world(): number {
    if (this.#address) return this.#address;
    throw new CaromError('DISPOSED', 'this world has been disposed; make a new World');
  }

  /** Throws if the world has been disposed. */
  checkLive(): this {
    void this.world;
    return this;
  }

  get isDisposed(): boolean {
    return !this.#address;
  }

  get layers(): Layers {
    return (this.#layers ??= new Layers(this.world));
  }

  forgetLayers(): void {
    this.#layers = undefined;
  }

  dispose(): void {
    finalizer.unregister(this);
    core.carom_world_destroy(this.#address);
    this.#address = this.count = 0;
    this.bodies = [];
    this.shapes = [];
    this.removed.clear();
    this.joints.adopt([]);
  }

  checkRoom(count: number): void {
    if (this.count + count <= MAX_BODIES) return;
    throw new CaromError(
      'LIMIT',
      `this world would pass its limit of ${MAX_BODIES} bodies; remove some first`,
    );
  }

  /** Makes the object for a body that the core has. */
  register(index: number, generation: number, shape?: Shape): AnyBody {
    this.generations[index] = generation;
    this.serials[index] = this.nextSerial++;
    this.shapes[index] = shape;
    this.count++;
    return (this.bodies[index] = new Body(this, index));
  }

  /** The index of a body that must be alive in this world. */
  indexOf(body: unknown, name: string): number {
    return indexIn(body, this, name);
  }

  /** Writes the handle of the body at `index`, or of none for -1: the index is its low half, and the generation its high. */
  putHandle(address: number, index: number): void {
    putInt(address, index < 0 ? 0 : index);
    putInt(address + sizeof.int32_t, index < 0 ? 0 : this.generations[index]);
  }

  remove(index: number): void {
    const world = this.world;
    check(core.carom_js_remove(world, index, OUT));
    for (const member of readList(sizeof.int32_t, int)) {
      this.removed.set(handleKey(member, this.generations[member]), this.bodies[member] as Body);
      this.bodies[member] = this.shapes[member] = undefined;
      this.count--;
    }
    if (this.removed.size > this.#removedLimit) this.#pruneRemoved(world);
  }

  // Keeps only the removed bodies that a pending event names. A game that never steps would otherwise keep them all.
  #pruneRemoved(world: number): void {
    if (core.carom_js_awaited(world, OUT)) return;
    const awaited = new Map<number, Body>();
    for (const key of readList(sizeof.carom_body, (at) => handleKey(int(at), highInt(at)))) {
      const body = this.removed.get(key);
      if (body) awaited.set(key, body);
    }
    this.removed = awaited;
    this.#removedLimit = LEAST_REMOVED_LIMIT + 2 * awaited.size + this.count / 8;
  }

  /** The object for the handle at `address`, whether or not that body is still in the world. */
  bodyOf(address: number): AnyBody | null {
    const index = int(address);
    const generation = highInt(address);
    if (!generation) return null;
    const living = this.bodies[index];
    if (living && this.generations[index] === generation) return living;
    const key = handleKey(index, generation);
    if (!this.removed.has(key)) this.removed.set(key, new Body(this, index));
    return this.removed.get(key) as Body;
  }

  /** Reads the carom_body_list at OUT. */
  readBodies(): AnyBody[] {
    const found = new Array<Body>(listCount());
    for (let i = 0; i < found.length; i++)
      found[i] = this.bodies[int(listItems() + sizeof.carom_body * i)] as Body;
    return found;
  }
}

/** One number for a handle. */
function handleKey(index: number, generation: number): number {
  return index + generation * MAX_BODIES;
}
