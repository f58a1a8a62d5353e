// Where a game object stands, seen from outside the containers that hold it.
import { math } from 'carom';
import type * as Phaser from 'phaser';
import type { GameObject } from './types';

export type Movable = GameObject & Phaser.GameObjects.Components.Transform;

export interface Pose {
  x: number;
  y: number;
  angle: number;
  scaleX: number;
  scaleY: number;
}

/** A container whose body is the parent of the object's, and the part of its scale which that body lacks. */
export interface Carrier {
  object: GameObject;
  stretchX: number;
  stretchY: number;
}

type Space = Pick<Movable, 'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY'>;

const LEAST_SCALE = 1e-4;

/** Things that pop up are tweened from a scale of 0, which no shape can have. */
const usable = (scale: number): number => (Math.abs(scale) < LEAST_SCALE ? LEAST_SCALE : scale);

/** The transforms from an object's own coordinates to those of its body, innermost first. */
function spacesAround(object: GameObject, carrier: Carrier | null): Space[] {
  const container = object.parentContainer;
  if (!container) return [];
  if (container !== carrier?.object) return [container, ...spacesAround(container, carrier)];
  return [{ x: 0, y: 0, rotation: 0, scaleX: carrier.stretchX, scaleY: carrier.stretchY }];
}

/** Fills `pose` with the object's, in the world or relative to its carrier's body. */
export function readPose(object: Movable, carrier: Carrier | null, pose: Pose): Pose {
  pose.x = object.x;
  pose.y = object.y;
  pose.angle = object.rotation;
  pose.scaleX = usable(object.scaleX);
  pose.scaleY = usable(object.scaleY);
  if (!object.parentContainer) return pose;
  for (const space of spacesAround(object, carrier)) {
    const [scaleX, scaleY] = [usable(space.scaleX), usable(space.scaleY)];
    const [x, y] = turned(pose.x * scaleX, pose.y * scaleY, space.rotation);
    pose.x = space.x + x;
    pose.y = space.y + y;
    pose.angle = space.rotation + Math.sign(scaleX * scaleY) * pose.angle;
    pose.scaleX *= scaleX;
    pose.scaleY *= scaleY;
  }
  return pose;
}

/** The inverse of `readPose`. With no `angle`, the object keeps its rotation. */
export function place(object: Movable, carrier: Carrier | null, x: number, y: number, angle?: number): void {
  if (object.parentContainer) {
    for (const space of spacesAround(object, carrier).reverse()) {
      const [scaleX, scaleY] = [usable(space.scaleX), usable(space.scaleY)];
      [x, y] = turned(x - space.x, y - space.y, -space.rotation);
      x /= scaleX;
      y /= scaleY;
      if (angle !== undefined) angle = Math.sign(scaleX * scaleY) * (angle - space.rotation);
    }
  }
  object.x = x;
  object.y = y;
  if (angle !== undefined && angle !== object.rotation) object.rotation = angle;
}

function turned(x: number, y: number, angle: number): [number, number] {
  const [cos, sin] = [math.cos(angle), math.sin(angle)];
  return [cos * x - sin * y, sin * x + cos * y];
}

/** `angle` in the same turn as `near`. Phaser wraps angles and Carom does not. */
export const unwrapped = (angle: number, near: number): number =>
  angle + 2 * Math.PI * Math.round((near - angle) / (2 * Math.PI));
