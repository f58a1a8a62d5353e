// Decides which keys reach the scene, and which stay with the page.

const GAME_KEY = /^(Key.|Digit.|Arrow.+|Space|(Numpad)?Enter|Shift.+)$/;
const FIELD = 'input:is([type=number], [type=text])';
const NEEDS_KEYS = `${FIELD}, select, #command, [contenteditable]`;

/** A letter may be anywhere: AZERTY has M where QWERTY has the semicolon. @param {KeyboardEvent} event */
const isForGame = ({ code, key, ctrlKey, metaKey, altKey }) =>
  (GAME_KEY.test(code) || /^[a-z]$/i.test(key)) && !ctrlKey && !metaKey && !altKey;

export const isTyping = () => Boolean(document.activeElement?.matches(NEEDS_KEYS));

/** @param {HTMLCanvasElement} canvas @param {() => void} releaseKeys */
export function manageFocus(canvas, releaseKeys) {
  const focus = () => canvas.focus({ preventScroll: true });
  /** @type {EventTarget | null} */
  let lastPressed = null;
  // SDL cancels presses on the canvas, and with them the browser's own change of focus.
  canvas.addEventListener('pointerdown', focus);
  // Otherwise the keys would go to whatever was clicked. Keyboard users keep their place, unless they pick a scene.
  addEventListener('click', ({ detail, target }) => {
    if (!(target instanceof Element) || isTyping()) return;
    const selectsText = !getSelection()?.isCollapsed && !target.closest('a, button, input, label');
    if (detail > 0 ? !selectsText : target.closest('nav')) focus();
  });
  addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target === lastPressed) focus();
  });
  addEventListener('pointerdown', ({ target }) => (lastPressed = target));
  addEventListener('keydown', (event) => {
    lastPressed = null;
    if (event.key !== 'Enter' || event.isComposing) return;
    if (event.target instanceof Element && event.target.matches(FIELD)) {
      event.preventDefault();
      focus();
    }
  });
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
