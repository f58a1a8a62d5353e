/** @import { Body, Placeable, Placed, World } from 'carom' */
/** @import { Camera, Colour, DotStyle, Paint, Pen, Points, Style, TextStyle } from './types.js' */
/** @import { Outline } from './seams.js' */
import { Shape, bounds, outlines } from 'carom';
import { drawAxes } from './axes.js';
import { DISCS, FILL, MAX_TEXT, PictureWriter, RING, SQUARES, STROKE, TEXT } from './picture.js';
import { SIZE } from './scene.js';
import { withoutSeams } from './seams.js';

const WASH = 0.16;
const LINE_WIDTH = 1.5;
const CURVE_TOLERANCE = 0.08;
/** Unbounded shapes are cut this far outside the canvas, so that the cut never shows. */
const MARGIN = 16;
const ANCHORS = { left: 0, centre: 0.5, right: 1 };

/** @param {Style} style @returns {Paint} */
const paintOf = (style) =>
  typeof style === 'string' ? { stroke: style, fill: style, fillAlpha: WASH } : style;

/** @param {Placeable} given @returns {Placed} */
export const toPlaced = (given) => (given instanceof Shape ? { shape: given } : given);

/** @param {Points} points */
const flatten = (points) =>
  Array.from(/** @type {ArrayLike<number | { x: number, y: number }>} */ (points)).flatMap((point) =>
    typeof point === 'number' ? point : [point.x, point.y],
  );

/** @param {Body} body @returns {Style} */
const usualStyle = (body) => (body.sensor ? 'amber' : body.dynamic || body.platformer ? 'blue' : 'grey');

/** Turns a scene's drawing calls into a picture. @implements {Pen} */
export class PicturePen {
  #writer = new PictureWriter();
  #zoom = 1;
  #left = 0;
  #top = 0;
  /** For the overlays: the last camera, and what `shape` was given. @type {Camera | undefined} */
  lastCamera;
  /** @type {Placed[]} */
  shapes = [];

  finish() {
    return this.#writer.finish();
  }

