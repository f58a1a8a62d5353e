import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, bounds, box, overlaps, reachBox, rect } from 'carom';

test('the reach box lies before a body, whichever way it faces, and only touches it', () => {
  const hero = new World().add(rect(0, 0, 20, 30), { x: 100, y: 200 });
  const expected = {
    up: { left: 90, top: 172, right: 130, bottom: 200 },
    down: { left: 90, top: 230, right: 130, bottom: 258 },
    left: { left: 72, top: 190, right: 100, bottom: 240 },
    right: { left: 120, top: 190, right: 148, bottom: 240 },
  };
  for (const [facing, edges] of Object.entries(expected)) {
    const sword = reachBox(hero, facing, { reach: 28, spread: 10 });
    assert.deepEqual(bounds(sword), edges);
    assert.equal(overlaps(sword, hero), false);
  }
});

test('invincibility protects the last heart for 80 steps, in frames or in seconds', () => {
  for (const dt of [1, 1 / 60]) {
    const world = new World();
    const hero = world.add(box(10, 10), { life: 2 });
    assert.equal(hero.hurt(1, { invincibleFor: 80 * dt }), true);
    for (let frame = 0; frame < 80; frame++) {
      assert.deepEqual([hero.invincible, hero.hurt(1), hero.life], [true, false, 1]);
      world.step(dt);
    }
    assert.deepEqual([hero.invincible, hero.hurt(1), hero.life], [false, true, 0]);
  }
});

test('a knock-back slides a body along a thin wall and never through it', () => {
  const world = new World();
  world.add(rect(20, -500, 1, 1000));
  const monster = world.add(box(10, 10));
  monster.knockBack(1000, 10, 3);
  for (let frame = 0; frame < 5; frame++) world.step(1);
  assert.deepEqual([monster.x, monster.y, monster.knockedBackFor], [15, 30, 0]);
});
