import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScene } from '../js/headless.mjs';
import { codesOf } from './driver.mjs';
import { openPage } from './playground.mjs';

/** For each scene: the keys to hold for 40 frames each, and what must then be so. */
const GAMES = {
  pinball: [[['space'], ['left'], ['right']], ({ y }) => y < 340],
  towers: [[['down'], ['space']], ({ stones }) => stones === 1],
  car: [[['right'], ['right', 'space'], ['left']], ({ x }) => x > 50],
  fruit: [[['left', 'space'], ['right'], ['right', 'space']], ({ sizes }) => sizes.length > 0],
  bullets: [[['space'], ['down', 'space']], ({ fired, through }) => fired === 10 && through === 0],
};

test('the games, with real keys and a real pointer', async (t) => {
  const playground = await openPage(t);
  const { mouse } = playground.page;

  for (const [id, [route, isWanted]] of Object.entries(GAMES)) {
    await t.test(`${id} plays as it does in Node`, async () => {
      const scene = await openScene(id);
      await playground.open(id);
      for (const keys of route) {
        assert.deepEqual(await playground.step(40, codesOf(keys)), scene.step(40, keys));
      }
      assert.ok(isWanted(scene.state()), JSON.stringify(scene.state()));
    });
  }

  await t.test('the mouse throws the car, and a replay throws it the same way', async () => {
    await playground.open('car');
    await playground.point(150, 205);
    await mouse.down();
    for (let i = 0; i < 8; i++) {
      await playground.point(150 + 8 * i, 205 - 8 * i);
      await playground.step();
    }
    await mouse.up();
    const thrown = await playground.step(30);
    assert.ok(thrown.x > 150 && thrown.y < -100, JSON.stringify(thrown));
    const friend = await openPage(t, await playground.link({ replay: true }));
    assert.deepEqual(await friend.replayEnd(), thrown);
  });
});
