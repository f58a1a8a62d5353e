import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage, sceneWith } from './playground.mjs';

test('the timeline, the console and the overlays', async (t) => {
  const playground = await openPage(t);
  const { page } = playground;

  async function scrubTo(frame) {
    await page.fill('#timeline', String(frame));
    return playground.state();
  }

  async function command(text) {
    const printed = await page.locator('.log-result, .log-error').count();
    await page.fill('#command', text);
    await page.keyboard.press('Enter');
    return page.locator('.log-result, .log-error').nth(printed).innerText();
  }

  await t.test('scrubbing finds each frame as it was, through keys and a change of parameter', async () => {
    await playground.open('ball');
    const states = [await playground.state(), await playground.step(20, ['ArrowLeft'])];
    await page.fill('input[type=range][name=gravity]', '-1');
    states.push(await playground.step(20), await playground.step(20));
    for (const part of [2, 0, 3, 1]) assert.deepEqual(await scrubTo(20 * part), states[part]);
    await scrubTo(5);
    assert.equal(await page.inputValue('#param-gravity'), '0.5');
    assert.deepEqual(await playground.step(55), states[3]);
  });

  await t.test('the buttons step, step back and reset, by keyboard alone', async () => {
    await playground.open('ball');
    const states = [];
    for (const id of ['step', 'step', 'back', 'reset']) {
      await page.press(`#${id}`, 'Enter');
      states.push((await playground.state()).y.toFixed(4));
    }
    assert.deepEqual(states, ['200.4900', '201.4602', '200.4900', '200.0000']);
  });

  await t.test('a key pressed in the past starts another future', async () => {
    await playground.open('blank');
    await playground.step(20, ['ArrowDown']);
    await scrubTo(10);
    await page.focus('#canvas');
    assert.deepEqual(await playground.step(2, ['ArrowLeft']), { x: 74, y: 230 });
    assert.equal(await page.getAttribute('#timeline', 'max'), '12');
  });

  await t.test(
    'the console calls Carom on the running scene, and its changes are part of the run',
    async () => {
      await playground.open('ball', { gravity: 0 });
      await playground.step(5);
      assert.equal(await command('world.pick(200, 200)[0] === ball'), 'true');
      assert.equal(
        await command('const far = { shape: circle(5), x: 300, y: 200 }; distance(ball, far)'),
        '70',
      );
      assert.equal(await command('ball.x = far.x'), '300');
      assert.match(await command('circle(-1)'), /CaromError/);
      await playground.step(5);
      assert.equal((await scrubTo(4)).x, 200);
      assert.equal((await scrubTo(6)).x, 300);
    },
  );

  await t.test('an endless loop in the console is stopped, and the run is as it was', async () => {
    const before = await playground.state();
    assert.match(await command('for (;;);'), /endless loop/);
    assert.deepEqual(await playground.state(), before);
    assert.deepEqual([await page.isVisible('#error'), await page.innerText('#code-status')], [false, '']);
    assert.equal(await command('ball.x'), '300');
  });

  await t.test("the console prints a shape's kind and size, and none of its insides", async () => {
    assert.equal(
      await command('circle(10)'),
      'Shape { kind: "circle", bounds: { left: -10, top: -10, right: 10, bottom: 10 } }',
    );
  });

  await t.test('each overlay draws its marks on a paused frame, and takes them away again', async () => {
    await playground.edit(
      sceneWith(`const world = new carom.World();
      world.add(carom.rect(200, 0, 50, 400));
      const mover = world.add(carom.circle(20.5), { x: 50, y: 100.5 });
      world.join(world.add(carom.circle(5), { x: 50, y: 300 }), null, { type: 'rod', to: { x: 150, y: 300 } });
      return { world, update: () => mover.move(300, 0), draw: (pen) => pen.background('#fff') };`),
    );
    await playground.step();
    const marks = {
      bounds: [160, 80],
      contacts: [201, 100],
      normals: [190, 100],
      sweeps: [100, 100],
      joints: [100, 300],
    };
    for (const [overlay, [x, y]] of Object.entries(marks)) {
      for (const on of [true, false]) {
        await page.setChecked(`#overlays [value=${overlay}]`, on);
        await playground.state();
        assert.equal((await playground.pixel(x, y)) !== '#ffffff', on, overlay);
      }
    }
  });
});
