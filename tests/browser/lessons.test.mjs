import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCENES } from '../../web/scenes/index.js';
import { evaluate } from '../js/scenes/lessons.mjs';
import { eventually, openPage } from './playground.mjs';

const SHOWCASE = SCENES.find(({ group }) => group !== 'Lessons').id;

test('the lessons, as a beginner meets them', async (t) => {
  const playground = await openPage(t);
  const { page } = playground;
  const readout = (label) => page.innerText(`#readouts dt:text-is("${label}") + dd`);
  const lamp = () => page.locator('.lamp:visible').last().getAttribute('aria-label');

  await t.test('after a drag, the inequality on the page is true just when the lamp is on', async () => {
    const trials = [
      ['curve', [300, 220, 330, 297], 70, 297],
      ['slanted', [300, 100, 317, 131], 390, 108],
      ['circle', [300, 100, 271, 150], 287, 100],
      ['sprite', [68, 104, 68, 104], 236, 103],
    ];
    for (const [zone, drag, x, y] of trials) {
      await playground.open('zones', { zone });
      await playground.drag(...drag);
      const seen = new Set();
      for (const [dx, dy] of [
        [0, -1],
        [0, 0],
        [0, 1],
        [0, 7],
        [-1, 7],
        [1, 0],
      ]) {
        await playground.point(x + dx, y + dy);
        await playground.step();
        const lit = (await lamp()) === 'yes';
        seen.add(lit);
        for (const label of zone === 'sprite' ? ['Inside'] : ['Filled in', 'Worked out', 'Inside'])
          assert.equal(evaluate(await readout(label)), lit, await page.innerText('#readouts'));
      }
      assert.equal(seen.size, 2, zone);
    }
  });

  await t.test('the lamp goes off when the pointer leaves, and a replay knows it', async () => {
    await playground.open('zones', { zone: 'horizontal' });
    for (const [x, inside] of [
      [50, true],
      [-30, false],
      [50, true],
      [450, false],
    ]) {
      await playground.point(x, 50);
      assert.equal((await playground.step()).inside, inside);
    }
    await page.goto(await playground.link({ replay: true }));
    assert.equal((await playground.replayEnd()).inside, false);
  });

  await t.test('a drag during a pause takes no time, and is part of the run', async () => {
    await playground.open('rectangles');
    await playground.step(6);
    await playground.point(70, 150);
    await page.mouse.down();
    await playground.point(250, 150);
    await page.mouse.up();
    await eventually(playground.state, ({ x }) => x === 200);
    assert.deepEqual([await page.innerText('#frame'), await lamp()], ['6', 'yes']);
    assert.deepEqual(await playground.step(30), { x: 200, colliding: true });
    await page.goto(await playground.link({ replay: true }));
    assert.deepEqual(await playground.replayEnd(), { x: 200, colliding: true });
  });

  await t.test('after a rewind a sign says that the run is recorded, until a click takes over', async () => {
    await playground.open('zones', { zone: 'horizontal' });
    await playground.point(50, 50);
    await playground.step(20);
    assert.equal(await page.isVisible('#rewound'), false);
    await page.fill('#timeline', '5');
    await playground.point(50, 300);
    assert.equal((await playground.step()).y, 50);
    assert.equal(await page.isVisible('#rewound'), true);
    await page.mouse.down();
    await page.mouse.up();
    await eventually(playground.state, ({ y }) => y === 300);
    assert.equal(await page.isVisible('#rewound'), false);
    assert.equal(await page.getAttribute('#timeline', 'max'), '6');
  });

  await t.test('the angle names its unit, and refuses a number of degrees', async () => {
    await playground.open('obstacles');
    assert.equal(await page.innerText('label[for=param-angle]'), 'Angle radians');
    await page.fill('#param-angle', '90');
    await page.keyboard.press('Enter');
    await playground.state();
    assert.match(await page.innerText('#notice'), /from -3.15 to 3.15 radians/);
  });

  await t.test('each has its idea at the top of its code, and leads to the next', async () => {
    await playground.open('zones');
    for (const id of ['rectangles', 'obstacles', 'ball', 'dungeon', SHOWCASE]) {
      assert.match(await page.innerText('#listing'), /^(import.*\n)+\n\/\/ The idea:/);
      if (id !== SHOWCASE)
        assert.notEqual(await playground.pixel(13.5, 375), await playground.pixel(25, 375), 'the y axis');
      await page.click('#next');
      assert.equal(new URL(await playground.link()).hash, `#scene=${id}`);
    }
    assert.equal(await page.isVisible('#next'), false);
  });
});
