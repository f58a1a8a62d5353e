import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../tools/temporary-folder.mjs';
import { PAGE } from './driver.mjs';
import { assertOldLinksOpen, recordRestlessRun } from './links.mjs';
import { eventually, openPage, sceneWith, serve, shownCode, sourceOf, typeCode } from './playground.mjs';

test('sharing', async (t) => {
  const playground = await openPage(t, '', { permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = playground;
  const recipient = await openPage(t, '#scene=blank');

  /** Clicks a button, and returns what it copied. */
  async function copyWith(button) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await page.click(button);
    return eventually(() => page.evaluate(() => navigator.clipboard.readText()), Boolean);
  }

  /** Clicks Download, and returns the file's address. */
  async function download() {
    const [file] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const path = join(temporaryFolder(), file.suggestedFilename());
    await file.saveAs(path);
    return pathToFileURL(path).href;
  }

  await t.test('Copy link packs the edited code', async () => {
    await playground.open('blank', { speed: 5 });
    await playground.edit(sourceOf('blank').replace('x: 80', 'x: 30'));
    const link = await copyWith('#copy');
    await page.waitForSelector('#copy :text("Copied")');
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

  await t.test('code that is only typed is shared, and the recorded run is kept and shared too', async () => {
    await playground.open('blank');
    const state = await playground.step(20, ['ArrowDown']);
    await typeCode(playground, '// unrun\n');
    for (const withReplay of [true, false]) {
      await page.setChecked('#with-replay', withReplay);
      for (const link of [await copyWith('#copy'), await download()]) {
        await recipient.page.goto(link);
        assert.deepEqual(await recipient.replayEnd(), withReplay ? state : { x: 80, y: 200 });
        assert.match(await shownCode(recipient), /^\/\/ unrun/);
      }
      assert.deepEqual(await playground.state(), state);
    }
  });

  await t.test(
    "a friend's replay is passed on whole, in place of one's own draft, and Back finds it",
    async () => {
      await recipient.page.goto(PAGE);
      await recipient.open('blank');
      const state = await recipient.step(30, ['ArrowUp']);
      const link = await recipient.link({ replay: true });
      await page.goto(link);
      assert.equal(await copyWith('#copy'), link);
      await playground.edit(`// mine\n${sourceOf('blank')}`);
      await page.goBack();
      assert.deepEqual(await playground.replayEnd(), state);
      await playground.open('blank');
      assert.equal(await page.isChecked('#with-replay'), false);
    },
  );

  await t.test('what is too large for a link can be downloaded', async (t) => {
    const body = `const bytes = context.files[0]?.bytes ?? [];
      return { update() {}, draw() {}, state: () => ({ size: bytes.length, last: bytes.at(-1) }) };`;
    await playground.edit(sceneWith(body, "files: 'Choose',"));
    const buffer = randomBytes(3e6);
    await page.setInputFiles('#chooser', { name: 'large', mimeType: 'text/plain', buffer });
    await eventually(playground.state, ({ size }) => size > 0);
    await page.click('#copy');
    await page.waitForSelector('#notice :text("Download it instead")');
    const offline = await openPage(t, await download());
    assert.deepEqual(await offline.state(), { size: 3e6, last: buffer.at(-1) });
  });

  await t.test("Embed copies a frame for someone's page, whose replay can be played again", async (t) => {
    const site = await serve(t);
    await page.goto(`${site.origin}/index.html`);
    t.after(() => page.goto(PAGE));
    await playground.open('blank');
    const state = await playground.step(12, ['ArrowDown']);
    await page.check('#with-replay');
    const blog = await serve(t, await copyWith('#embed'));
    const { page: reader } = await openPage(t, `${blog.origin}/post`);
    const frame = reader.frames()[1];
    await frame.waitForSelector('#again');
    await frame.evaluate(() => {
      window.frameNumbers = [];
      const counter = document.getElementById('frame');
      new MutationObserver(() => window.frameNumbers.push(+counter.textContent)).observe(counter, {
        childList: true,
      });
    });
    await frame.click('#again');
    await frame.waitForFunction(() => window.frameNumbers[0] === 0 && window.frameNumbers.at(-1) === 12);
    await frame.waitForSelector('#again');
    assert.deepEqual(await frame.evaluate(() => window.playground.state()), state);
    assert.equal(await frame.isVisible('nav'), false);
  });

  await t.test('links made by earlier versions still open', () => assertOldLinksOpen(recipient));

  await t.test('Download gives one file that plays with no network and no other file', async (t) => {
    const edited = `import 'carom/levels'; // </script><!--\n${sourceOf('blank').replace('x: 80', 'x: 30')}`;
    for (const [source, x] of [
      [sourceOf('blank'), 80],
      [edited, 30],
    ]) {
      await playground.open('blank', { speed: 5 });
      await playground.edit(source);
      const requests = [];
      const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
      const offline = await openPage(t, await download(), { offline: true, prepare });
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

      await page.mouse.down();
      await page.mouse.move(8 + 2 + 375, 8 + 2 + 150);
      const point =
        'return { update({ pointer }) { this.x = pointer.x; }, draw() {}, state() { return { x: this.x }; } };';
      await frame.evaluate((source) => window.playground.edit(source), sceneWith(point));
      const { x } = await frame.evaluate(() => window.playground.step().then(window.playground.state));
      assert.equal(x, 500, 'a drag goes on outside the frame');
    },
  );
});
