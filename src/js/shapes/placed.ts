// Passes placed shapes to the core.
import { flag, isNumber, number, positive } from '../base/checks';
import { reject } from '../base/errors';
import type { Placeable, Placed } from '../types';
import { A, B, OUT, f64, i32, u8 } from '../wasm/core';
import { carom_placed } from '../wasm/layout';
import { refuse } from '../wasm/status';
import { bool, double, int } from '../wasm/values';
import { Body, putBody } from '../world/body';
import { Shape, adopt, beginCall, shapeArgument, callCount } from './shape';

/** Writes a carom_placed. Do this first in a call, since it may use the rest of the scratch space. */
export function putPlaced(placed: Placeable, address: number, name: string): void {
  if (typeof placed !== 'object' || !placed) readPlaced(placed, name);
  // With `instanceof`, passing two shapes takes 50% longer.
  if (placed.constructor === Body) return putBody(placed as Body, address, name);
  const { shape = placed, flipX = false } = placed as Placed;
  // Test for each key first: engines box the result of a read that gives sometimes a number, sometimes undefined.
  const x = 'x' in placed ? placed.x : 0;
  const y = 'y' in placed ? placed.y : 0;
  const angle = 'angle' in placed ? placed.angle : 0;
  const scale = 'scale' in placed ? placed.scale : 1;
  const isValid = isNumber(x) && isNumber(y) && isNumber(angle) && isNumber(scale) && scale > 0;
  if (!(isValid && shape?.constructor === Shape && typeof flipX === 'boolean')) {
    return putPlaced(readPlaced(placed, name), address, name);
  }
  const shapeAddress = (shape as Shape)._address;
  i32[(address + carom_placed.shape) >> 2] = shapeAddress;
  f64[(address + carom_placed.x) >> 3] = x;
  f64[(address + carom_placed.y) >> 3] = y;
  f64[(address + carom_placed.angle) >> 3] = angle;
  f64[(address + carom_placed.scale) >> 3] = scale;
  u8[address + carom_placed.flip_x] = flipX ? 1 : 0;
}

export function putOne(placed: Placeable, name = 'a'): void {
  beginCall();
  putPlaced(placed, A, name);
}

export function putPair(a: Placeable, b: Placeable): void {
  const ownCall = beginCall();
  putPlaced(a, A, 'a');
  putPlaced(b, B, 'b');
  // A getter called the library, and may have overwritten `a`.
  if (callCount !== ownCall) putPair(readPlaced(a, 'a'), readPlaced(b, 'b'));
}

/** All but the shape of the carom_placed at OUT. */
export function readPose(): Omit<Required<Placed>, 'shape'> {
  return {
    x: double(OUT + carom_placed.x),
    y: double(OUT + carom_placed.y),
    angle: double(OUT + carom_placed.angle),
    scale: double(OUT + carom_placed.scale),
    flipX: bool(OUT + carom_placed.flip_x),
  };
}

/** A checked, plain copy. That of a body is where it stands in the world, with its edits. */
export function readPlaced(placed: Placeable, name: string): Required<Placed> {
  if (placed instanceof Body) {
    putBody(placed, OUT, name);
    // The shape comes last, since adopting it overwrites OUT.
    const global = { ...readPose(), shape: adopt(int(OUT + carom_placed.shape), placed.shape) };
    // Check it too: its parents may have put it past the limits.
    return readPlaced(global, `global ${name}`);
  }
  if (typeof placed !== 'object' || !placed) reject(name, placed, 'a body, a shape or { shape, x, y }');
  const given: Placed = placed instanceof Shape ? { shape: placed } : placed;
  const { shape, x = 0, y = 0, angle = 0, scale = 1, flipX = false } = given;
  return {
    shape: shapeArgument(shape, `${name}.shape`),
    x: number(x, `${name}.x`),
    y: number(y, `${name}.y`),
    angle: number(angle, `${name}.angle`),
    scale: positive(scale, `${name}.scale`),
    flipX: flag(flipX, `${name}.flipX`),
  };
}

/** Like `check`, for a call that was given a placed shape. */
export function checkOne(status: number, placed: Placeable, name = 'a'): void {
  if (status) refuse(status, summary(placed, name));
}

export function checkPair(status: number, a: Placeable, b: Placeable): void {
  if (status) refuse(status, `${summary(a, 'a')} and ${summary(b, 'b')}`);
}

function summary(placed: Placeable, name: string): string {
  const { shape, x, y } = readPlaced(placed, name);
  return `${name} is the ${shape.kind} at (${x}, ${y})`;
}
