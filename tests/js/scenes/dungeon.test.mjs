import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PicturePen } from '../../../web/runtime/pen.js';
import { seeded } from '../../../web/runtime/random.js';
import { openScene } from '../headless.mjs';

const monstersOf = (scene) => scene.game.world.bodies.filter(({ layer }) => layer === 'monster');

/** Holds a monster at a place for one frame. A knock-back of no speed keeps it from walking. */
function pin(monster, x, y) {
  Object.assign(monster, { x, y });
  monster.knockBack(0, 0, 1);
}

function textsOf(scene) {
  const texts = [];
  scene.game.draw(Object.assign(new PicturePen(), { text: (text) => texts.push(text) }));
  return texts;
}

async function duel(params) {
  const scene = await openScene('dungeon', params);
  const [monster, ...others] = monstersOf(scene);
  others.forEach((other, i) => Object.assign(other, { x: 30 + 25 * i, y: 50 }).knockBack(0, 0, 1e6));
  return { scene, monster, hero: scene.game.expose.hero };
}

test('monsters keep walking, a pixel a frame, and nothing ends up inside anything', async () => {
  for (let seed = 1; seed <= 6; seed++) {
    const scene = await openScene('dungeon', { seed });
    const random = seeded(seed);
    const lastMoved = new Map();
    for (let frame = 0, keys = []; frame < 1500; frame++) {
      if (frame % 20 === 0) keys = ['left', 'right', 'up', 'down', 'space'].filter(() => random() < 0.35);
      const before = new Map(monstersOf(scene).map((body) => [body, [body.x, body.y, body.knockedBackFor]]));
      scene.step(1, keys);
      assert.deepEqual(scene.game.world.pairs(), []);
      for (const monster of monstersOf(scene)) {
        const [x, y, wasKnocked] = before.get(monster);
        const travel = Math.abs(monster.x - x) + Math.abs(monster.y - y);
        assert.ok(travel <= (wasKnocked || monster.knockedBackFor ? 11 : 1));
        if (travel > 0) lastMoved.set(monster, frame);
        assert.ok(frame - (lastMoved.get(monster) ?? 0) < 150, `seed ${seed}: stuck at frame ${frame}`);
      }
    }
  }
});

test('one seed gives one game', async () => {
  const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => openScene('dungeon', { seed })));
  assert.deepEqual(first.step(200), again.step(200));
  assert.notDeepEqual(first.state(), other.step(200));
});

test('the sword is a box before the hero, for the length of a swing', async () => {
  const boxes = {
    up: [-10, -28, 40, 28],
    down: [-10, 20, 40, 28],
    left: [-28, -10, 28, 40],
    right: [20, -10, 28, 40],
  };
  const { scene } = await duel();
  for (const [way, [dx, dy, width, height]] of Object.entries(boxes)) {
    const { hero, sword } = scene.step(1, [way, 'space']);
    const [left, top] = [hero.x + dx, hero.y + dy];
    assert.deepEqual(sword, { left, top, right: left + width, bottom: top + height });
    assert.equal(scene.step(10).sword, null);
  }
});

test('the sword hurts only the monster, once, and not by touching', async () => {
  const { scene, monster, hero } = await duel();
  pin(monster, hero.x, hero.y - 48);
  scene.step(1, ['space']);
  assert.equal(monster.life, 3);
  for (let blow = 0; blow < 2; blow++) {
    pin(monster, hero.x, hero.y - 47);
    scene.step();
    assert.deepEqual([hero.life, monster.life, monster.y], [3, 2, hero.y - 57]);
  }
  scene.step(3);
  assert.equal(monster.y, hero.y - 87);
});

test('a monster is not knocked through a wall, and goes soon after its last life', async () => {
  const { scene, monster, hero } = await duel();
  Object.assign(hero, { x: 190, y: 255 });
  pin(Object.assign(monster, { life: 1 }), 190, 228);
  assert.equal(scene.step(5, ['space']).monsters.length, 5);
  assert.deepEqual([monster.y, monster.life], [225, 0]);
  assert.equal(scene.step(25).monsters.length, 4);
});

test('contact costs a heart every 80 frames, and the last one puts the hero back at the start', async () => {
  const { scene, monster, hero } = await duel();
  const start = scene.state().hero;
  Object.assign(monster, { life: 100 });
  Object.assign(hero, { x: 40, y: 200 });
  for (let frame = 0; frame < 160; frame++) {
    pin(monster, 45, 200);
    assert.equal(scene.step().hero.life, frame < 80 ? 2 : 1);
  }
  assert.equal(monster.life, 92);
  pin(monster, 45, 200);
  assert.deepEqual(scene.step().hero, { ...start, invincible: true });
  assert.equal(scene.readouts().Deaths, 1);
  assert.ok(textsOf(scene).includes('You died'));
  scene.step(120);
  assert.ok(!textsOf(scene).includes('You died'));
});

test('a bullet removes the monster that it hits at any speed, and the last one wins the game', async () => {
  for (const bulletSpeed of [3, 1e5]) {
    const { scene, hero } = await duel({ bulletSpeed });
    for (const monster of monstersOf(scene)) {
      Object.assign(monster, { x: hero.x, y: hero.y - 80 }).knockBack(0, 0, 100);
      assert.equal(scene.step(30, ['x']).hero.life, 3);
      assert.ok(monster.removed);
    }
    assert.equal(scene.state().won, true);
    assert.equal(scene.step(1, ['enter']).monsters.length, 5);
  }
});
