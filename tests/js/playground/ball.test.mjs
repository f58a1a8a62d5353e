import { test } from 'node:test';
import { openScene } from '../headless.mjs';
import { SCRIPTS, assertNear, ballTrace } from './ball-model.mjs';

async function assertFollows(script, params) {
  const scene = await openScene('ball', params);
  const states = script.flatMap(([frames, keys]) =>
    Array.from({ length: frames }, () => scene.step(1, keys)),
  );
  ballTrace(script, params).forEach((expected, frame) => assertNear(states[frame], expected));
}

test('a dropped ball follows the plain formulas on every frame', () => assertFollows(SCRIPTS.drop));

test('a pushed ball follows them too, and Up turns gravity off', () => assertFollows(SCRIPTS.keys));

test('the ball follows them with gravity upward, no friction or a weak bounce', async () => {
  for (const params of [{ gravity: -0.25 }, { friction: 1 }, { bounce: 0.5 }, { gravity: 0, bounce: 0 }]) {
    await assertFollows(SCRIPTS.keys, params);
  }
});
