import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeLink } from '../../web/runtime/link.js';
import { PAGE } from './driver.mjs';
import { openPage, sceneWith, sourceOf } from './playground.mjs';

const BLANK = sourceOf('blank');

test('the editor', async (t) => {
  const playground = await openPage(t, '#scene=blank');
  const { page } = playground;
  const shownCode = () => page.innerText('.cm-content');

  async function replaceCode(text) {
    await page.click('.cm-content');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }

  await t.test('it runs the code on a key press, and shows what the code prints', async () => {
    await page.click('#edit');
    await replaceCode(`console.log('hello', { to: [1, 2] });\n${BLANK.replace('x: 80', 'x: 50')}`);
    await page.keyboard.press('ControlOrMeta+Enter');
    assert.deepEqual(await playground.state(), { x: 50, y: 200 });
    await page.waitForSelector('.log-log');
    assert.deepEqual(await page.locator('.log-log').allInnerTexts(), ['hello { to: [1, 2] }']);
  });

  await t.test('what was run and what was only typed both survive a reload', async () => {
    await page.keyboard.press('ControlOrMeta+Home');
    await page.keyboard.insertText('// not run yet\n');
    await page.reload();
    assert.deepEqual(await playground.state(), { x: 50, y: 200 });
    assert.match(await shownCode(), /^\/\/ not run yet/);
  });

  await t.test("someone else's link neither shows nor overwrites the draft", async () => {
    await page.goto(PAGE + (await writeLink({ scene: 'blank', params: {}, code: `// theirs\n${BLANK}` })));
    await playground.state();
    assert.match(await shownCode(), /^\/\/ theirs/);
    await replaceCode('// changed');
    await page.goto(`${PAGE}#scene=blank`);
    assert.deepEqual(await playground.state(), { x: 80, y: 200 });
    await page.click('#related-list :text-is("My Blank scene")');
    assert.deepEqual(await playground.state(), { x: 50, y: 200 });
    assert.match(await shownCode(), /^\/\/ not run yet/);
  });

  await t.test('Revert brings back the scene and its plain link', async () => {
    await page.click('#revert');
    assert.equal(await playground.link(), `${PAGE}#scene=blank`);
    assert.match(await shownCode(), /^import/);
  });

  await t.test("it completes Carom's names, imports them, and knows the members of a world", async () => {
    await replaceCode("import { World } from 'carom';\n");
    await page.keyboard.type('ellip');
    await page.click('.cm-completionLabel:has-text("ellipse")');
    assert.equal(await shownCode(), "import { World, ellipse } from 'carom';\nellipse");
    await page.keyboard.type('; world.rayc');
    await page.waitForFunction(() => document.querySelectorAll('.cm-completionLabel').length === 2);
    assert.deepEqual(await page.locator('.cm-completionLabel').allInnerTexts(), ['raycast', 'raycastAll']);
  });

  await t.test('errors show with their line, and the scene before them goes on', async () => {
    await playground.open('blank');
    const faults = [
      ['const = 1;', /^Line 3: SyntaxError/],
      ['missing();', /^Line 3: ReferenceError: missing/],
      ['carom.circle(-1);', /^Line 3: CaromError/],
    ];
    for (const [code, message] of faults) {
      assert.equal((await playground.edit(sceneWith(code))).error.line, 3);
      assert.match(await page.innerText('#error'), message);
      assert.equal(await page.innerText('.cm-lintRange-error'), code);
      assert.deepEqual(await playground.step(), { x: 80, y: 200 });
    }
  });

  await t.test('a misspelt key is an error, on its line', async () => {
    await playground.edit(sceneWith("return { update: (input) => input.held('Space'), draw() {} };"));
    await assert.rejects(playground.step(), /no key “Space”. Use left/);
    assert.match(await page.innerText('#error'), /^Line 3/);
  });

  await t.test('an error in a later frame stops the run, which can then be scrubbed back', async () => {
    await playground.edit(
      sceneWith(`let n = 0;
      const update = () => { if (++n === 5) throw new Error('five'); };
      return { update, draw() {}, state: () => ({ n }) };`),
    );
    await assert.rejects(playground.step(9), /five/);
    assert.equal(await page.innerText('#error'), 'Line 4: five');
    await page.fill('#timeline', '3');
    assert.deepEqual(await playground.state(), { n: 3 });
    assert.equal(await page.isVisible('#error'), false);
  });
});
