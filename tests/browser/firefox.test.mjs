import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, ballTrace } from '../js/playground/ball-model.mjs';
import { PAGE, drive } from './driver.mjs';
import { assertIsolated, assertStopsLoop } from './isolation.mjs';
import { assertPageCancelsGameKeys } from './keys.mjs';
import { launchFirefox } from './launch.mjs';
import { assertOldLinksOpen, recordRestlessRun } from './links.mjs';
import { openPage, sceneWith, serve } from './playground.mjs';

test('in Firefox', async (t) => {
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const playground = drive(page);

  async function follow(link) {
    await page.goto('about:blank');
    await page.goto(link);
  }

  await t.test('a link opens from disk, draws, and takes real keys', async () => {
    await follow(`${PAGE}#scene=ball&gravity=0.25`);
    await playground.pause();
    const frames = await page.$eval('#frame', (counter) => Number(counter.textContent));
    const script = [
      [frames, []],
      [30, ['left']],
    ];
    const state = await playground.step(30, ['ArrowLeft']);
    assertNear(state, ballTrace(script, { gravity: 0.25 }).at(-1));
    assert.notEqual(await playground.pixel(state.x, state.y), await playground.pixel(390, 10));
  });

  await t.test("the page cancels the game's keys without SDL's help, and only on the canvas", async () => {
    await follow(PAGE);
    await assertPageCancelsGameKeys(playground);
  });

  await t.test('a replay made in Chromium is the same run, to the bit', async (t) => {
    const { link, state } = await recordRestlessRun(await openPage(t));
    await follow(link);
    assert.deepEqual(await playground.replayEnd(), state);
  });

  await t.test('links made by earlier versions still open', () => assertOldLinksOpen(playground));

  await t.test('an error shows its line', async () => {
    assert.equal((await playground.edit(sceneWith('\ncarom.circle(-1);'))).error.line, 4);
  });

  await t.test("a stranger's code reaches nothing, and its endless loop is stopped", async (t) => {
    await assertIsolated(playground, await serve(t));
    await assertStopsLoop(playground, 'while (true) {}');
  });
});
