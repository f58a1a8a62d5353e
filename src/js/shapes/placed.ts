// Passes placed shapes to the core.
import { Body, putBody } from '../world/body';
import { flag, isNumber, number, positive } from '../base/checks';
import { A, B, OUT, double, f64, i32, int, u8 } from '../wasm/core';
import { reject } from '../base/errors';
import { Shape, adopt, nextTurn, shapeArgument, turn } from './shape';
import { refuse } from '../wasm/status';
import type { Placeable, Placed } from '../types';

export const PLACED_SIZE = 48;

/** Writes a carom_placed. Do this first in a call, since it may use the rest of the scratch space. */
export function putPlaced(placed: Placeable, address: number, name: string): void {
  if (typeof placed !== 'object' || !placed) readPlaced(placed, name);
  // With `instanceof`, passing two shapes takes half as long again.
  if (placed.constructor === Body) return putBody(placed as Body, address, name);
  const { shape = placed, flipX = false } = placed as Placed;
  // Where one read meets both objects with a key and objects without, engines box the number.
  const x = 'x' in placed ? placed.x : 0;
  const y = 'y' in placed ? placed.y : 0;
  const angle = 'angle' in placed ? placed.angle : 0;
  const scale = 'scale' in placed ? placed.scale : 1;
  const isSound = isNumber(x) && isNumber(y) && isNumber(angle) && isNumber(scale) && scale > 0;
  if (!(isSound && shape?.constructor === Shape && typeof flipX === 'boolean')) {
    return putPlaced(readPlaced(placed, name), address, name);
  }
  const shapeAddress = (shape as Shape)._address;
  const at = address >> 3;
  i32[2 * at] = shapeAddress;
  f64[at + 1] = x;
  f64[at + 2] = y;
  f64[at + 3] = angle;
  f64[at + 4] = scale;
  u8[address + 40] = flipX ? 1 : 0;
}

export function putOne(placed: Placeable, name = 'a'): void {
  nextTurn();
  putPlaced(placed, A, name);
}

export function putPair(a: Placeable, b: Placeable): void {
  const ownTurn = nextTurn();
  putPlaced(a, A, 'a');
  putPlaced(b, B, 'b');
  // A getter called the library, and may have overwritten `a`.
  if (turn !== ownTurn) putPair(readPlaced(a, 'a'), readPlaced(b, 'b'));
}

/** A checked, plain copy. That of a body is where it stands in the world, with its edits. */
export function readPlaced(placed: Placeable, name: string): Required<Placed> {
  if (placed instanceof Body) {
    putBody(placed, OUT, name);
    const [x, y, angle, scale] = [8, 16, 24, 32].map((offset) => double(OUT + offset));
    const flipX = u8[OUT + 40] > 0;
    // Its parents may have put it past the limits.
    return readPlaced({ shape: adopt(int(OUT), placed.shape), x, y, angle, scale, flipX }, `global ${name}`);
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
