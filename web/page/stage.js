// The page's side of src/stage: SDL owns the canvas, and reports keys, pointer, touch and gamepad.
/** @import { Controls } from '../runtime/controls.js' */
import { KEY_NAME } from '../runtime/describe.js';
import { SIZE } from '../runtime/scene.js';
import { manageFocus } from './focus.js';
import { paint, readTheme } from './painter.js';
import { loadPart } from './parts.js';

export const ARROWS = ['left', 'right', 'up', 'down'];

/** Beyond this many pixels a side, sharper is not worth slower. */
const SHARPEST = 1200;
/** The radius of a fingertip, in CSS pixels. */
const FINGER = 24;
/** @type {Record<string, string>} */
const KEY_ALIASES = {
  Return: 'enter',
  'Keypad Enter': 'enter',
  'Left Shift': 'shift',
  'Right Shift': 'shift',
};

/** @param {HTMLCanvasElement} canvas @param {Controls} controls */
export async function openStage(canvas, controls) {
  let size = SIZE;
  let cssSize = SIZE;
  let theme = readTheme();
  /** @type {Float32Array} */
  let shown = new Float32Array();

  /** @param {number} css */
  const toScene = (css) => Math.round((100 * css * SIZE) / cssSize) / 100;
  /** SDL rounds whole CSS pixels down to whole device pixels, which can be undone. @param {number} device */
  const fromDevice = (device) => toScene(Math.ceil((device * cssSize) / size - 1e-6) + 0);

  const { title } = document;
  const createStage = await loadPart('stage');
  const stage = await createStage({
    canvas,
    /** @param {string} label @param {number} position @param {boolean} down */
    onKey(label, position, down) {
      const key = KEY_ALIASES[label] ?? label.toLowerCase();
      // A release goes by position: when SDL lets go of all keys, it gives them their QWERTY labels.
      if (!down) controls.releaseAll(`key ${position}`);
      else if (KEY_NAME.test(key)) controls.setKey(key, true, `key ${position}`);
    },
    /** @param {number} x @param {number} y */
    onMouse: (x, y) => controls.point(fromDevice(x), fromDevice(y)),
    /** @param {number} x @param {number} y */
    onFinger: (x, y) =>
      controls.point(toScene(Math.round(x * cssSize)), toScene(Math.round(y * cssSize)), toScene(FINGER)),
    /** @param {boolean} down */
    onButton: (down) => controls.setKey('pointer', down),
  });
  if (!stage._stage_open()) throw new Error('SDL could not open the canvas.');
  document.title = title;
  stage._stage_listen();

  addEventListener('mouseup', () => controls.setKey('pointer', Boolean(stage._stage_mouse_is_down())));
  // SDL hears the mouse only on the canvas, and keeps it within. These run after its own listeners.
  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  canvas.addEventListener('mousemove', ({ offsetX: x, offsetY: y }) => {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= cssSize) controls.point(toScene(x), toScene(y));
  });
  canvas.addEventListener('mouseleave', () => controls.leave());
  manageFocus(canvas, () => {
    stage._stage_release_keys();
    controls.dropTaps();
  });

  const repaint = () => paint(stage, shown, theme, size);

  function fit() {
    cssSize = canvas.getBoundingClientRect().width || SIZE;
    size = Math.max(Math.min(Math.round(cssSize * devicePixelRatio), SHARPEST), Math.ceil(cssSize));
    if (!stage._stage_resize(size)) throw new Error('There is not enough memory for the canvas.');
    repaint();
  }

  function followDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDensity, {
      once: true,
    });
    fit();
  }

  followDensity();
  new ResizeObserver(fit).observe(canvas);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
    theme = readTheme();
    repaint();
  });

  return {
    /** Returns false if the picture was too much to draw in full. @param {Float32Array} picture */
    show(picture) {
      shown = picture;
      return repaint();
    },
    /** @param {string[]} actions the keys that the face buttons stand for */
    pollGamepad(actions) {
      const bits = stage._stage_gamepad();
      if (bits === 0) controls.releaseAll('gamepad');
      else
        [...ARROWS, ...actions].forEach((key, bit) =>
          controls.setKey(key, Boolean(bits & (1 << bit)), 'gamepad'),
        );
    },
  };
}
