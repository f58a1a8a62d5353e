import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { assertNear, ballTrace } from '../js/playground/ball-model.mjs';
import { PAGE, PHONE } from './driver.mjs';
import { openPage, sceneWith } from './playground.mjs';

test('the page and its address', async (t) => {
  const loaded = [];
  const prepare = (page) => page.on('request', (request) => loaded.push(request.url()));
  const playground = await openPage(t, '#scene=ball&gravity=0.25', { prepare });
  const { page } = playground;
  const waitForHash = (hash) => page.waitForFunction((hash) => location.hash === hash, hash);

  await t.test('a link opens playing, with its parameters, and loads no editor', async () => {
    await page.waitForFunction(() => document.getElementById('frame').textContent > 5);
    await playground.pause();
    const frames = Number(await page.textContent('#frame'));
    assertNear(await playground.state(), ballTrace([[frames, []]], { gravity: 0.25 }).at(-1));
    const scripts = loaded.filter((url) => url.endsWith('.js')).map((url) => url.split('/').at(-1));
    assert.deepEqual(scripts.sort(), ['carom.js', 'playground-page.js', 'playground-stage.js']);
    assert.equal(await page.evaluate(() => typeof window.Carom.World), 'function');
  });

  await t.test('the address follows a slider and the scene list, and Back returns', async () => {
    await page.press('input[type=range][name=gravity]', 'ArrowRight');
    await waitForHash('#scene=ball&gravity=0.3');
    await page.press('nav a[href="#scene=blank"]', 'Enter');
    assert.deepEqual(await playground.state(), { x: 80, y: 200 });
    await page.goBack();
    await playground.state();
    assert.equal(await page.textContent('h1'), 'Gravity and bounce');
    assert.equal(await page.inputValue('#param-gravity'), '0.3');
  });

  await t.test('a bad link shows a plain message, as text, beside a scene that works', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const links = [
      [`scene=${markup}`, `There is no scene “${markup}”.`],
      ['scene=__proto__', 'There is no scene “__proto__”.'],
      ['scene=ball&gravity=%E0%A4%A', 'gravity must be a number from -100 to 100'],
      ['scene=ball&colour=red', 'This scene has no parameter “colour”.'],
      ['scene=ball&pack=1.500.eJyrVkrOT0', 'This link was cut short'],
    ];
    for (const [fragment, message] of links) {
      await page.goto(`${PAGE}#${fragment}`);
      assert.ok(await playground.step());
      assert.ok((await page.innerText('#notice')).includes(message), message);
    }
    assert.equal(await page.locator('img').count(), 0);
  });

  await t.test('a bad call or a bad number is refused, and changes nothing', async () => {
    await playground.open('ball');
    const before = await playground.step(3);
    await assert.rejects(playground.open('bal'), /no scene “bal”/);
    await assert.rejects(playground.open('ball', { bounce: 2 }), /bounce must be a number from 0 to 1/);
    await assert.rejects(playground.step(-1), /frames must be a whole number/);
    await page.fill('#param-friction', '7');
    await page.keyboard.press('Enter');
    assert.deepEqual(await playground.state(), before);
    assert.match(await page.innerText('#notice'), /friction must be/);
    assert.equal(await page.inputValue('#param-friction'), '0.98');
  });

  await t.test(
    'the reference opens at Carom, the pen and input, and its own links lead somewhere',
    async () => {
      for (const [name, word] of Object.entries({
        Carom: 'raycastAll(',
        'The pen': 'dots(',
        Input: 'held(',
      })) {
        const opening = page.context().waitForEvent('page');
        await page.getByRole('link', { name, exact: true }).click();
        const tab = await opening;
        await tab.waitForLoadState();
        assert.equal(await tab.locator(':target').count(), 1);
        assert.ok((await tab.innerText('main')).includes(word), word);
        const broken = await tab.$$eval('a', (links) =>
          links.filter(({ hash }) => !document.getElementById(hash.slice(1))).map(({ href }) => href),
        );
        assert.deepEqual(broken, []);
        await tab.close();
      }
    },
  );

  await t.test('choices, switches and files reach the scene, and lamps show them', async () => {
    const fields = `files: 'Drop', params: { mode: { value: 'a', choices: ['a', 'b'] }, lit: { value: false },
      letter: { value: 'a', choices: [...'abcdefghijklm'] } },`;
    const body = `const files = context.files.map(({ name, bytes }) => name + bytes);
      return { update() {}, draw() {}, state: () => ({ ...context.params, files }) };`;
    await playground.edit(sceneWith(body, fields));
    await page.check('[name=mode][value=b]');
    await page.keyboard.press('ArrowLeft'); // After a click this is the scene's key, not the choice's.
    await page.check('[name=lit]');
    await page.selectOption('[name=letter]', 'm');
    await page.setInputFiles('#chooser', { name: 'map', mimeType: 'text/plain', buffer: Buffer.of(1, 2) });
    await page.waitForSelector('#readouts :text("map1,2")');
    assert.deepEqual(await playground.state(), { mode: 'b', lit: true, letter: 'm', files: ['map1,2'] });
    assert.equal(await page.getAttribute('.lamp:visible', 'aria-label'), 'yes');

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['A'], 'dropped'));
      return transfer;
    });
    await page.dispatchEvent('#canvas', 'drop', { dataTransfer });
    await page.waitForSelector('#readouts :text("dropped65")');
  });
});

test('axe finds nothing serious, in the light on a desktop or in the dark on a phone', async (t) => {
  for (const options of [{ colorScheme: 'light' }, { ...PHONE, colorScheme: 'dark' }]) {
    const playground = await openPage(t, '#scene=ball&bad=1', options);
    const { page } = playground;
    await playground.pause();
    await page.evaluate(axe.source);
    const findings = async () => {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      return serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
    };
    assert.deepEqual(await findings(), []);
    await page.click('#edit');
    await page.waitForSelector('.cm-content');
    await playground.edit('console.warn(1);\nconsole.error(2);\nnull.x;');
    await page.waitForSelector('.log-error');
    assert.deepEqual(await findings(), []);
  }
});
