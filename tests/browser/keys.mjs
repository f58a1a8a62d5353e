// Which keys the page cancels, checked the same way in each browser.
import assert from 'node:assert/strict';

const GAME_KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowDown', ' ', 'Enter', 'x', '1'];

/** Some versions of SDL cancel keys and some do not, so here no key gets as far as its listeners on the canvas. */
function keepKeysFromSdl() {
  window.presses = [];
  const intercept = (event) => {
    if (event.target.id === 'canvas') event.stopPropagation();
  };
  for (const type of ['keydown', 'keypress', 'keyup']) document.addEventListener(type, intercept, true);
  addEventListener('keydown', (event) => window.presses.push(event), true);
}

/** `playground` is newly opened, in a window that is shorter than the page. */
export async function assertPageCancelsGameKeys(playground) {
  const { page } = playground;
  await playground.open('blank');
  await page.evaluate(keepKeysFromSdl);

  /** Presses real keys, and returns those that were cancelled. */
  async function cancelledOf(keys) {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() =>
      window.presses.splice(0).flatMap(({ key, defaultPrevented }) => (defaultPrevented ? [key] : [])),
    );
  }
  const focus = (selector) => page.$eval(selector, (element) => element.focus({ preventScroll: true }));

  const start = await playground.state();
  await focus('#canvas');
  assert.deepEqual(await playground.step(1, ['ArrowDown']), start, 'SDL still hears the keys');
  assert.deepEqual(await cancelledOf(GAME_KEYS), ['ArrowDown', ...GAME_KEYS]);
  assert.equal(await page.evaluate(() => scrollY), 0);

  // The browser keeps its shortcuts, and a way off the canvas.
  await page.keyboard.down('Control');
  assert.deepEqual(await cancelledOf(['x']), []);
  await page.keyboard.up('Control');
  assert.deepEqual(await cancelledOf(['Escape', 'Tab']), []);

  // Away from the canvas, the same key does scroll.
  await focus('#play');
  assert.deepEqual(await cancelledOf(['ArrowDown']), []);
  await page.waitForFunction(() => scrollY > 0);

  const typing = ['x', ' ', 'ArrowLeft', '1'];
  await focus('#command');
  assert.deepEqual(await cancelledOf(typing), []);
  assert.equal(await page.$eval('#command', (field) => field.value), 'x1 ');

  await page.$eval('#edit', (button) => button.click());
  await page.waitForSelector('.cm-focused');
  for (const key of typing) await page.keyboard.press(key);
  await page.waitForFunction(() => document.querySelector('.cm-content').textContent.startsWith('x1 '));
}
