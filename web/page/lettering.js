// SDL has no fonts, so the browser sets each line of text, as a mask for the stage to ink.

/** @typedef {{ coverage: Uint8Array, width: number, height: number, margin: number }} Mask */

const MAX_WIDTH = 2048;
const MAX_KEPT_PIXELS = 4e6;

/** @type {Map<string, Mask>} */
const masks = new Map();
let keptPixels = 0;
const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** @param {CanvasRenderingContext2D} context @param {string} text @param {string} font @param {number} size */
function setLine(context, text, font, size) {
  context.font = font;
  const margin = Math.ceil(size / 8);
  const width = Math.min(Math.ceil(context.measureText(text).width) + 2 * margin, MAX_WIDTH);
  const height = 2 * Math.ceil(size * 0.75);
  Object.assign(context.canvas, { width, height });
  context.font = font;
  context.fillText(text, margin, Math.round(height / 2 + size * 0.35));
  const { data } = context.getImageData(0, 0, width, height);
  const coverage = new Uint8Array(width * height);
  for (let i = 0; i < coverage.length; i++) coverage[i] = data[4 * i + 3];
  return { coverage, width, height, margin };
}

/** @param {string} text @param {number} size in device pixels @param {boolean} bold @param {string} family */
export function maskOf(text, size, bold, family) {
  const font = `${bold ? 600 : 400} ${size}px ${family}`;
  const key = `${font}\n${text}`;
  let mask = masks.get(key);
  if (!mask && context) {
    if (keptPixels > MAX_KEPT_PIXELS) {
      masks.clear();
      keptPixels = 0;
    }
    mask = setLine(context, text, font, size);
    masks.set(key, mask);
    keptPixels += mask.coverage.length;
  }
  return mask;
}
