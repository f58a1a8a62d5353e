// Opens the freshly built page from disk in Chromium, for a test.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { PAGE, drive } from './driver.mjs';
import { launchChromium } from './launch.mjs';

/** Generous, for a busy machine: nothing waits this long unless it fails. */
const PATIENCE = 60_000;

let launching;
after(async () => (await launching)?.close());

/**
 * Opens `link` (a fragment or a whole address) in a fresh profile, which is closed when the test `t` ends.
 * Any uncaught error in the page fails the test. WebGL is off, since the page must do without it.
 * `options` are Playwright's for a context, and `prepare` gets the page before it loads.
 */
export async function openPage(t, link = '', { prepare, ...options } = {}) {
  const browser = await (launching ??= launchChromium({ args: ['--disable-gpu', '--disable-3d-apis'] }));
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await prepare?.(page);
  await page.goto(/^\w+:/.test(link) ? link : PAGE + link);
  return drive(page);
}

/** Opens `link` in another tab of the same profile. */
export async function openTab({ page }, link) {
  const tab = await page.context().newPage();
  await tab.goto(PAGE + link);
  return drive(tab);
}

/** Types at the start of the scene's code, in the editor. */
export async function typeCode({ page, state }, text) {
  await state();
  if (await page.isVisible('#edit')) await page.click('#edit');
  await page.focus('.cm-content');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(text);
}

/** The start of the code that the page shows, in the editor or not. */
export async function shownCode({ page, state }) {
  await state();
  return page.evaluate(() => {
    const lines = [...document.querySelectorAll('.cm-line')].map((line) => line.textContent);
    return lines.join('\n') || document.getElementById('listing').textContent;
  });
}

/** Returns a function that sends real touch events: 'touchStart', 'touchMove' or 'touchEnd', at points of the window. */
export async function touchScreenOf(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // The browser holds a move back until its next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

/** Reads until the value is as wanted, and returns it. */
export async function eventually(read, isWanted) {
  for (const deadline = Date.now() + PATIENCE; ;) {
    const value = await read();
    if (isWanted(value)) return value;
    assert.ok(Date.now() < deadline, `still ${JSON.stringify(value)}`);
  }
}

/** The code of a scene whose `setup` is `body`, with `fields` beside it. */
export const sceneWith = (body, fields = '') =>
  `import * as carom from 'carom';\nexport default { title: 'Test', ${fields} async setup(context) {\n${body}\n} };`;

export const sourceOf = (id) => readFileSync(new URL(`../../web/scenes/${id}.js`, import.meta.url), 'utf8');

/** Serves `html` on loopback until the test `t` ends, and lists the paths that were asked for. */
export async function serve(t, html = '') {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const file = new URL(`.${request.url}`, PAGE);
    const type = { css: 'text/css', js: 'text/javascript' }[request.url.split('.').at(-1)] ?? 'text/html';
    response.writeHead(200, { 'Content-Type': type, 'Access-Control-Allow-Origin': '*' });
    response.end(statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : html);
  });
  server.on('upgrade', (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}

/** A `prepare` step that gives the page one standard gamepad, `window.pad`, at rest. */
export const plugInGamepad = (page) =>
  page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
    window.pad = {
      id: 'pad',
      index: 0,
      connected: true,
      mapping: 'standard',
      timestamp: 1,
      axes: [0, 0],
      buttons,
    };
    navigator.getGamepads = () => [window.pad];
  });
