/** @import { Sample } from './controls.js' */
/** @import { Value } from './types.js' */
import { AT_REST } from './controls.js';

/**
 * Something that happened when a run had done that many frames. Input lasts until the next input;
 * 'point' is what the pointer did during a pause.
 * @typedef {[frame: number, kind: 'input', held: string[], pressed: string[], pointer: number[]]
 *   | [frame: number, kind: 'point', held: string[], pressed: string[], pointer: number[]]
 *   | [frame: number, kind: 'param', name: string, value: Value]
 *   | [frame: number, kind: 'command', text: string]} Moment
 */

/** Whether a run that stops at `frame` has used `moment`. Input belongs to the frame that follows it.
 * @param {Moment} moment @param {number} frame */
export const isDue = (moment, frame) => moment[0] < frame || (moment[0] === frame && moment[1] !== 'input');

/** @param {readonly unknown[]} a @param {readonly unknown[]} b */
const areSame = (a, b) => a.length === b.length && a.every((item, i) => item === b[i]);

/** Everything from outside that a run depends on, which is enough to make the same run again. */
export class Recording {
  /** @param {number} frames @param {Moment[]} moments in order */
  constructor(frames = 0, moments = []) {
    this.frames = frames;
    this.moments = moments;
  }

  get hasCommands() {
    return this.moments.some((moment) => moment[1] === 'command');
  }

  /** How many moments a run that stops at `frame` has used. @param {number} frame */
  countDue(frame) {
    return this.moments.findLastIndex((moment) => isDue(moment, frame)) + 1;
  }

  /** A copy that ends at `frame`. @param {number} frame */
  until(frame) {
    return new Recording(frame, this.moments.slice(0, this.countDue(frame)));
  }

  /** Adds a frame with this input. @param {Sample} sample */
  extend({ held, pressed, pointer }) {
    const last = this.moments.findLast((moment) => moment[1] === 'input');
    const [wasHeld, wasAt] = last ? [last[2], last[4]] : [AT_REST.held, AT_REST.pointer];
    // The mouse leaves the canvas to choose a scene or to reset one. The new run would aim at where it left.
    const hasLeft = pointer[4] === 1 && !held.includes('pointer');
    if (hasLeft && wasAt.length === 0) pointer = wasAt;
    if (pressed.length > 0 || !areSame(held, wasHeld) || !areSame(pointer, wasAt)) {
      this.moments.push([this.frames, 'input', held, pressed, pointer]);
    }
    this.frames++;
  }

  /** Adds anything but input, after any others of its frame. @param {Moment} moment */
  insert(moment) {
    this.moments.splice(this.countDue(moment[0]), 0, moment);
  }
}
