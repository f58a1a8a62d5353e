import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bodiesOf, openScene } from '../headless.mjs';

/** The scene, played with keys alone. After every frame the hero must be inside nothing solid. */
async function play() {
  const scene = await openScene('platformer');
  const { hero } = scene.game.expose;

  function until(isDone, ...keys) {
    scene.down(...keys);
    for (let frame = 0; !isDone(); frame++) {
      assert.ok(frame < 700, `stuck at ${hero.x}, ${hero.y}, waiting for ${isDone}`);
      scene.step();
      assert.equal(hero.move(0, 0, { dryRun: true }).startedInside, false);
    }
    scene.up(...keys);
  }

  function runTo(x) {
    const side = Math.sign(x - hero.x);
    until(() => (x - hero.x) * side < hero.vx ** 2 / 0.6, side > 0 ? 'right' : 'left');
    until(() => hero.vx === 0 && hero.onFloor);
  }

  function jumpTo(x) {
    scene.down('space');
    scene.step(3);
    runTo(x);
    scene.up('space');
    scene.step();
  }

  const machines = bodiesOf(scene, 'machine');
  return { scene, hero, machines, until, runTo, jumpTo };
}

function teleport({ scene, hero }, x, y) {
  Object.assign(hero, { x, y });
  scene.step();
}

test('the hero runs over the hill and up the stairs at full speed, and never leaves the floor', async () => {
  const { scene, hero } = await play();
  scene.step(10, ['right']);
  while (hero.x < 400) {
    const { x } = hero;
    assert.ok(scene.step(1, ['right']).onFloor);
    assert.ok(Math.abs(hero.x - x - 2.6) < 1e-9);
  }
  assert.equal(hero.y, 169);
});

test('a tap makes a lower jump than a held key', async () => {
  const peaks = [];
  for (const frames of [1, 30]) {
    const { scene } = await play();
    scene.step();
    scene.down('space');
    const heights = Array.from({ length: 40 }, (_, frame) => {
      if (frame === frames) scene.up('space');
      return 229 - scene.step().y;
    });
    peaks.push(Math.max(...heights));
  }
  assert.ok(peaks[0] < peaks[1] / 3, `${peaks}`);
});

test('a press and the spikes each send the hero back to the checkpoint', async () => {
  const game = await play();
  teleport(game, 1330, 229);
  teleport(game, 1390, 229);
  const { x, falls } = game.scene.step(60);
  assert.deepEqual({ x, falls }, { x: 1330, falls: 1 });
  teleport(game, 1100, 229);
  assert.equal(game.scene.step(20).falls, 2);
  assert.equal(game.hero.x, 1330);
});

test('no jump takes the hero past either end of the level', async () => {
  for (const jump of [9, 12]) {
    for (const [key, x, y] of [
      ['right', 1700, 69],
      ['left', 50, -40],
    ]) {
      const game = await play();
      Object.assign(game.scene.params, { jump, speed: 4 });
      teleport(game, x, y);
      for (let leap = 0; leap < 6; leap++) {
        game.scene.step(50, [key, 'space']);
        game.scene.step(1, [key]);
      }
      game.until(() => game.hero.onFloor);
      assert.ok(game.hero.x > 0 && game.hero.x < 1760 && game.hero.y < 240, `${key} at ${jump}`);
    }
  }
});

test('the level can be won with every coin and no fall', async () => {
  const { scene, hero, machines, until, runTo, jumpTo } = await play();
  const [ferry, firstPress, secondPress, lift] = machines;
  runTo(365);
  jumpTo(395);
  runTo(415);
  for (const x of [480, 545, 485, 450]) jumpTo(x);
  runTo(505);
  runTo(515);
  until(() => hero.y === 289, 'down');
  runTo(570);
  runTo(485);
  for (const x of [480, 490]) jumpTo(x);

  until(() => hero.x > 700 && hero.onWall && hero.x === 773, 'right');
  jumpTo(820);
  jumpTo(850);
  jumpTo(828);
  if (hero.y > 149) jumpTo(850);
  runTo(930);
  until(() => ferry.x < 971);
  runTo(970);
  for (const x of [1010, 1070]) {
    until(() => hero.x > x - 14);
    jumpTo(hero.x + 45);
  }
  until(() => ferry.x > 1148);

  for (const press of [firstPress, secondPress]) {
    runTo(press.x - 45);
    until(() => press.y > 205);
    until(() => press.y < 180);
    runTo(press.x + 50);
  }
  until(() => lift.y > 246);
  runTo(1630);
  until(() => lift.y < 85);
  runTo(1710);

  const { coins, falls, won } = scene.state();
  assert.deepEqual({ coins, falls, won }, { coins: 21, falls: 0, won: true });
  assert.ok(scene.draw().length > 0);
});
