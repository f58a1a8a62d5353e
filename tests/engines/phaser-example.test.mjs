// Plays examples/phaser from start to goal with real key events, on a clock of the test's own.
/* global game, play */
import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { keyHolder, openExample, testVersions } from './examples.mjs';

const TILE = 32;

const { page, checkErrors } = await openExample('phaser', 'phaser');
await page.evaluate(async () => void (globalThis.game = (await import('/src/main.ts')).game));
await page.waitForFunction(() => game.scene.scenes[0]?.sys.isActive());
await page.evaluate(() => {
  game.loop.stop();
  const [level] = game.scene.scenes;
  let time = game.loop.time;
  const read = () => {
    const { hero, coins, hasWon, children } = level;
    const { x, y, vx, vy, onFloor, floor } = hero.carom;
    const all = (key) => children.list.filter(({ texture }) => texture?.key === key);
    return {
      ...{
        x,
        y,
        vx,
        vy,
        onFloor,
        coins,
        hasWon,
        isCrouching: hero.isCrouching,
        ropeLength: hero.rope?.length,
      },
      onLift: all('lift').includes(floor?.data),
      lifts: all('lift').map(({ carom }) => ({ x: carom.x, y: carom.y })),
      crates: all('crate').map(({ carom }) => carom.x),
      rubble: all('rubble').length,
    };
  };
  // Rendering without a graphics card is slow, so only the last frame is drawn.
  globalThis.play = (most, isDone) => {
    for (let i = 0; i < most && !isDone(read()); i++) game.headlessStep((time += 1000 / 60), 1000 / 60);
    game.step(time, 0);
    return { ...read(), isDone: isDone(read()) };
  };
});

/** Plays so many frames, or until a condition holds, and gives the game's state. */
async function run(until) {
  if (typeof until === 'number') return page.evaluate((count) => play(count, () => false), until);
  const state = await page.evaluate(`{ const TILE = ${TILE}; play(900, ${until}); }`);
  assert.ok(state.isDone, `Never ${until}: ${JSON.stringify(state)}`);
  return state;
}

const hold = keyHolder(page, run);
const assertNear = (value, wanted, tolerance = 0.05) =>
  assert.ok(Math.abs(value - wanted) <= tolerance, `${value} is not ${wanted}`);

afterEach(checkErrors);
testVersions('phaser', 'phaser');

test('R starts the level again', async () => {
  assert.ok((await hold(['ArrowRight'], 20)).x > 100);
  await hold(['r'], 1);
  const { x, y, crates } = await run(1);
  assert.deepEqual([x, y, crates.length], [80, 14 * TILE, 2]);
});

test('the hero runs over a hill without leaving the ground', async () => {
  await run(({ onFloor }) => onFloor);
  const top = await hold(['ArrowRight'], ({ x, onFloor }) => x > 6.5 * TILE || !onFloor);
  assertNear(top.y, 13 * TILE);
  const foot = await hold(['ArrowRight'], ({ x, onFloor }) => x > 10.9 * TILE || !onFloor);
  assertNear(foot.y, 14 * TILE);
  assert.ok(foot.onFloor);
});

test('a jump breaks the brick above, and the next one goes through the gap', async () => {
  await hold(['ArrowRight'], ({ x }) => x > 11.1 * TILE);
  await run(({ vx }) => vx === 0);
  const bump = await hold(['Space'], ({ rubble }) => rubble > 0);
  assertNear(bump.y, 11 * TILE + 44);
  await run(({ onFloor }) => onFloor);
  await hold(['Space'], ({ y }) => y < 11 * TILE + 40);
  await run(({ rubble }) => rubble === 0);
});

