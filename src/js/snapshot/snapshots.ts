// Saves and restores a world, and decides which Body objects stand for the bodies that come back.
import { reject, show } from '../base/errors';
import type { JointSlot } from '../joints/joint-roster';
import { putBytes, takeBytes } from '../wasm/buffer';
import { OUT, core } from '../wasm/core';
import { sizeof } from '../wasm/layout';
import { check } from '../wasm/status';
import { int, readList } from '../wasm/values';
import type { Body } from '../world/body';
import type { Roster, Slots } from '../world/roster';

interface Saved extends Slots {
  removed: Map<number, Body>;
  joints: (JointSlot | undefined)[];
}

const RECENT_SAVES = 256;

export function snapshotBytes(value: unknown): Uint8Array {
  const type = Object.prototype.toString.call(value);
  const isBuffer = type === '[object ArrayBuffer]';
  if (!isBuffer && type !== '[object Uint8Array]') reject('bytes', value, 'a Uint8Array from save()');
  // A detached buffer is empty, and throws when it is read.
  if (!(value as ArrayBuffer).byteLength) return new Uint8Array();
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : (value as Uint8Array);
}

export function checkSnapshot(status: number, bytes: Uint8Array): void {
  check(status, `bytes is ${show(bytes)}`);
}

/** A snapshot ends with its checksum. */
function checksumOf(bytes: Uint8Array): string {
  return bytes.subarray(-8).join();
}

export class Snapshots {
  readonly #roster: Roster;
  /** The Body objects at the time of each save, keyed by the identity of the array that `save` returned. */
  readonly #saved = new WeakMap<Uint8Array, Saved>();
  /** The next serial at each recent save, by checksum. With it, restoring a copy of the bytes finds newer bodies. */
  readonly #nextSerials = new Map<string, number>();

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  save(light: boolean): Uint8Array<ArrayBuffer> {
    const roster = this.#roster;
    check(core.carom_world_save(roster.world, +light, OUT));
    const bytes = takeBytes();
    this.#saved.set(bytes, {
      bodies: roster.bodies.slice(),
      generations: roster.generations.slice(),
      serials: roster.serials.slice(),
      shapes: roster.shapes.slice(),
      removed: new Map(roster.removed),
      joints: roster.joints.living(),
    });
    const recent = this.#nextSerials;
    const checksum = checksumOf(bytes);
    recent.delete(checksum);
    recent.set(checksum, roster.nextSerial);
    if (recent.size > RECENT_SAVES) recent.delete(recent.keys().next().value as string);
    return bytes;
  }

  restore(bytes: Uint8Array): void {
    const { joints, world } = this.#roster;
    const saved = this.#saved.get(bytes);
    const slots = saved?.joints ?? joints.living();
    checkSnapshot(core.carom_world_restore(world, putBytes(bytes), bytes.length), bytes);
    const nextSerial = this.#nextSerials.get(checksumOf(bytes));
    this.matchBodies(saved, nextSerial);
    joints.adopt(slots, saved ? Infinity : nextSerial);
  }

  /**
   * Gives each of the core's bodies an object: the one that was `saved` with it, or else the present one if that was
   * made before `nextSerial`, or else a new one.
   */
  matchBodies(saved?: Saved, nextSerial = Infinity): void {
    const roster = this.#roster;
    const { bodies, generations, serials, shapes } = roster;
    check(core.carom_js_generations(roster.world, OUT));
    const current = readList(sizeof.int32_t, int);
    roster.count = 0;
    for (let i = 0; i < current.length; i++) {
      const generation = current[i];
      if (!generation) {
        bodies[i] = shapes[i] = undefined;
        generations[i] = serials[i] = 0;
      } else if (saved?.bodies[i] && saved.generations[i] === generation) {
        bodies[i] = saved.bodies[i];
        shapes[i] = saved.shapes[i];
        serials[i] = saved.serials[i];
        generations[i] = generation;
        roster.count++;
      } else if (bodies[i] && generations[i] === generation && serials[i] < nextSerial) {
        roster.count++;
      } else {
        roster.register(i, generation);
      }
    }
    bodies.length = shapes.length = generations.length = serials.length = current.length;
    if (saved) roster.removed = new Map(saved.removed);
    roster.forgetLayers();
  }
}
