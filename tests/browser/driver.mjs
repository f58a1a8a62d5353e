// Drives the freshly built page as a user would.

export const PAGE = new URL('../../build/web/index.html', import.meta.url).href;
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** The least room that a phone's browser leaves, each way up. */
export const UPRIGHT = { ...PHONE, deviceScaleFactor: 2, viewport: { width: 375, height: 553 } };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 360 } };

const KEY_CODES = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  space: 'Space',
  x: 'KeyX',
};

/** The browser's codes for a scene's names of keys. */
export const codesOf = (keys) => keys.map((key) => KEY_CODES[key]);

/** `window.playground`'s calls, and some of the user's. `page` is Playwright's or Puppeteer's. */
export function drive(page) {
  const call = (name, ...args) =>
    page.evaluate(([name, args]) => window.playground[name](...args), [name, args]);
  const names = ['open', 'play', 'pause', 'state', 'edit', 'link'];
  const driver = {
    page,
    ...Object.fromEntries(names.map((name) => [name, (...args) => call(name, ...args)])),

    /** Runs some frames with real `keys` held (such as 'ArrowLeft'), and returns the state. */
    async step(frames = 1, keys = []) {
      for (const key of keys) await page.keyboard.down(key);
      await call('step', frames);
      for (const key of keys) await page.keyboard.up(key);
      return driver.state();
    },

    /** Moves the real mouse to a point of the scene. */
    async point(x, y) {
      const box = await (await page.$('#canvas')).boundingBox();
      await page.mouse.move(box.x + (x * box.width) / 400, box.y + (y * box.height) / 400);
    },

    /** Presses, moves and lets go, in three frames. */
    async drag(fromX, fromY, toX, toY) {
      await driver.point(fromX, fromY);
      await page.mouse.down();
      await driver.step();
      await driver.point(toX, toY);
      await driver.step();
      await page.mouse.up();
      return driver.step();
    },

    /** The colour of the canvas at a point of the scene, as #rrggbb. */
    pixel: (x, y) =>
      page.evaluate(
        ([x, y]) => {
          const canvas = document.getElementById('canvas');
          const scale = canvas.width / 400;
          const [...rgba] = canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data;
          return `#${rgba
            .slice(0, 3)
            .map((byte) => byte.toString(16).padStart(2, '0'))
            .join('')}`;
        },
        [x, y],
      ),

    /** Waits until a replay has stopped, and returns the state there. */
    async replayEnd() {
      await driver.state();
      await page.waitForFunction(() => document.getElementById('watching').hidden);
      return driver.state();
    },
  };
  return driver;
}
