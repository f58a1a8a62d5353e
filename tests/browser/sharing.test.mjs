import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertOldLinksOpen, recordRestlessRun } from './links.mjs';
import { eventually, openPage, serve, sourceOf } from './playground.mjs';

test('sharing', async (t) => {
  const playground = await openPage(t, '', { permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = playground;
  const recipient = await openPage(t, '#scene=blank');

  await t.test('Copy link packs the edited code', async () => {
    await playground.open('blank', { speed: 5 });
    await playground.edit(sourceOf('blank').replace('x: 80', 'x: 30'));
    await page.click('#copy');
    await page.waitForSelector('#copy :text("Copied")');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(link, /#scene=blank&speed=5&pack=1\.\d+\.[\w-]+$/);
    await recipient.page.goto(link);
    await recipient.pause();
    assert.deepEqual(await recipient.step(2, ['ArrowRight']), { x: 40, y: 200 });
  });

  await t.test(
    'a replay is the same run on every frame, whatever its watcher presses, and stops at its end',
    async () => {
      const { link, state } = await recordRestlessRun(playground);
      await recipient.page.goto(link);
      await recipient.page.keyboard.press('ArrowLeft');
      assert.deepEqual(await recipient.replayEnd(), state);
      assert.equal(await recipient.page.getAttribute('#play', 'aria-label'), 'Play');
    },
  );

  await t.test('a replay of live play ends where the play did', async () => {
    await playground.open('ball');
    await playground.play();
    await page.keyboard.down('ArrowRight');
    await eventually(playground.state, ({ x }) => x > 220);
    await page.keyboard.up('ArrowRight');
    await playground.pause();
    await recipient.page.goto(await playground.link({ replay: true }));
    assert.deepEqual(await recipient.replayEnd(), await playground.state());
  });

  await t.test('links made by earlier versions still open', () => assertOldLinksOpen(recipient));

  await t.test('Download gives one file that plays with no network and no other file', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'carom-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const edited = `import 'carom/levels'; // </script><!--\n${sourceOf('blank').replace('x: 80', 'x: 30')}`;
    for (const [source, x] of [
      [sourceOf('blank'), 80],
      [edited, 30],
    ]) {
      await playground.open('blank', { speed: 5 });
      await playground.edit(source);
      const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      const requests = [];
      const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
      const offline = await openPage(t, pathToFileURL(path).href, { offline: true, prepare });
      await offline.pause();
      assert.deepEqual(await offline.step(2, ['ArrowUp']), { x, y: 190 });
      assert.equal(requests.filter((url) => !/^(blob|data):/.test(url)).length, 1);
    }
  });

  await t.test(
    "embed=1 fills a blog's frame with the canvas alone, and takes keys only once clicked",
    async (t) => {
      const blog = await serve(
        t,
        '<iframe src="index.html#scene=blank&embed=1" width="300" height="300"></iframe>',
      );
      await page.goto(`${blog.origin}/post`);
      const frame = page.frames()[1];
      await frame.evaluate(() => window.playground.pause());
      assert.equal(await page.evaluate(() => document.activeElement.tagName), 'BODY');
      assert.equal((await frame.innerText('body')).trim(), '');
      assert.deepEqual(
        await frame.$eval('#canvas', (canvas) => [canvas.clientWidth, canvas.clientHeight]),
        [300, 300],
      );
      await frame.click('#canvas');
      await page.keyboard.press('ArrowRight');
      assert.equal(
        (await frame.evaluate(() => window.playground.step(1).then(window.playground.state))).x,
        83,
      );
    },
  );
});
