import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScene } from '../js/headless.mjs';
import { DISC_STOPS, ZONE_RULES, arrowsFor } from '../js/scenes/lessons.mjs';
import { codesOf } from './driver.mjs';
import { openPage } from './playground.mjs';

test('the scenes, with real keys and a real pointer', async (t) => {
  const page = await openPage(t);

  await t.test('a zone lights up for the points of its inequality', async () => {
    for (const [zone, rule] of Object.entries(ZONE_RULES)) {
      await page.open('zones', { zone });
      for (const [x, y] of [
        [200, 200],
        [199, 101],
        [300, 100],
        [301, 99],
      ]) {
        await page.point(x, y);
        assert.equal((await page.step()).inside, rule(x, y), `${zone} at ${x}, ${y}`);
      }
    }
    await page.open('zones', { zone: 'horizontal' });
    await page.point(50, 150);
    await page.step();
    const unlit = await page.pixel(305, 45);
    await page.drag(200, 100, 200, 180);
    await page.point(50, 150);
    assert.equal((await page.step()).inside, true);
    assert.notEqual(await page.pixel(305, 45), unlit);
  });

  await t.test('the rectangles are filled only while they collide', async () => {
    await page.open('rectangles');
    assert.deepEqual(await page.step(84), { x: 150, colliding: false });
    const outlined = await page.pixel(345, 185);
    assert.equal((await page.step()).colliding, true);
    assert.notEqual(await page.pixel(345, 185), outlined);
    assert.equal((await page.drag(350, 150, 350, 300)).colliding, false);
  });

  await t.test('each method stops the box where its formula does', async () => {
    for (const { from, direction, stops } of DISC_STOPS) {
      for (const [method, expected] of Object.entries(stops)) {
        await page.open('obstacles', { method, x: from[0], y: from[1] });
        const { x, y } = await page.step(200, codesOf(arrowsFor(direction)));
        assert.deepEqual([x, y], expected, `${method} from ${from}`);
      }
    }
  });

  await t.test('the dungeon plays as it does in Node', async () => {
    const scene = await openScene('dungeon', { seed: 3 });
    await page.open('dungeon', { seed: 3 });
    for (const keys of [['up'], ['left', 'space'], ['up', 'x'], ['right', 'x'], ['up', 'space'], ['down']])
      assert.deepEqual(await page.step(35, codesOf(keys)), scene.step(35, keys));
  });

  await t.test('shapes are dragged, the lamp follows the pointer, and the swarm shows its time', async () => {
    await page.open('shapes', { a: 'box', b: 'circle', angleA: 0 });
    assert.equal((await page.drag(90, 90, 175, 230)).contact.depth, 10);
    await page.open('light');
    await page.point(30, 105);
    await page.step();
    assert.notEqual(await page.pixel(200, 105), await page.pixel(30, 200));
    await page.open('swarm', { count: 50000 });
    assert.ok((await page.step(3)).pairs > 5000);
    assert.match(await page.page.textContent('#readouts'), /Carom.*ms/s);
  });

  await t.test('the platformer runs and jumps as it does in Node', async () => {
    const scene = await openScene('platformer');
    await page.open('platformer');
    for (const keys of [['right'], ['right', 'space'], ['right'], ['left', 'space']])
      assert.deepEqual(await page.step(30, codesOf(keys)), scene.step(30, keys));
  });

  await t.test('a pull of the pointer takes a billiard shot', async () => {
    await page.open('billiards');
    const { cue } = await page.step();
    await page.drag(300, 200, 360, 200);
    const after = await page.step(5);
    assert.equal(after.shots, 1);
    assert.ok(after.cue.x > cue.x);
  });
});
