import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPTS, assertNear, ballTrace } from '../js/playground/ball-model.mjs';
import { PHONE, codesOf } from './driver.mjs';
import { assertPageCancelsGameKeys } from './keys.mjs';
import { eventually, openPage, plugInGamepad, sceneWith, touchScreenOf, typeCode } from './playground.mjs';

/** A scene whose state is its input. */
const ECHO = sceneWith(
  `let seen = {};
  const update = ({ pointer: { x, y, down }, held }) => {
    seen = { x, y, down, held: ['left', 'right', 'up', 'down', 'space', 'x', 'w', 'z', 'm', 'shift', 'enter', '1'].filter(held) };
  };
  return { update, draw() {}, state: () => seen };`,
  "controls: { arrows: 'Move', space: 'Jump', x: 'Shoot' },",
);

async function openWith(t, source, options) {
  const playground = await openPage(t, '', options);
  await playground.open('blank');
  assert.deepEqual(await playground.edit(source), { error: null });
  return playground;
}

const drawing = (calls) =>
  sceneWith(`return { update() {}, draw(pen) { pen.background('#fff'); ${calls} } };`);

test('the keyboard', async (t) => {
  const playground = await openPage(t);
  const { page } = playground;

  await t.test('real keys drive the ball as the plain formulas say, and do not scroll the page', async () => {
    await playground.open('ball');
    const trace = ballTrace(SCRIPTS.keys);
    for (const [part, [frames, keys]] of SCRIPTS.keys.entries()) {
      assertNear(await playground.step(frames, codesOf(keys)), trace[60 * part + 59]);
    }
    assertNear(await playground.state(), { x: 356.7670103611, y: 361.8652851684 });
    await page.keyboard.press('Space');
    assert.equal(await page.evaluate(() => scrollY), 0);
  });

  await playground.edit(ECHO);

  await t.test('releasing one key leaves the others held, and a tap counts for one frame', async () => {
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press('x');
    assert.deepEqual((await playground.step()).held, ['left', 'x']);
    assert.deepEqual((await playground.step()).held, ['left']);
    await page.keyboard.up('ArrowLeft');
    assert.deepEqual((await playground.step()).held, []);
  });

  await t.test('keys are released when the window or the canvas loses the focus', async () => {
    for (const lose of [
      () => dispatchEvent(new Event('blur')),
      () => document.getElementById('command').focus(),
    ]) {
      await page.keyboard.down('ArrowUp');
      await page.evaluate(lose);
      assert.deepEqual((await playground.step()).held, []);
      await page.keyboard.up('ArrowUp');
    }
  });

  await t.test('a text field keeps its keys', async () => {
    await page.focus('#command');
    for (const key of ['x', 'Space', 'ArrowLeft', 'a']) await page.keyboard.press(key);
    assert.equal(await page.inputValue('#command'), 'xa ');
    assert.deepEqual((await playground.step()).held, []);
  });

  await t.test('both Shift keys, both Enter keys and the digits have their names', async () => {
    const names = {
      ShiftLeft: 'shift',
      ShiftRight: 'shift',
      Enter: 'enter',
      NumpadEnter: 'enter',
      Digit1: '1',
    };
    await page.focus('#canvas');
    for (const [key, name] of Object.entries(names))
      assert.deepEqual((await playground.step(1, [key])).held, [name]);
  });

  await t.test('a key goes by its label, wherever the layout puts it', async () => {
    const keyboard = await page.context().newCDPSession(page);
    const send = (type, key, code) =>
      keyboard.send('Input.dispatchKeyEvent', {
        type,
        key,
        code,
        windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0),
      });
    const releases = [(...key) => send('keyUp', ...key), () => page.focus('#command')];
    // As on AZERTY.
    for (const [key, code] of [
      ['z', 'KeyW'],
      ['m', 'Semicolon'],
    ]) {
      for (const release of releases) {
        await page.focus('#canvas');
        await send('keyDown', key, code);
        assert.deepEqual((await playground.step()).held, [key]);
        await release(key, code);
        assert.deepEqual((await playground.step()).held, []);
      }
    }
  });

  await t.test('keys reach the scene when nothing has the focus, and Tab leaves the canvas', async () => {
    await page.click('h1');
    assert.deepEqual((await playground.step(1, ['ArrowDown'])).held, ['down']);
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'play');
  });
});

test('the keys go back to the scene', async (t) => {
  const playground = await openPage(t, '#scene=blank');
  const { page } = playground;
  const ways = {
    'a second click on the open scene': () => page.click('nav [aria-current]'),
    'Enter on the open scene': () => page.press('nav [aria-current]', 'Enter'),
    'a click on the code': () => page.click('#listing'),
    'Enter in a number field': async () => {
      await page.fill('#param-speed', '4');
      await page.keyboard.press('Enter');
    },
    'a click on Run': async () => {
      await typeCode(playground, ' ');
      assert.equal(await page.isVisible('#typing'), true);
      await page.click('#run');
    },
    'Enter on Run': () => page.press('#run', 'Enter'),
    'a click on Revert': () => page.click('#revert'),
  };
  for (const [way, act] of Object.entries(ways)) {
    await t.test(`after ${way}`, async () => {
      await act();
      await playground.pause();
      const { y } = await playground.state();
      assert.ok((await playground.step(1, ['ArrowUp'])).y < y);
      assert.equal(await page.isVisible('#typing'), false);
    });
  }
  assert.equal(await page.inputValue('#param-speed'), '4');
});

test("the page cancels the game's keys without SDL's help, and only on the canvas", async (t) => {
  await assertPageCancelsGameKeys(await openPage(t, '', { viewport: { width: 1280, height: 400 } }));
});

