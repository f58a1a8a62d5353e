// Saves and restores a world, and decides which Body objects stand for the bodies that come back.
import { reject, show } from '../base/errors';
import { putBytes, takeBytes } from '../wasm/buffer';
import { OUT, core, i32 } from '../wasm/core';
import { check } from '../wasm/status';
import { listCount, listItems } from '../wasm/values';
import type { Body } from '../world/body';
import type { Roster, Slots } from '../world/roster';

interface Saved extends Slots {
  _departed: Map<number, Body>;
}

const RECENT_SAVES = 256;

export function snapshotBytes(value: unknown): Uint8Array {
  const type = Object.prototype.toString.call(value);
  const isBuffer = type === '[object ArrayBuffer]';
  if (!isBuffer && type !== '[object Uint8Array]') reject('bytes', value, 'a Uint8Array from save()');
  // One that was transferred away is empty, and throws when it is read.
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
  /** The objects that were in the world, by the very array that was returned. */
  readonly #saved = new WeakMap<Uint8Array, Saved>();
  /** How many bodies had been made at each recent save, so that a copy too can tell which came later. */
  readonly #bornBefore = new Map<string, number>();

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  _save(light: boolean): Uint8Array<ArrayBuffer> {
    const roster = this.#roster;
    check(core.carom_world_save(roster._world, +light, OUT));
    const bytes = takeBytes();
    this.#saved.set(bytes, {
      _bodies: roster._bodies.slice(),
      _generations: roster._generations.slice(),
      _births: roster._births.slice(),
      _shapes: roster._shapes.slice(),
      _departed: new Map(roster._departed),
    });
    const recent = this.#bornBefore;
    const checksum = checksumOf(bytes);
    recent.delete(checksum);
    recent.set(checksum, roster._born);
    if (recent.size > RECENT_SAVES) recent.delete(recent.keys().next().value as string);
    return bytes;
  }

  _restore(bytes: Uint8Array): void {
    checkSnapshot(core.carom_world_restore(this.#roster._world, putBytes(bytes), bytes.length), bytes);
    this._matchBodies(this.#saved.get(bytes), this.#bornBefore.get(checksumOf(bytes)));
  }

  _matchBodies(saved?: Saved, bornBefore = Infinity): void {
    const roster = this.#roster;
    const { _bodies: bodies, _generations: generations, _births: births, _shapes: shapes } = roster;
    check(core.carom_js_generations(roster._world, OUT));
    const table = listItems() >> 2;
    const slots = listCount();
    roster._count = 0;
    for (let i = 0; i < slots; i++) {
      const generation = i32[table + i];
      if (!generation) {
        bodies[i] = shapes[i] = undefined;
        generations[i] = births[i] = 0;
      } else if (saved?._bodies[i] && saved._generations[i] === generation) {
        bodies[i] = saved._bodies[i];
        shapes[i] = saved._shapes[i];
        births[i] = saved._births[i];
        generations[i] = generation;
        roster._count++;
      } else if (bodies[i] && generations[i] === generation && births[i] < bornBefore) {
        roster._count++;
      } else {
        roster._enrol(i, generation);
      }
    }
    bodies.length = shapes.length = generations.length = births.length = slots;
    if (saved) roster._departed = new Map(saved._departed);
    roster._forgetLayers();
  }
}
