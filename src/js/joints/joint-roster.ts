// Maps a world's joint handles to Joint objects. The core removes joints by itself, with their bodies and when they
// break, so it is asked whether one is still there.
import { core } from '../wasm/core';
import { sizeof } from '../wasm/layout';
import { highInt, int, readList } from '../wasm/values';
import type { Roster } from '../world/roster';
import { Joint } from './joint';

export interface JointSlot {
  joint: Joint;
  generation: number;
  /** As for bodies, it is not reused after a restore. */
  serial: number;
}

export class JointRoster {
  readonly #roster: Roster;
  /** By index. An entry stays until its index is used again. */
  #slots: (JointSlot | undefined)[] = [];

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  has(joint: Joint): boolean {
    const slot = this.#slots[joint.index];
    return (
      slot?.joint === joint && !this.#roster.isDisposed && slot.generation === this.#generationAt(joint.index)
    );
  }

  #generationAt(index: number): number {
    return core.carom_js_joint_generation(this.#roster.world, index);
  }

  /** Makes the object for the handle at `address`. */
  register(address: number): Joint {
    return this.#make(int(address), highInt(address));
  }

  #make(index: number, generation: number): Joint {
    const joint = new Joint(this.#roster, index);
    this.#slots[index] = { joint, generation, serial: this.#roster.nextSerial++ };
    return joint;
  }

  #find(index: number, generation: number): Joint {
    const slot = this.#slots[index];
    return slot?.generation === generation ? slot.joint : this.#make(index, generation);
  }

  /** The object for the handle at `address`, also if that joint has just broken. */
  jointOf(address: number): Joint {
    return this.#find(int(address), highInt(address));
  }

  at(index: number): Joint | null {
    const generation = this.#generationAt(index);
    return generation ? this.#find(index, generation) : null;
  }

  /** Reads the carom_joint_list at OUT. */
  readList(): Joint[] {
    return readList(sizeof.carom_joint, (at) => this.jointOf(at));
  }

  /** The entries of the joints that are in the world. */
  living(): (JointSlot | undefined)[] {
    return this.#slots.map((slot) => (slot && this.has(slot.joint) ? slot : undefined));
  }

  /** After a restore: takes those of `slots` that were made before `nextSerial`. */
  adopt(slots: (JointSlot | undefined)[], nextSerial = Infinity): void {
    this.#slots = slots.map((slot, index) =>
      slot && slot.serial < nextSerial && slot.generation === this.#generationAt(index) ? slot : undefined,
    );
  }
}
