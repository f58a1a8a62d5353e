import assert from 'node:assert/strict';
import { FALLING, testInPhaser } from '../phaser.mjs';

testInPhaser(
  'a collider is called once a step while two touch, in its own order and context',
  async (inScene) => {
    const result = await inScene(({ carom, frames }) => {
      const floors = carom.add.staticGroup();
      const floor = floors.create(0, 20, 'block');
      const hero = carom.add.sprite(0, 0, 'block');
      const calls = [];
      function record(a, b, { first, normal }) {
        this.push([a === floor && b === hero, first, normal.y]);
      }
      carom.add.collider(floors, hero, record, null, calls);
      while (!calls.length) frames();
      frames(100);
      return [calls.length, calls[0], calls.at(-1), calls.filter(([, first]) => first).length];
    }, FALLING);
    assert.deepEqual(result, [101, [true, true, 1], [true, false, 1], 1]);
  },
);

testInPhaser('a collider hears of a bounce within a step, once for a pair in one group', async (inScene) => {
  const result = await inScene(({ carom, frames }) => {
    const balls = carom.add.group(null, { bounce: 1 });
    let calls = 0;
    carom.add.collider(balls, balls, () => calls++);
    const [cue, target] = [0, 50].map((x) => balls.create(x, 0, 'block'));
    cue.carom.vx = 6000;
    frames(3);
    return [calls, cue.carom.vx, target.carom.vx];
  });
  assert.deepEqual(result, [1, 0, 6000]);
});

testInPhaser('a collider gives a layer its body, and is called with each tile', async (inScene) => {
  const result = await inScene(({ carom, frames, layerOf }) => {
    const layer = layerOf([
      [1, 1, 1],
      [5, 5, 5],
    ]).setCollision([1, 5]);
    const hero = carom.add.sprite(20, -30, 'block');
    const broken = [];
    carom.add.collider(hero, layer, (_, tile) => {
      if (tile.index === 1) broken.push(layer.removeTileAt(tile.x, tile.y).x);
    });
    frames(60);
    return [broken.sort(), hero.y];
  }, FALLING);
  assert.deepEqual(result, [[0, 1], 15]);
});

testInPhaser(
  'an overlap lets two solids through each other, and both still stand on the floor',
  async (inScene) => {
    const result = await inScene(({ carom, frames }) => {
      carom.add.staticImage(0, 10, 'block').setScale(50, 1);
      const hero = carom.add.sprite(0, 0, 'block', undefined, { vx: 120 });
      const stars = carom.add.group({ key: 'block', repeat: 1, setXY: { x: 50, stepX: 50 } });
      const calls = [];
      carom.add.overlap(hero, stars, (_, star, { first }) => calls.push(first && star.x));
      stars.create(150, 0, 'block');
      frames(100);
      const places = [hero, ...stars.getChildren()].map((each) =>
        [each.carom.x, each.carom.y].map(Math.round),
      );
      return [calls.filter(Boolean), calls.length, places];
    }, FALLING);
    const [firsts, count, places] = result;
    assert.deepEqual(firsts, [50, 100, 150]);
    // Each lasts 40 px, at 2 px a step. Rounding decides the step at each end.
    assert.ok(count >= 3 * 19 && count <= 3 * 21, `${count}`);
    assert.deepEqual(places, [
      [200, 0],
      [50, 0],
      [100, 0],
      [150, 0],
    ]);
  },
);

testInPhaser(
  'an overlap misses nothing at any speed, and spares what a spent shot would hit next',
  async (inScene) => {
    const result = await inScene(({ carom, frames }) =>
      [true, false].flatMap((sensor) =>
        [false, true].map((isSpent) => {
          const shot = carom.add.image(0, 0, 'block', undefined, { vx: 60_000, sensor });
          const foes = carom.add.staticGroup({ key: 'block', repeat: 2, setXY: { x: 500, stepX: -200 } });
          const victims = [];
          carom.add.overlap(shot, foes, (_, foe) => (victims.push(foe.x), isSpent && shot.destroy()));
          frames(2);
          shot.destroy();
          foes.destroy(true);
          return victims;
        }),
      ),
    );
    assert.deepEqual(result, [[100, 300, 500], [100], [100, 300, 500], [100]]);
  },
);

testInPhaser('the callbacks of all overlaps come in the order of the meetings', async (inScene) => {
  const result = await inScene(({ carom, frames }) => {
    const shot = carom.add.image(0, 0, 'block', undefined, { vx: 60_000, sensor: true });
    const met = [];
    for (const x of [300, 100, 200])
      carom.add.overlap(shot, carom.add.staticImage(x, 0, 'block'), () => met.push(x));
    frames();
    return met;
  });
  assert.deepEqual(result, [100, 200, 300]);
});

testInPhaser(
  'two block each other again when their overlap ends, or if a collider names them',
  async (inScene) => {
    const result = await inScene(({ carom, frames }) => {
      const walls = carom.add.staticGroup();
      const wall = walls.create(50, 0, 'block');
      const hero = carom.add.staticImage(0, 0, 'block');
      const passes = () => (frames(), hero.carom.move(100, 0, { dryRun: true }).x === 100);
      let overlap, collider;
      const changes = [
        () => {},
        () => (overlap = carom.add.overlap(hero, walls)),
        () => (overlap.active = false),
        () => (overlap.active = true),
        () => walls.remove(wall),
        () => walls.add(wall),
        () => (collider = carom.add.collider(wall, hero)),
        () => collider.destroy(),
        () => overlap.destroy(),
      ];
      return changes.map((change) => (change(), passes()));
    });
    assert.deepEqual(result, [false, true, false, true, false, true, false, true, false]);
  },
);

testInPhaser(
  'an overlap with a solid layer finds its other tiles, through a process callback',
  async (inScene) => {
    const result = await inScene(({ carom, frames, layerOf }) => {
      const layer = carom.add.existing(layerOf([[0, 5, 2, 5, 0, 1]]).setCollision(1));
      const hero = carom.add.image(0, 10, 'block', undefined, { vx: 600 });
      const taken = [];
      const take = (_, tile) => taken.push(layer.removeTileAt(tile.x, tile.y).x);
      carom.add.overlap(hero, layer, take, (_, tile) => tile.index === 5);
      frames(30);
      const { x } = hero;
      layer.destroy();
      return [taken, x, carom.world.bodies.length];
    });
    assert.deepEqual(result, [[1, 3], 90, 1]);
  },
);
