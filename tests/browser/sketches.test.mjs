import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readLink, writeLink } from '../../web/runtime/link.js';
import { PAGE } from './driver.mjs';
import { eventually, openPage, openTab, shownCode, sourceOf, typeCode } from './playground.mjs';

const BLANK = sourceOf('blank');
/** The storage of version 0.1, after typing in three lessons and in a link's code. Never change it. */
const OLD_DRAFTS = JSON.parse(readFileSync(new URL('fixtures/drafts.json', import.meta.url), 'utf8'));

const namesIn = ({ page }) => page.locator('#sketch-list button').allTextContents();
const codeOf = async (playground) => (await readLink(new URL(await playground.link()).hash)).code;

/** Opens it from the list, and returns all of its code. */
async function openSketch(playground, name) {
  await playground.page.locator('#sketch-list').getByText(name, { exact: true }).click();
  return codeOf(playground);
}

/** Leaves less room than any scene takes. */
const fillStorage = ({ page }) =>
  page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        continue;
      }
    }
  });

test('a sketch', async (t) => {
  const playground = await openPage(t, '#scene=blank');
  const { page } = playground;
  const name = '<b>Puck</b>';
  const mine = `// mine\n${BLANK}`;

  await t.test('is made by the first change, and can be named', async () => {
    await typeCode(playground, '// mine\n');
    assert.deepEqual(await namesIn(playground), ['My Blank scene']);
    await page.fill('#sketch-name', name);
    await page.keyboard.press('Enter');
    assert.deepEqual(await namesIn(playground), [name]);
  });

  await t.test(
    'is offered to a returning user, who sees and shares the scene that they asked for',
    async () => {
      const tab = await openTab(playground, '#scene=blank');
      assert.match(await shownCode(tab), /^import/);
      assert.equal(await tab.link(), `${PAGE}#scene=blank`);
      assert.deepEqual(await tab.page.locator('#related-list button').allInnerTexts(), [name]);
      assert.equal(await openSketch(tab, name), mine);
      await tab.page.close();
    },
  );

  await t.test('outlives Revert, which can be undone by its button or in the editor', async () => {
    for (const undo of [() => page.click('#undo'), () => page.press('.cm-content', 'ControlOrMeta+z')]) {
      await page.click('#revert');
      assert.equal(await codeOf(playground), undefined);
      assert.deepEqual(await namesIn(playground), [name]);
      await undo();
      assert.equal(await codeOf(playground), mine);
      assert.equal(await page.inputValue('#sketch-name'), name);
      assert.deepEqual(await namesIn(playground), [name]);
    }
  });

  await t.test('can be deleted, and brought back', async () => {
    await page.click('#delete');
    assert.deepEqual(await namesIn(playground), []);
    await page.click('#undo');
    await page.reload();
    assert.equal(await codeOf(playground), mine);
    assert.deepEqual(await namesIn(playground), [name]);
  });

  await t.test('is left alone when its code is pasted elsewhere and changed', async () => {
    await playground.open('blank');
    await playground.edit(mine);
    await typeCode(playground, '// second version\n');
    await page.click('#delete');
    assert.equal(await openSketch(playground, name), mine);
  });

  await t.test("made from a friend's link is listed, and reverts to the friend's code", async () => {
    const theirs = BLANK.replace('x: 80', 'x: 33');
    await page.goto(PAGE + (await writeLink({ scene: 'blank', params: {}, code: theirs })));
    await playground.state();
    assert.equal(await page.isVisible('#revert'), false);
    await typeCode(playground, '// added\n');
    await page.click('#run');
    await page.click('nav a[href="#scene=ball"]');
    await page.reload();
    assert.equal(await openSketch(playground, 'My Blank scene'), `// added\n${theirs}`);
    await page.click('#revert');
    assert.equal(await codeOf(playground), theirs);
    assert.deepEqual(await playground.state(), { x: 33, y: 200 });
  });

  await t.test('that cannot run still opens, with its error', async () => {
    await playground.open('ball');
    await typeCode(playground, 'const = ');
    await playground.open('blank');
    assert.match(await openSketch(playground, 'My Ball'), /^const = import/);
    assert.match(await page.innerText('#error'), /^Line 1: SyntaxError/);
  });
});

test('two tabs never write over each other', async (t) => {
  const first = await openPage(t, '#scene=blank');
  const second = await openTab(first, '#scene=blank');
  const seesNames = (tab, count) =>
    eventually(
      () => namesIn(tab),
      (names) => names.length === count,
    );
  await typeCode(first, '// one\n');
  await seesNames(second, 1);
  await typeCode(second, '// two\n');
  await seesNames(first, 2);

  await openSketch(second, 'My Blank scene');
  await typeCode(first, '// first\n');
  await second.page.waitForFunction(() => JSON.stringify(localStorage).includes('// first'));
  await typeCode(second, '// second\n');
  assert.match(await second.page.innerText('#notice'), /Another tab.*“My Blank scene 3”/);

  const codes = [];
  for (const name of await seesNames(first, 3))
    codes.push((await openSketch(first, name)).replace(BLANK, ''));
  assert.deepEqual(codes, ['// first\n// one\n', '// two\n', '// second\n// one\n']);
});

test('when storage is full, a sketch is held and marked until there is room', async (t) => {
  const playground = await openPage(t, '#scene=ball');
  const { page } = playground;
  await typeCode(playground, '// old\n');
  await fillStorage(playground);
  await playground.open('blank');
  await typeCode(playground, '// new\n');
  assert.equal(await page.isVisible('#unsaved'), true);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await openSketch(playground, 'My Ball');
  assert.deepEqual(await namesIn(playground), ['My Ball', 'Not saved: My Blank scene']);
  await page.click('#delete');
  await playground.state();
  await page.reload();
  assert.equal(await openSketch(playground, 'My Blank scene'), `// new\n${BLANK}`);
});

test('the drafts of version 0.1', async (t) => {
  const playground = await openPage(t, '#scene=blank');
  const { page } = playground;
  const drafts = {
    'Ball draft': 'carom-draft:ball',
    'Blank scene draft (link 1617gsn)': 'carom-draft:blank:1617gsn',
    'Rectangles draft': 'carom-draft:rectangles',
    'Zones draft': 'carom-draft:zones',
  };
  await playground.state();
  await page.evaluate((drafts) => {
    Object.assign(localStorage, drafts);
    history.replaceState({ draft: 'blank:1617gsn' }, '');
  }, OLD_DRAFTS);
  await fillStorage(playground);
  await page.reload();

  await t.test('come back in the tab that was editing them', async () => {
    assert.match(await shownCode(playground), /^\/\/ from a friend/);
  });

  await t.test('are listed, open whole and run, even when storage is full', async () => {
    assert.deepEqual(await namesIn(playground), Object.keys(drafts));
    for (const [name, key] of Object.entries(drafts)) {
      assert.equal(await openSketch(playground, name), OLD_DRAFTS[key]);
      await playground.drag(200, 120, 220, 140);
      assert.equal(await page.isVisible('#error'), false, name);
    }
  });

  await t.test('go on as one sketch when they are changed', async () => {
    await page.evaluate(() => localStorage.removeItem('filler'));
    await typeCode(playground, '// later\n');
    await page.reload();
    assert.equal(await openSketch(playground, 'Zones draft'), `// later\n${OLD_DRAFTS['carom-draft:zones']}`);
    assert.deepEqual(await namesIn(playground), Object.keys(drafts));
  });
});
