import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SIDEWAYS, UPRIGHT } from './driver.mjs';
import { openPage, touchScreenOf, typeCode } from './playground.mjs';

/** What each lesson is about. */
const ESSENTIALS = {
  zones: '#readouts dd, #params .chip:has(:checked)',
  rectangles: '#readouts dd',
  obstacles: '#keypad button, #params .chip:has(:checked)',
  ball: '#keypad button, #params input',
  dungeon: '#keypad button',
};

/** Each element is wholly in the window, and nothing lies over its middle. */
async function assertInView(page, selector, message = '') {
  const seen = await page.$$eval(selector, (elements) =>
    elements.map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isOnTop = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      const isWithin = Math.min(left, top, innerWidth - right, innerHeight - bottom) >= 0;
      return isOnTop && isWithin ? '' : element.outerHTML;
    }),
  );
  assert.ok(seen.length > 0, selector);
  assert.deepEqual(seen.filter(Boolean), [], message);
}

for (const [way, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`on a small phone, ${way}`, async (t) => {
    const playground = await openPage(t, '', phone);
    const { page } = playground;
    const touch = await touchScreenOf(page);

    /** The place in the window of a point of an element, which counts as 400 wide and high. */
    async function placeOf(selector, x = 200, y = 200) {
      const box = await page.locator(selector).boundingBox();
      return { x: box.x + (x * box.width) / 400, y: box.y + (y * box.height) / 400 };
    }

    await t.test('the canvas and what each lesson is about fit one screen', async () => {
      const zones = ['tilted', 'circle', 'ellipse', 'curve', 'sprite'].map((zone) => ['zones', { zone }]);
      for (const [id, params] of [...zones, ...Object.keys(ESSENTIALS).map((id) => [id])]) {
        await playground.open(id, params);
        await touch('touchStart', await placeOf('#canvas', 371, 357));
        await touch('touchEnd');
        await playground.step(2);
        await assertInView(page, `#canvas, #copy, ${ESSENTIALS[id]}`, `${id} ${params?.zone}`);
        assert.ok((await page.locator('#canvas').boundingBox()).width >= 280);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
      }
    });

    await t.test('a finger takes a handle that it misses by 22 px', async () => {
      await playground.open('zones', { zone: 'horizontal' });
      const { x, y } = await placeOf('#canvas', 200, 100);
      await touch('touchStart', { x: x + 22, y });
      await touch('touchMove', { x: x + 22, y: (await placeOf('#canvas', 200, 250)).y });
      await touch('touchEnd');
      assert.ok(Math.abs((await playground.step(2)).handles[0].y - 250) <= 2);
    });

    await t.test('a thumb slides between arrows, but never onto Restart', async () => {
      await playground.open('dungeon');
      await playground.step(10, ['ArrowLeft']);
      async function slide(from, to) {
        await touch('touchStart', await placeOf(from));
        await touch('touchMove', await placeOf(to));
        const { hero } = await playground.step(2);
        await touch('touchEnd');
        return hero;
      }
      assert.equal((await slide('.key-x', '.key-enter')).x, 170);
      assert.equal((await slide('.key-up', '.key-enter')).x, 170);
      assert.equal((await slide('.key-up', '.key-right')).x, 174);
    });

    await t.test('an error is in view from the editor', async () => {
      await playground.open('blank');
      await typeCode(playground, 'missing();');
      await page.tap('#run');
      await playground.state();
      for (const top of [0, 500, 9999]) {
        await page.evaluate((top) => scrollTo(0, top), top);
        await assertInView(page, '#error');
      }
    });

    await t.test('the full screen holds the canvas and the keypad', async () => {
      await playground.open('dungeon');
      await page.tap('#full-screen');
      await page.waitForFunction(() => document.fullscreenElement);
      await assertInView(page, '#canvas, #keypad button, #leave-full-screen');
      const { width } = await page.locator('#canvas').boundingBox();
      assert.equal(width, Math.min(...Object.values(phone.viewport)));
      await page.tap('#leave-full-screen');
      await page.waitForFunction(() => !document.fullscreenElement);
      assert.equal(await page.isVisible('nav'), true);
    });
  });
}
