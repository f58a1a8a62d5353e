import { CaromError, outlines, pixels, type PixelImage, type Shape } from 'carom';
import { options, size } from '../base/checks';
import { fillRings } from './fill';
import { simplifyRings } from './simplify';

export interface TraceOptions {
  /** The least alpha that is opaque, from 0 to 255. @default 128 */
  threshold?: number;
  /** How far the outline may stray from the edges of the pixels. 0 follows every step. @default 1 */
  tolerance?: number;
}

const MAX_CORNERS = 1_000_000;

/**
 * The outline of an image's opaque pixels, with slopes in place of their steps: a polygon, or a compound if there
 * are several parts. The image's top left corner is the origin.
 */
export function trace(image: PixelImage, settings?: TraceOptions): Shape {
  const { threshold = 128, tolerance = 1 } = options(settings, 'options', ['threshold', 'tolerance']);
  size(tolerance, 'tolerance');
  const mask = pixels(image, { threshold });
  checkCorners(image, threshold);
  const rings = outlines(mask).map(({ points }) =>
    Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] })),
  );
  const shape = fillRings(simplifyRings(rings, tolerance), 'evenodd');
  if (shape) return shape;
  throw new CaromError(
    'EMPTY_SHAPE',
    `image has no pixel with an alpha of ${threshold} or more; lower the threshold`,
  );
}

/** Refuses noise before its outlines fill the memory. A corner is where a row's edges differ from the last row's. */
function checkCorners({ width, height, data }: PixelImage, threshold: number): void {
  const hadEdge = new Uint8Array(width);
  let count = 0;
  for (let y = 0, at = 3; y < height; y++) {
    for (let x = 0, before = 0; x < width; x++, at += 4) {
      const isOpaque = Number(data[at] >= threshold);
      count += hadEdge[x] ^ isOpaque ^ before;
      hadEdge[x] = isOpaque ^ before;
      before = isOpaque;
    }
    if (count > MAX_CORNERS) {
      throw new CaromError(
        'LIMIT',
        `the edges in image have more than the limit of ${MAX_CORNERS} corners; use pixels()`,
      );
    }
  }
}
