// Plays examples/pixi with real key and mouse events, on a clock of the test's own.
/* global game, play */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, test } from 'node:test';
import { keyHolder, openExample, testVersions } from './examples.mjs';

const { page, checkErrors } = await openExample('pixi', 'pixi.js');
await page.evaluate(async () => {
  globalThis.game = await import('/src/main.ts');
  await game.started;
  const { ticker, render } = game.app;
  ticker.stop();
  ticker.remove(render, game.app);
  globalThis.play = (frames) => {
    for (let i = 0; i < frames; i++) ticker.update(ticker.lastTime + 1000 / 60);
    game.app.render();
    const { hero, score, slimes, world, view } = game.arena;
    const swords = world.bodies.filter(({ parent }) => parent).length;
    const shots = world.bodies.filter(({ sensor }) => sensor).length - swords;
    const strayViews = view.children.length - world.bodies.length;
    return {
      x: hero.data.x,
      y: hero.data.y,
      life: hero.life,
      crowd: slimes.size,
      score,
      swords,
      shots,
      strayViews,
    };
  };
});

const frames = (count) => page.evaluate((count) => play(count), count);
const hold = keyHolder(page, frames);

/** Adds slimes at these offsets from the hero. `survivors` tells which of them are still there. */
const addSlimes = (offsets) =>
  page.evaluate((offsets) => {
    const { arena } = game;
    globalThis.added = offsets.map(([x, y]) => arena.addSlime(arena.hero.x + x, arena.hero.y + y));
  }, offsets);
const survivors = () => page.evaluate(() => globalThis.added.map((slime) => !slime.removed));

beforeEach(() => page.evaluate(() => ((game.arena.hero.life = 0), play(1))));
afterEach(checkErrors);
testVersions('pixi', 'pixi.js');

test('the hero walks, and slides along a wall', async () => {
  const { x, y } = await hold(['w', 'd'], 120);
  assert.ok(Math.abs(y - 24) < 0.01 && x > 700, `${x} ${y}`);
});

test('one shot pierces three slimes in a row, and spares the fourth', async () => {
  await addSlimes([80, 100, 120, 140].map((x) => [x, 0]));
  await page.keyboard.press('ArrowRight');
  const { score, shots, strayViews } = await frames(10);
  assert.deepEqual([score, shots, strayViews, await survivors()], [3, 0, 0, [false, false, false, true]]);
});

test('a shot at the pointer ends at a wall', async () => {
  await addSlimes([
    [110, -60],
    [286, -156],
  ]);
  await page.mouse.click(700, 150);
  const { shots } = await frames(20);
  assert.deepEqual([shots, await survivors()], [0, [false, true]]);
});

test('the sword cuts all in its arc, and nothing behind or beyond it', async () => {
  await addSlimes([
    [20, -55],
    [60, 0],
    [20, 55],
    [-55, 0],
    [110, 0],
  ]);
  await page.keyboard.press('Space');
  assert.equal((await frames(5)).swords, 1);
  const { swords, strayViews } = await frames(12);
  assert.deepEqual([swords, strayViews, await survivors()], [0, 0, [false, false, false, true, true]]);
});

test('a crowd gathers without overlapping, hurts the hero, and ends the round', async () => {
  const { crowd, life } = await frames(800);
  assert.ok(crowd > 150 && life < 5, `${crowd} ${life}`);
  const closest = await page.evaluate(() => {
    const views = [...game.arena.slimes].map(({ data }) => data);
    return Math.min(
      ...views.flatMap((a, i) => views.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
    );
  });
  assert.ok(closest > 17, `${closest}`);
  const next = await frames(300);
  assert.ok(next.life === 5 && next.crowd < 100, JSON.stringify(next));
});

test('the glue is at most ten lines', () => {
  const lines = readFileSync('examples/pixi/src/glue.ts', 'utf8').split('\n');
  const code = lines.filter((line) => !/^\s*(import |\/[/*]|}?$)/.test(line));
  assert.ok(code.length <= 10, `It is ${code.length}.`);
});
