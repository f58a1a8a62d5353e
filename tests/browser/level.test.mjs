import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { openScene } from '../js/headless.mjs';
import { PHONE } from './driver.mjs';
import { eventually, openPage, serve } from './playground.mjs';

const fixture = (path) => fileURLToPath(new URL(`../js/levels/fixtures/${path}`, import.meta.url));
const CAVE = ['cave/cave-zstd.tmx', 'cave/parts/rock.tsx', 'cave/templates/crate.tx'].map(fixture);

/** Drops the folder as the system would. */
async function dropCave(page) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [fixture('cave')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}

test('a folder can be dropped in a browser that has no file handles', async (t) => {
  const { origin } = await serve(t);
  const prepare = (page) => page.addInitScript(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
  const playground = await openPage(t, `${origin}/index.html#scene=level`, { prepare });
  await playground.pause();
  await dropCave(playground.page);
  assert.equal((await eventually(playground.state, ({ objects }) => objects === 8)).problem, '');
});

test('the level scene in the page', async (t) => {
  const playground = await openPage(t);
  const { page } = playground;
  async function choose(files, isLoaded) {
    await playground.open('level');
    await page.setInputFiles('#chooser', files);
    const state = await eventually(playground.state, isLoaded);
    await playground.pause();
    await page.focus('#canvas');
    return state;
  }

  await t.test('the built-in map plays with real keys exactly as in Node', async () => {
    await playground.open('level');
    const headless = await openScene('level');
    assert.deepEqual(await playground.step(60, ['ArrowRight']), headless.step(60, ['right']));
    assert.deepEqual(await playground.step(10, ['Space']), headless.step(10, ['space']));
  });

  await t.test('a chosen map is loaded with its companions, and can be walked in', async () => {
    await choose(CAVE, ({ objects }) => objects === 8);
    const { x, y, onFloor } = await playground.step(30, ['ArrowLeft']);
    assert.deepEqual([x, y, onFloor], [22, 57, true]);
  });

  await t.test('a map lists all that it lacks, and is kept while those come one by one', async () => {
    const missing = () => page.locator('#missing li').allTextContents();
    await choose(CAVE.slice(0, 1), ({ problem }) => problem !== '');
    assert.deepEqual(await missing(), ['parts/rock.tsx', 'templates/crate.tx']);
    await page.setInputFiles('#chooser', CAVE[1]);
    assert.deepEqual(await eventually(missing, ({ length }) => length < 2), ['templates/crate.tx']);
    await page.setInputFiles('#chooser', CAVE[2]);
    assert.equal((await eventually(playground.state, ({ problem }) => problem === '')).objects, 8);
  });

  await t.test('a picture is refused in plain words, and Clear brings back the built-in map', async () => {
    await choose(CAVE, ({ objects }) => objects === 8);
    await page.setInputFiles('#chooser', {
      name: 'hero.png',
      mimeType: 'image/png',
      buffer: Buffer.of(137, 80),
    });
    await page.getByText('This scene cannot use “hero.png”').waitFor();
    assert.equal((await playground.state()).objects, 8);
    await page.click('#clear-files');
    await eventually(playground.state, ({ objects }) => objects === 5);
  });

  await t.test('another map takes the place of the first, which stays in the list', async () => {
    await choose(CAVE, ({ objects }) => objects === 8);
    await page.getByLabel('1: Rock').click();
    await page.setInputFiles('#chooser', fixture('tower.ldtk'));
    await eventually(playground.state, ({ objects }) => objects === 1);
    await page.selectOption('[name=map]', 'cave-zstd.tmx');
    await eventually(playground.state, ({ objects }) => objects === 8);
    assert.equal(await page.getByLabel('1: Rock').isChecked(), true);
  });

  await t.test('a folder can be dropped or chosen, and gives a map all that it lacks', async () => {
    for (const give of [() => dropCave(page), () => page.setInputFiles('#folder-chooser', fixture('cave'))]) {
      await choose(CAVE.slice(0, 1), ({ problem }) => problem !== '');
      await give();
      await eventually(playground.state, ({ problem }) => problem === '');
      assert.equal(await page.inputValue('[name=map]'), 'cave-zstd.tmx');
      assert.ok((await page.locator('[name=map] option').allTextContents()).includes('cave/cave.tmx'));
    }
  });

  await t.test('an LDtk project can be dropped on the canvas', async () => {
    await playground.open('level');
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'tower.ldtk'));
        return transfer;
      },
      readFileSync(fixture('tower.ldtk'), 'utf8'),
    );
    await page.dispatchEvent('#canvas', 'drop', { dataTransfer });
    const { problem } = await eventually(playground.state, ({ objects }) => objects === 1);
    assert.equal(problem, '');
  });
});

test('on a phone, a level and its layers are chosen from lists, and a link holds the choice', async (t) => {
  const playground = await openPage(t, '#scene=level', PHONE);
  const { page } = playground;
  await playground.pause();
  await page.setInputFiles('#chooser', fixture('tower.ldtk'));
  await page.selectOption('[name=level]', 'Roof');
  await page.locator('#missing', { hasText: 'Roof.ldtkl' }).waitFor();
  await page.setInputFiles('#chooser', fixture('tower/Roof.ldtkl'));
  const { bodies } = await eventually(playground.state, ({ problem }) => problem === '');
  assert.equal(await page.inputValue('[name=level]'), 'Roof');
  await page.locator('[name=layers]').first().tap();
  const fewer = await eventually(playground.state, (state) => state.bodies < bodies);

  const friend = await openPage(t, await playground.link());
  assert.equal((await friend.state()).bodies, fewer.bodies);
  assert.equal(await friend.page.inputValue('[name=level]'), 'Roof');
  assert.equal(await friend.page.locator('[name=layers]').first().isChecked(), false);
});
