// Paints a picture on the stage. It may be a stranger's, so no number in it is relied on.
import {
  COLOUR_NAMES,
  DISCS,
  FILL,
  HEADER,
  MAX_TEXT,
  RING,
  SQUARES,
  STROKE,
  TEXT,
} from '../runtime/picture.js';
import { SIZE } from '../runtime/scene.js';
import { maskOf } from './lettering.js';

const MAX_LINES = 500;
const MAX_LETTERED_PIXELS = 4e6;
const MAX_TEXT_SIZE = 200;

/** The colours and fonts that the style sheet has in force. */
export function readTheme() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name */
  const colourOf = (name) => parseInt(style.getPropertyValue(`--${name}`).trim().slice(1), 16);
  return {
    colours: COLOUR_NAMES.map(colourOf),
    paper: colourOf('paper'),
    rule: colourOf('rule'),
    sans: style.getPropertyValue('--sans'),
    mono: style.getPropertyValue('--mono'),
  };
}

/** @param {StageModule} stage @param {Uint8Array} bytes @param {(address: number) => void} use */
function withCopy(stage, bytes, use) {
  const address = stage._malloc(bytes.length + 1);
  if (address === 0) throw new Error('There is not enough memory to draw the scene.');
  stage.HEAPU8.set(bytes, address);
  use(address);
  stage._free(address);
}

/**
 * Returns how many pixels that took.
 * @param {StageModule} stage
 * @param {Float32Array} record
 * @param {ReturnType<typeof readTheme>} theme
 * @param {number} scale
 */
function paintText(stage, record, theme, scale) {
  const [x, y, size, anchor, bold, mono, ...units] = record.subarray(0, 6 + MAX_TEXT);
  if (!(size >= 1 && size <= MAX_TEXT_SIZE)) return 0;
  const mask = maskOf(String.fromCharCode(...units), size * scale, bold > 0, mono ? theme.mono : theme.sans);
  if (!mask) return 0;
  const { coverage, width, height, margin } = mask;
  const left = Math.round(x * scale - margin - anchor * (width - 2 * margin));
  const top = Math.round(y * scale - height / 2);
  if (Math.abs(left) + Math.abs(top) < 1e5) {
    withCopy(stage, coverage, (address) => stage._raster_mask(address, left, top, width, height));
  }
  return coverage.length;
}

/**
 * Returns false if the picture was too much work, and part of it is missing.
 * @param {StageModule} stage
 * @param {Float32Array} picture
 * @param {ReturnType<typeof readTheme>} theme
 * @param {number} size of the canvas, in device pixels
 */
export function paint(stage, picture, theme, size) {
  let lines = 0;
  let letteredPixels = 0;
  const mayLetter = () => lines <= MAX_LINES && letteredPixels <= MAX_LETTERED_PIXELS;
  stage._raster_begin(theme.paper, theme.rule);

  withCopy(stage, new Uint8Array(picture.buffer, picture.byteOffset, picture.byteLength), (base) => {
    for (let at = 0; at + HEADER <= picture.length;) {
      const [kind, length, colour] = [picture[at], picture[at + 1], picture[at + 2]];
      const rest = at + HEADER;
      if (!Number.isInteger(length) || length < 0 || rest + length > picture.length) break;
      stage._raster_ink(colour < 0 ? (theme.colours[-1 - colour] ?? 0) : colour, picture[at + 3]);
      const address = base + 4 * rest;

      if (kind === FILL) stage._raster_fill(address, length);
      else if (kind === STROKE)
        stage._raster_stroke(address + 8, length - 2, picture[rest], picture[rest + 1]);
      else if (kind === DISCS) stage._raster_discs(address, length);
      else if (kind === SQUARES) stage._raster_squares(address, length);
      else if (kind === RING)
        stage._raster_ring(picture[rest], picture[rest + 1], picture[rest + 2], picture[rest + 3]);
      else if (kind === TEXT && ++lines && mayLetter()) {
        letteredPixels += paintText(stage, picture.subarray(rest, rest + length), theme, size / SIZE);
      }
      at = rest + length;
    }
  });

  stage._stage_present();
  return Boolean(stage._raster_complete()) && mayLetter();
}
