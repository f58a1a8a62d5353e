import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScene } from '../js/headless.mjs';
import { PHONE } from './driver.mjs';
import { openPage, plugInGamepad, touchScreenOf } from './playground.mjs';

/** Frames, and the keys held for them: over the hill and the stairs, down through a ledge, and back. */
const ROUTE = [
  [20, ['right']],
  [30, ['right', 'space']],
  [126, ['right']],
  [70, []],
  [30, ['down']],
  [20, ['left', 'space']],
  [2, ['r']],
];

/** Plays the route with `hold`, and expects the states that the same keys give in Node. */
async function playRoute(playground, hold) {
  const scene = await openScene('platformer');
  await playground.open('platformer');
  const states = [];
  for (const [frames, keys] of ROUTE) {
    await hold(keys);
    states.push(await playground.step(frames));
    assert.deepEqual(states.at(-1), scene.step(frames, keys), `with ${keys}`);
    await hold([]);
  }
  const [, , , landed, dropped, jumped, restarted] = states;
  assert.ok(landed.onFloor && landed.coins > 0, JSON.stringify(states));
  assert.ok(dropped.y > landed.y + 20 && jumped.y < dropped.y - 20, JSON.stringify(states));
  assert.equal(restarted.x, 50);
}

test('the platformer is played by touch', async (t) => {
  const playground = await openPage(t, '', PHONE);
  const touch = await touchScreenOf(playground.page);
  let isTouched = false;
  await playRoute(playground, async (keys) => {
    if (!keys.length && !isTouched) return;
    isTouched = keys.length > 0;
    const boxes = await Promise.all(keys.map((key) => playground.page.locator(`.key-${key}`).boundingBox()));
    const fingers = boxes.map(({ x, y, width, height }, id) => ({ id, x: x + width / 2, y: y + height / 2 }));
    await touch(isTouched ? 'touchStart' : 'touchEnd', ...fingers);
  });
});

test('the platformer is played with a gamepad', async (t) => {
  const playground = await openPage(t, '', { prepare: plugInGamepad });
  await playRoute(playground, (keys) =>
    playground.page.evaluate(async (keys) => {
      const [pad] = navigator.getGamepads();
      const level = (key) => Number(keys.includes(key));
      pad.axes = [level('right') - level('left'), level('down')];
      for (const [i, key] of ['space', 'r'].entries())
        pad.buttons[i] = { pressed: keys.includes(key), value: level(key) };
      pad.timestamp++;
      await new Promise(requestAnimationFrame);
    }, keys),
  );
});
