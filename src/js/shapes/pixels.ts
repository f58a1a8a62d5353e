import { between, list, object, options, whole } from '../base/checks';
import { reject } from '../base/errors';
import { putBytes } from '../wasm/buffer';
import { OUT, core } from '../wasm/core';
import { checkGridSize } from './grid-size';
import { Shape } from './shape';

/** An `ImageData`, or anything like it. */
export interface PixelImage {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  data: ArrayLike<number>;
}

export interface PixelsOptions {
  /** The least alpha that is opaque, from 0 to 255. @default 128 */
  threshold?: number;
}

/** A mask in which each opaque pixel is a unit square. The image's top left corner is the origin. */
export function pixels(image: PixelImage, settings?: PixelsOptions): Shape {
  const { width, height, data } = object(image, 'image');
  checkGridSize(whole(width, 'width', 1), whole(height, 'height', 1), 'width', 'height');
  const length = 4 * width * height;
  if (list(data, 'data').length !== length) reject('data', data, `of length ${length}, four for each pixel`);
  const { threshold = 128 } = options(settings, 'options', ['threshold']);
  between(threshold, 'threshold', 0, 255);

  const stride = (width + 7) >> 3;
  const bits = new Uint8Array(stride * height);
  for (let y = 0, at = 3; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const alpha = data[at];
      if (typeof alpha !== 'number' || !(alpha >= 0 && alpha <= 255)) between(alpha, `data[${at}]`, 0, 255);
      if (alpha >= threshold) bits[y * stride + (x >> 3)] |= 1 << (x & 7);
    }
  }
  return new Shape(() => core.carom_make_pixels(putBytes(bits), width, height, OUT));
}