test('the pointer is in scene coordinates, and the canvas has every device pixel, at any density', async (t) => {
  for (const deviceScaleFactor of [1, 1.25]) {
    const playground = await openWith(t, ECHO, { deviceScaleFactor });
    const { page } = playground;
    const sizes = await page.$eval('#canvas', (canvas) => [
      canvas.clientWidth,
      canvas.clientHeight,
      canvas.width,
    ]);
    assert.deepEqual(sizes, [400, 400, 400 * deviceScaleFactor]);
    for (const [x, y] of [
      [0, 399],
      [101, 7],
      [399, 203],
    ]) {
      await playground.point(x, y);
      assert.deepEqual(await playground.step(), { x, y, down: false, held: [] });
    }
    await page.mouse.down();
    assert.equal((await playground.step(2)).down, true);
    for (const [x, y] of [
      [450, 450],
      [-40, 120],
      [30, 40],
      [200, -20],
    ]) {
      await playground.point(x, y);
      assert.deepEqual(await playground.step(), { x, y, down: true, held: [] });
    }
    await page.mouse.up();
    assert.equal((await playground.step()).down, false);
  }
});

test('on a phone the page fits, and fingers work the canvas and the buttons together', async (t) => {
  const playground = await openWith(t, ECHO, PHONE);
  const { page } = playground;
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const boxes = await Promise.all(
    ['#canvas', '.key-left', '.key-space'].map((at) => page.locator(at).boundingBox()),
  );
  const fingers = boxes.map(({ x, y, width, height }, id) => ({ id, x: x + width / 2, y: y + height / 2 }));
  const touch = await touchScreenOf(page);
  await touch('touchStart', ...fingers);
  assert.deepEqual(await playground.step(2), { x: 200, y: 200, down: true, held: ['left', 'space'] });
  await touch('touchEnd');
  assert.deepEqual(await playground.step(), { x: 200, y: 200, down: false, held: [] });
});

test("a gamepad's stick is the arrows, and its buttons are the scene's other keys", async (t) => {
  const playground = await openWith(t, ECHO, { prepare: plugInGamepad });
  await playground.page.evaluate(async () => {
    Object.assign(window.pad, { axes: [0.9, 0.1], timestamp: 2 });
    window.pad.buttons[1] = window.pad.buttons[12] = { pressed: true, value: 1 };
    await new Promise(requestAnimationFrame);
  });
  assert.deepEqual((await playground.step()).held, ['right', 'up', 'x']);
});

test('drawing', async (t) => {
  const playground = await openWith(t, ECHO);
  const pixels = (...points) => Promise.all(points.map(([x, y]) => playground.pixel(x, y)));
  const [WHITE, BLACK, HALF] = ['#ffffff', '#000000', '#7f7f7f'];

  await t.test('a concave shape with a hole is filled exactly, with smooth edges', async () => {
    await playground.edit(
      drawing(`const outline = [-50, 0, 100.5, 0, 100.5, 100, 500, 100, 500, 200, -50, 200];
      const shape = carom.polygon(outline, { holes: [[20, 120, 60, 120, 60, 160, 20, 160]] });
      pen.shape({ shape }, { fill: '#000' });`),
    );
    const seen = await pixels([0, 50], [100, 50], [101, 50], [399, 150], [40, 140], [40, 200]);
    assert.deepEqual(seen, [BLACK, HALF, WHITE, BLACK, WHITE, WHITE]);
  });

  await t.test('a camera moves and zooms what follows it', async () => {
    await playground.edit(
      drawing(`pen.camera({ x: 1e9, y: 0, zoom: 2 }); pen.circle(1e9 + 50, 0, 10, { fill: '#000' });
      pen.camera(); pen.line(0, 10, 400, 10, { stroke: '#000', width: 2, dash: 10 });`),
    );
    const seen = await pixels([318, 200], [322, 200], [5, 9], [15, 9], [25, 10], [25, 11]);
    assert.deepEqual(seen, [BLACK, WHITE, BLACK, WHITE, BLACK, WHITE]);
  });

  await t.test('text is drawn where it is asked for', async () => {
    await playground.edit(drawing(`pen.text('█', 200, 200, { size: 60, align: 'right', colour: '#000' });`));
    assert.deepEqual(await pixels([190, 200], [210, 200]), [BLACK, WHITE]);
  });

  await t.test('all of 50,000 dots are drawn', async () => {
    await playground.edit(
      drawing(`const xy = new Float32Array(100000).fill(50).fill(300, 99998);
      pen.dots(xy, { radius: 3, colours: ['#000'] });`),
    );
    assert.deepEqual(await pixels([300, 300]), [BLACK]);
    assert.equal(await playground.page.isVisible('#overdrawn'), false);
  });

  await t.test('absurd numbers do no harm, and a picture that is too much work is cut off', async () => {
    const { error } = await playground.edit(
      drawing(`const odd = [NaN, Infinity, -Infinity, 1e30, -1e11, 0];
      for (const a of odd) for (const b of odd) {
        pen.polygon([a, b, b, 200, 200, a], { fill: 'red', stroke: 'red', width: a, dash: b, alpha: b });
        pen.circle(a, 200, b, 'red');
        pen.text('odd', a, b, { size: b });
      }
      for (let i = 0; i < 50000; i++) pen.circle(200, 200, 300, { fill: 'blue' });`),
    );
    assert.equal(error, null);
    assert.equal(await playground.page.isVisible('#overdrawn'), true);
  });

  await t.test('the canvas follows a change to the dark theme while paused', async () => {
    await playground.open('blank');
    assert.deepEqual(await pixels([10, 10]), [WHITE]);
    await playground.page.emulateMedia({ colorScheme: 'dark' });
    assert.equal(
      await eventually(
        () => playground.pixel(10, 10),
        (colour) => colour !== WHITE,
      ),
      '#171d2b',
    );
  });
});
