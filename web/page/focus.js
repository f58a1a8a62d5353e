// Decides which keys reach the scene, and which stay with the page.

const GAME_KEY = /^(Key.|Digit.|Arrow.+|Space|(Numpad)?Enter|Shift.+)$/;
const HANDS_KEYS_BACK = '.transport button, .share *, .chip input, #params input:not([type=number])';

/** @param {KeyboardEvent} event */
const isForGame = (event) => GAME_KEY.test(event.code) && !event.ctrlKey && !event.metaKey && !event.altKey;

/** @param {HTMLCanvasElement} canvas @param {() => void} releaseKeys */
export function manageFocus(canvas, releaseKeys) {
  const focus = () => canvas.focus({ preventScroll: true });
  /** @type {EventTarget | null} */
  let lastPressed = null;
  // SDL cancels presses on the canvas, and with them the browser's own change of focus.
  canvas.addEventListener('pointerdown', focus);
  // Otherwise the arrows would go on working the control that was clicked. Keyboard users keep their place.
  addEventListener('click', ({ detail, target }) => {
    if (detail > 0 && target instanceof Element && target.closest(HANDS_KEYS_BACK)) focus();
  });
  addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target === lastPressed) focus();
  });
  addEventListener('pointerdown', ({ target }) => (lastPressed = target));
  addEventListener('keydown', () => (lastPressed = null));
  canvas.addEventListener('blur', releaseKeys);
  addEventListener('blur', releaseKeys);
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    // SDL would swallow Tab and every shortcut. Under Command, macOS never reports a key's release.
    if (event.target === canvas && !isForGame(event)) event.stopPropagation();
    if (event.target === canvas && event.metaKey) releaseKeys();
    // The arrows and Space would scroll the page. SDL 2.32 cancels only the keys that it queues, which is none.
    if (event.target === canvas && isForGame(event)) event.preventDefault();
    if (event.target === document.body && event.type === 'keydown' && isForGame(event)) {
      event.preventDefault();
      focus();
      canvas.dispatchEvent(new KeyboardEvent('keydown', event));
    }
  };
  addEventListener('keydown', route, { capture: true });
  addEventListener('keypress', route, { capture: true });
}
