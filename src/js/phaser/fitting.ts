// Gives a body the shape, scale and mirroring with which its game object is drawn.
import { type Body, Shape, box, capsule, circle, compound, rect } from 'carom';
import type * as Phaser from 'phaser';
import { reject } from '../base/errors';
import { stretch } from '../outlines/stretch';
import type { Pose } from './pose';
import type { FittedShape, GameObject } from './types';

/** Containers and geometric shapes lack some of these, and Graphics all of them. */
type Drawn = Partial<
  Pick<
    Phaser.GameObjects.Sprite,
    'width' | 'height' | 'displayOriginX' | 'displayOriginY' | 'flipX' | 'flipY' | 'frame'
  >
>;

/** A shape, one to be fitted to the frame, or a function that makes the tile map of a layer as it is now. */
export type Source = Shape | FittedShape | (() => Shape);

export const FITTED = {
  box,
  capsule,
  circle: (width: number, height: number) => circle(Math.min(width, height) / 2),
};

export function sourceOf(object: GameObject, shape: Shape | FittedShape = 'box'): Source {
  if (shape instanceof Shape) return shape;
  const { width, height } = object as Drawn;
  if (!width && !height)
    reject(`the width of this ${object.type}`, width, 'more than 0: call setSize first, or give a shape');
  return shape;
}

export class Fitting {
  shape!: Shape;
  scale = 1;
  flipX = false;
  /** What a body's `scale` and `flipX` cannot express, and is built into the shape instead. */
  stretchX = 1;
  stretchY = 1;
  readonly #object: Drawn;
  #source: Source;
  #isStale = true;
  #width = 0;
  #height = 0;
  #x = 0;
  #y = 0;
  /** The sources of shapes that the game has replaced, in case it puts one back. */
  #replaced?: WeakMap<Shape, Source>;

  constructor(object: GameObject, source: Source) {
    this.#object = object as Drawn;
    this.#source = source;
  }

  /** Has the next `update` make the shape again. */
  invalidate(): void {
    this.#isStale = true;
  }

  /** Works out `shape`, `scale` and `flipX`, and gives the body those that have changed. */
  update(pose: Pose, body?: Body): void {
    if (body && typeof this.#source !== 'function') this.#adopt(body.shape);
    const { scale, flipX } = this;
    this.#measure(pose);
    if (this.#isStale) this.shape = this.#build();
    if (body && this.#isStale) body.shape = this.shape;
    if (body && scale !== this.scale) body.scale = this.scale;
    if (body && flipX !== this.flipX) body.flipX = this.flipX;
    this.#isStale = false;
  }

  /** A shape that the game gave to the body is scaled and flipped from now on, as one in the options is. */
  #adopt(shape: Shape): void {
    if (shape === this.shape) return;
    (this.#replaced ??= new WeakMap()).set(this.shape, this.#source);
    this.#source = this.#replaced.get(shape) ?? shape;
    this.#isStale = true;
  }

  #measure({ scaleX, scaleY }: Pose): void {
    const object = this.#object;
    const isFitted = typeof this.#source === 'string';
    const { width = 0, height = 0, displayOriginX = 0, displayOriginY = 0 } = object;
    const centerX = width / 2 - displayOriginX;
    const centerY = height / 2 - displayOriginY;
    // Phaser flips a picture about its centre, which leaves a fitted shape as it is, or else about the frame's pivot.
    const hasPivot = object.frame?.customPivot;
    const canFlip = isFitted ? hasPivot : typeof this.#source !== 'function';
    let x = isFitted ? centerX : 0;
    let y = isFitted ? centerY : 0;
    if (canFlip && object.flipX) {
      scaleX = -scaleX;
      if (!hasPivot) x -= 2 * centerX;
    }
    if (canFlip && object.flipY) {
      scaleY = -scaleY;
      if (!hasPivot) y -= 2 * centerY;
    }

    this.flipX = scaleX < 0;
    this.scale = Math.abs(scaleX) === Math.abs(scaleY) ? Math.abs(scaleX) : 1;
    const stretchX = Math.abs(scaleX) / this.scale;
    const stretchY = scaleY / this.scale;
    this.#isStale ||=
      x !== this.#x ||
      y !== this.#y ||
      stretchX !== this.stretchX ||
      stretchY !== this.stretchY ||
      (isFitted && (width !== this.#width || height !== this.#height));
    this.#x = x;
    this.#y = y;
    this.#width = width;
    this.#height = height;
    this.stretchX = stretchX;
    this.stretchY = stretchY;
  }

  #build(): Shape {
    const shape = this.#unscaled();
    return this.stretchX === 1 && this.stretchY === 1 ? shape : stretch(shape, this.stretchX, this.stretchY);
  }

  #unscaled(): Shape {
    const [source, x, y, width, height] = [this.#source, this.#x, this.#y, this.#width, this.#height];
    if (typeof source === 'function') return source();
    if (source === 'box' && (x || y)) return rect(x - width / 2, y - height / 2, width, height);
    const shape = source instanceof Shape ? source : FITTED[source](width, height);
    return x || y ? compound([{ shape, x, y }]) : shape;
  }
}