test('the tunnel stops a standing hero, and keeps a crouching one down', async () => {
  await hold(['ArrowRight', 'Space'], ({ x, onFloor }) => x > 15 * TILE && onFloor);
  const stopped = await hold(['ArrowRight'], 30);
  assertNear(stopped.x, 16 * TILE - 11);
  await hold(['ArrowRight', 'ArrowDown'], ({ x }) => x > 17 * TILE);
  assert.ok((await run(10)).isCrouching);
  const out = await hold(['ArrowRight'], ({ isCrouching }) => !isCrouching);
  assertNear(out.x, 20 * TILE + 11, 6);
  assert.equal(out.coins, stopped.coins + 2);
});

test('the conveyor carries a crate, and the hero', async () => {
  assert.ok((await run(1)).crates[0] < 22 * TILE);
  await hold(['ArrowRight', 'Space'], ({ x }) => x > 26 * TILE);
  const before = await run(20);
  assertNear((await run(30)).x, before.x - 45, 0.5);
});

test('the ladder leads up through a one-way ledge, holds the hero still, and leads down again', async () => {
  await hold(['ArrowRight'], ({ x }) => x > 30.3 * TILE);
  await hold(['ArrowUp'], ({ y }) => y < 11 * TILE);
  const { y } = await run(1);
  assert.equal((await run(30)).y, y);
  assertNear((await hold(['ArrowUp'], 90)).y, 7 * TILE);
  await hold(['ArrowDown'], ({ y }) => y > 8 * TILE);
  assertNear((await hold(['ArrowUp'], 40)).y, 7 * TILE);
});

test('spikes send the hero back to the last flag', async () => {
  await hold(['ArrowRight'], ({ x }) => x > 34 * TILE);
  await run(({ lifts }) => lifts[0].x > 39 * TILE);
  await hold(['ArrowRight'], ({ y }) => y > 8 * TILE);
  assert.equal((await run(({ y }) => y <= 7 * TILE)).x, 32.5 * TILE);
});

test('a lift carries the hero across the pit', async () => {
  await hold(['ArrowRight'], ({ x }) => x > 34 * TILE);
  await run(({ lifts }) => lifts[0].x > 38 * TILE);
  await run(({ lifts }) => lifts[0].x < 35.2 * TILE);
  await hold(['ArrowRight'], ({ x }) => x > 36 * TILE);
  const start = await run(10);
  const end = await run(({ lifts }) => lifts[0].x > 40.9 * TILE);
  assert.ok(end.onLift);
  assertNear(end.x - end.lifts[0].x, start.x - start.lifts[0].x);
});

test('the rope swings the hero over a gap that is too wide to jump', async () => {
  await hold(['ArrowRight'], ({ x }) => x > 47.5 * TILE);
  const { x, y, ropeLength } = await hold(['ArrowRight', 'x'], ({ x }) => x > 56.5 * TILE);
  assertNear(Math.hypot(x - 52.5 * TILE, y - 36 - 1.5 * TILE), ropeLength, 0.5);
  const landed = await hold(['ArrowRight'], ({ onFloor }) => onFloor);
  assertNear(landed.y, 9 * TILE);
  assert.equal(landed.ropeLength, undefined);
});

test('a lift that comes down on the hero sends him back too', async () => {
  await hold(['ArrowRight'], ({ x }) => x > 62 * TILE);
  await run(({ lifts }) => lifts[1].y < 4.5 * TILE);
  await hold(['ArrowRight'], ({ x }) => x > 64 * TILE);
  assertNear((await run(({ onFloor }) => onFloor)).y, 10 * TILE);
  assert.equal((await run(({ x }) => x < 63 * TILE)).x, 61.5 * TILE);
});

test('that lift takes the hero up to the goal', async () => {
  await hold(['ArrowRight'], ({ x }) => x > 62 * TILE);
  await run(({ lifts }) => lifts[1].y < 6 * TILE);
  await run(({ lifts }) => lifts[1].y > 8.99 * TILE);
  await hold(['ArrowRight'], ({ x }) => x > 64 * TILE);
  assert.ok((await run(({ y }) => y < 4.01 * TILE)).onLift);
  await hold(['ArrowRight'], ({ hasWon }) => hasWon);
});
