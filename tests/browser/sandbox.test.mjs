import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeLink } from '../../web/runtime/link.js';
import { assertIsolated, assertStopsLoop } from './isolation.mjs';
import { eventually, openPage, sceneWith, serve } from './playground.mjs';

test("a stranger's code", async (t) => {
  const server = await serve(t);
  const playground = await openPage(t, `${server.origin}/index.html#scene=blank`);
  const { page } = playground;

  await t.test('reaches neither the page, its storage nor the network', () =>
    assertIsolated(playground, server),
  );

  await t.test('is stopped when it loops in a frame or in a timer, and the page goes on', async () => {
    await assertStopsLoop(playground, sceneWith('return { update() { for (;;); }, draw() {} };'));
    await assertStopsLoop(
      playground,
      sceneWith('setTimeout(() => { for (;;); }, 300); return { update() {}, draw() {} };'),
    );
  });

  await t.test(
    "is stopped within two seconds of the page's clock when it loops as its link opens",
    async (t) => {
      const link = await writeLink({ scene: 'ball', params: {}, code: 'while (true) {}' });
      // The clock moves only when told to, so a busy machine cannot stretch it.
      const prepare = async (page) => {
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(60_000);
        await page.addInitScript(() => {
          const send = MessagePort.prototype.postMessage;
          MessagePort.prototype.postMessage = function (message) {
            if (message?.name === 'describe') document.title = 'running';
            send.call(this, message);
          };
        });
      };
      const victim = await openPage(t, link, { prepare });
      await eventually(
        () => victim.page.title(),
        (title) => title === 'running',
      );
      await victim.page.clock.runFor(1900);
      assert.equal((await victim.step()).x, 200);
      assert.match(await victim.page.innerText('#error'), /endless loop/);
    },
  );

  await t.test('has all that it says shown as text, and cut to size', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const body = `for (let i = 0; i < 1000; i++) console.log('${markup}'.repeat(1000));
      return { update() {}, draw() {}, readouts: () => ({ '${markup}': 'x'.repeat(1e6) }), state: () => ['x'.repeat(2e6)] };`;
    await playground.edit(sceneWith(body, `about: '${markup}', controls: { x: '${markup}' },`));
    await page.waitForSelector('.log-warn');
    assert.equal(await page.innerText('#about'), markup);
    assert.equal(await page.locator('img').count(), 0);
    assert.equal((await page.innerText('#readouts dd')).length, 200);
    assert.equal(await page.locator('.log-log').count(), 99);
    await assert.rejects(playground.state(), /at most 1 MB/);
  });

  await t.test('is stopped when it forges its replies', async () => {
    const forgery = `Float32Array.prototype.slice = () => '<b>';\n${sceneWith('return { update() {}, draw() {} };')}`;
    assert.match((await playground.edit(forgery)).error.message, /nonsense/);
    await playground.open('blank');
    assert.equal(await page.locator('iframe').count(), 0);
  });
});
