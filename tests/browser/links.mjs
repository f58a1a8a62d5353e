import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { assertNear } from '../js/playground/ball-model.mjs';
import { sceneWith } from './playground.mjs';

/** Links as they were handed out, with the state that each must reach. Add to these; never change one. */
const OLD_LINKS = JSON.parse(readFileSync(new URL('fixtures/links.json', import.meta.url), 'utf8'));

export async function assertOldLinksOpen(playground) {
  for (const { about, fragment, state } of OLD_LINKS) {
    await playground.page.evaluate((fragment) => void (location.hash = fragment), fragment);
    const reached = await playground.replayEnd();
    for (const [name, value] of Object.entries(state)) {
      if (typeof value === 'number') assertNear(reached, { [name]: value });
      else assert.deepEqual(reached[name], value, about);
    }
    const messages = await playground.page.$$eval(
      '#notice, #error',
      (all) => all.filter((one) => !one.hidden).length,
    );
    assert.equal(messages, 0, about);
  }
}

/** Uses all that could make two runs differ, and keeps every frame in its state. */
const RESTLESS = sceneWith(
  `const world = new carom.World({ bounds: { left: 0, top: 0, right: 400, bottom: 400 } });
  const ball = world.add(carom.circle(9), { x: 200, y: 200, dynamic: true, bounce: 1 });
  const frames = [];
  return {
    world,
    update({ x, pointer, pressed, frame }) {
      ball.ax = x * context.params.push + Math.sin(frame * 1.7) * Math.random();
      ball.ay = pointer.down ? (pointer.y - ball.y) / 50 : 0;
      world.step(1);
      frames.push([ball.x, ball.y, pressed('space')]);
    },
    draw: (pen) => pen.circle(ball.x, ball.y, 9 + Math.random()),
    state: () => ({ frames }),
  };`,
  'params: { push: { value: 1, min: 0, max: 5, live: true } },',
);

/** Plays with keys, the pointer, a slider and the console, and returns the replay's link and last state. */
export async function recordRestlessRun(playground) {
  const { page } = playground;
  await playground.open('blank');
  await playground.edit(RESTLESS);
  await playground.step(5, ['ArrowRight', 'Space']);
  await playground.drag(100, 100, 50, 333);
  await page.fill('input[type=range][name=push]', '3');
  await page.fill('#command', 'world.bodies[0].vy += Math.random()');
  await page.keyboard.press('Enter');
  await page.focus('#canvas');
  await playground.step(5, ['ArrowLeft']);
  return { state: await playground.step(5), link: await playground.link({ replay: true }) };
}