  /** The part of the world that the camera shows, with a margin. */
  get view() {
    const [near, far] = [-MARGIN / this.#zoom, (SIZE + MARGIN) / this.#zoom];
    return {
      left: this.#left + near,
      top: this.#top + near,
      right: this.#left + far,
      bottom: this.#top + far,
    };
  }

  /** @param {Camera} [camera] */
  camera(camera) {
    const { x, y, zoom = 1 } = camera ?? { x: SIZE / 2, y: SIZE / 2 };
    this.lastCamera = camera ?? this.lastCamera;
    this.#zoom = zoom;
    this.#left = x - SIZE / 2 / zoom;
    this.#top = y - SIZE / 2 / zoom;
  }

  axes() {
    drawAxes(this);
  }

  /** @param {Colour} colour */
  background(colour) {
    this.#writer.begin(SQUARES, colour, 1);
    this.#writer.pair(SIZE / 2, SIZE / 2);
    this.#writer.add(SIZE);
  }

  /** @param {Placeable} given @param {Style} style */
  shape(given, style = 'grey') {
    const placed = toPlaced(given);
    const { left, top, right, bottom } = bounds(placed);
    const within = this.view;
    if (right < within.left || left > within.right || bottom < within.top || top > within.bottom) return;
    this.shapes.push(placed);
    if (placed.shape.kind === 'circle') {
      this.circle((left + right) / 2, (top + bottom) / 2, (right - left) / 2, style);
    } else {
      const tolerance = CURVE_TOLERANCE / this.#zoom;
      const list = outlines(placed, { tolerance, within });
      const paint = paintOf(style);
      const hasSeams = paint.stroke && list.length > 1 && placed.shape.kind !== 'pixels';
      this.#outlines(list, paint, hasSeams ? withoutSeams(list, tolerance) : list);
    }
  }

  /** @param {World} world @param {(body: Body) => Style | null} styleOf */
  world(world, styleOf = usualStyle) {
    for (const body of world.bodies) {
      const style = styleOf(body);
      if (style) this.shape(body, style);
    }
  }

  /** @param {number} x @param {number} y @param {number} radius @param {Style} style */
  circle(x, y, radius, style = 'grey') {
    const { fill, stroke, width = LINE_WIDTH, dash, alpha = 1, fillAlpha = 1 } = paintOf(style);
    if (fill) {
      this.#writer.begin(DISCS, fill, alpha * fillAlpha);
      this.#dot(x, y, radius);
    }
    if (stroke && dash) {
      const turns = Array.from({ length: 96 }, (_, i) => (i * Math.PI) / 48);
      const points = turns.flatMap((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]);
      this.polygon(points, { stroke, width, dash, alpha });
    } else if (stroke) {
      this.#writer.begin(RING, stroke, alpha);
      this.#dot(x, y, radius);
      this.#writer.add(width);
    }
  }

  /** @param {number} left @param {number} top @param {number} width @param {number} height @param {Style} [style] */
  rect(left, top, width, height, style) {
    this.polygon([left, top, left + width, top, left + width, top + height, left, top + height], style);
  }

  /** @param {Points} points @param {Style} style */
  polygon(points, style = 'grey') {
    this.#outlines([{ points: flatten(points), closed: true }], paintOf(style));
  }

  /** @param {Points} points @param {Style} style */
  path(points, style = 'ink') {
    this.#outlines([{ points: flatten(points), closed: false }], paintOf(style));
  }

  /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @param {Style} [style] */
  line(x1, y1, x2, y2, style) {
    this.path([x1, y1, x2, y2], style);
  }

  /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @param {Style} style */
  arrow(x1, y1, x2, y2, style = 'ink') {
    const length = Math.hypot(x2 - x1, y2 - y1);
    if (length === 0) return;
    const { fill, stroke = fill ?? 'ink', width = LINE_WIDTH, alpha = 1, dash = 0 } = paintOf(style);
    const head = Math.min((4 + 2 * width) / this.#zoom / length, 1);
    const [dx, dy] = [(x2 - x1) * head, (y2 - y1) * head];
    const [x, y] = [x2 - dx, y2 - dy];
    this.line(x1, y1, x, y, { stroke, width, alpha, dash });
    this.polygon([x2, y2, x - dy / 2, y + dx / 2, x + dy / 2, y - dx / 2], { fill: stroke, alpha });
  }

  /** @param {number} x @param {number} y @param {Colour} colour */
  handle(x, y, colour = 'blue') {
    this.circle(x, y, 14 / this.#zoom, { fill: colour, alpha: WASH });
    this.circle(x, y, 6.5 / this.#zoom, { fill: 'paper', stroke: colour, width: 2 });
  }

  /** @param {string} text @param {number} x @param {number} y @param {Colour | TextStyle} style */
  text(text, x, y, style = {}) {
    /** @type {TextStyle} */
    const options = typeof style === 'string' ? { colour: style } : style;
    const { colour = 'ink', size = 13, align = 'left', bold = false, mono = false, alpha = 1 } = options;
    if (!(align in ANCHORS)) throw new Error(`align must be left, centre or right, not “${align}”.`);
    this.#writer.begin(TEXT, colour, alpha);
    this.#point(x, y);
    this.#writer.pair(size, ANCHORS[align]);
    this.#writer.pair(Number(bold), Number(mono));
    for (const unit of String(text).slice(0, MAX_TEXT).split('')) this.#writer.add(unit.charCodeAt(0));
  }

  /** @param {ArrayLike<number>} xy @param {DotStyle} style */
  dots(xy, { radius, square, colours, colourOf, alpha = 1 }) {
    colours.forEach((colour, place) => {
      this.#writer.begin(square ? SQUARES : DISCS, colour, alpha);
      for (let i = 0; 2 * i < xy.length; i++) {
        if ((colourOf?.[i] ?? 0) !== place) continue;
        this.#dot(
          xy[2 * i] ?? NaN,
          xy[2 * i + 1] ?? NaN,
          typeof radius === 'number' ? radius : (radius[i] ?? 0),
        );
      }
    });
  }

  /** @param {number} x @param {number} y */
  #point(x, y) {
    this.#writer.pair((x - this.#left) * this.#zoom, (y - this.#top) * this.#zoom);
  }

  /** @param {number} x @param {number} y @param {number} radius */
  #dot(x, y, radius) {
    this.#point(x, y);
    this.#writer.add(radius * this.#zoom);
  }

  /** @param {Outline} outline */
  #trace({ points, closed }) {
    for (let i = 0; i < points.length; i += 2) this.#point(points[i] ?? NaN, points[i + 1] ?? NaN);
    if (closed) this.#point(points[0] ?? NaN, points[1] ?? NaN);
    this.#writer.pair(NaN, NaN);
  }

  /** @param {readonly Outline[]} list @param {Paint} paint @param {readonly Outline[]} border what to stroke */
  #outlines(list, { fill, stroke, width = LINE_WIDTH, dash = 0, alpha = 1, fillAlpha = 1 }, border = list) {
    if (fill) {
      this.#writer.begin(FILL, fill, alpha * fillAlpha);
      for (const outline of list) if (outline.closed) this.#trace(outline);
    }
    // What has no inside shows as a line or a spot, even when only a fill was asked for.
    const colour = stroke ?? fill;
    if (!colour) return;
    this.#writer.begin(STROKE, colour, alpha);
    this.#writer.pair(width, dash);
    for (const outline of border) if (stroke || !outline.closed) this.#trace(outline);
    for (const { points } of list) {
      if (points.length !== 2) continue;
      this.circle(points[0] ?? NaN, points[1] ?? NaN, (2 * width) / this.#zoom, { fill: colour, alpha });
    }
  }
}
