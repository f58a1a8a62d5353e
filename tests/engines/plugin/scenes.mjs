/* global Phaser, CaromPhaser */
import assert from 'node:assert/strict';
import { testInPhaser } from '../phaser.mjs';

testInPhaser(
  'any frame rate gives the same world, and objects are drawn evenly between steps',
  async (inScene) => {
    const hashes = new Set();
    for (const hertz of [20, 60, 75, 144]) {
      const { hash, drawn, lags } = await inScene(`({ scene, carom, frames }) => {
      const puck = carom.add.image(0, 0, 'block', undefined, { vx: 120 });
      carom.add.image(0, 50, 'block', undefined, { ay: 500, drag: 1 });
      const [drawn, lags] = [[], new Set()];
      scene.events.on('update', () => lags.add(puck.x - puck.carom.x));
      scene.events.on('render', () => drawn.push(puck.x));
      frames(${hertz}, ${1000 / hertz});
      return { hash: carom.world.hash(), drawn, lags: [...lags] };
    }`);
      hashes.add(hash);
      assert.deepEqual(lags, [0]);
      assert.equal(drawn.length, hertz);
      for (let i = 3; i < hertz; i++)
        assert.ok(Math.abs(drawn[i] - drawn[i - 1] - 120 / hertz) < 1e-6, `${drawn}`);
    }
    assert.equal(hashes.size, 1);
  },
);

testInPhaser('listeners of the world find objects where the step has left them', async (inScene) => {
  const result = await inScene(({ carom, frames }) => {
    carom.add.staticImage(50, 0, 'block', undefined, { sensor: true });
    carom.add.image(0, 0, 'block', undefined, { vx: 3000 });
    const seen = [];
    carom.world.on('enter', ({ b }) => seen.push(b.data.x));
    frames();
    return seen;
  });
  assert.deepEqual(result, [50]);
});

testInPhaser(
  'steps follow fps and timeScale, and stop while the scene or the plug-in is paused',
  async (inScene) => {
    const result = await inScene(
      ({ scene, carom, frames }) => {
        let steps = 0;
        const unsubscribe = carom.beforeStep(() => steps++);
        const count = (change, delta) => (change(), (steps = 0), frames(10, delta), steps);
        return [
          count(() => {}),
          count(() => (carom.timeScale = 0.25)),
          count(() => ((carom.timeScale = 1), scene.sys.pause())),
          count(() => scene.sys.resume()),
          count(() => scene.sys.sleep()),
          count(() => (scene.sys.wake(), carom.pause())),
          count(() => carom.resume(), 5000),
          count(() => carom.beforeStep(() => carom.pause())),
          count(() => (unsubscribe(), carom.resume())),
        ];
      },
      { fps: 120 },
    );
    assert.deepEqual(result, [20, 5, 0, 20, 0, 0, 80, 1, 0]);
  },
);

testInPhaser('destroying an object, a container or a group takes their bodies along', async (inScene) => {
  const result = await inScene(({ scene, carom, frames }) => {
    const sprite = carom.add.sprite(0, 0, 'block');
    const container = scene.add.container(50, 0, [carom.add.staticImage(0, 0, 'block')]).setSize(5, 5);
    const group = carom.add.group({ key: 'block', repeat: 2, setXY: { y: 50, stepX: 30 } });
    carom.add.existing(carom.add.existing(container), true);
    carom.add.collider(group, [sprite, container], () => {});
    const counts = [sprite, container, group].map(
      (each) => (frames(), each.destroy(true), carom.world.bodies.length),
    );
    frames();
    return [counts, sprite.carom.removed];
  });
  assert.deepEqual(result, [[5, 3, 0], true]);
});

testInPhaser('a restart gives a new world, and leaves no listener or collider behind', async (inScene) => {
  const result = await inScene(
    ({ scene, carom, frames, errorOf }) => {
      let calls = 0;
      scene.create = () => {
        const [a, b] = [0, 1].map(() => carom.add.sprite(0, 0, 'block'));
        carom.add.overlap(a, b, () => calls++);
        carom.beforeStep(() => calls++);
      };
      const listeners = () =>
        scene.events
          .eventNames()
          .map((name) => scene.events.listenerCount(name))
          .reduce((a, b) => a + b);
      const restart = () => (scene.scene.restart(), frames(2), listeners());
      const [before, old] = [restart(), carom.world];
      old.gravity = { y: 1 };
      const growth = [restart(), restart()].map((count) => count - before);
      calls = 0;
      frames();
      const { bodies, gravity } = carom.world;
      return [
        growth,
        calls,
        bodies.length,
        gravity.y,
        scene.children.length,
        errorOf(() => old.bodies).split(':')[0],
      ];
    },
    { gravity: { y: 5 }, debug: true },
  );
  assert.deepEqual(result, [[0, 0], 2, 2, 5, 3, 'DISPOSED']);
});

testInPhaser(
  'each scene has its own world, which ends with it, even from a callback in mid-frame',
  async (inScene) => {
    const result = await inScene(({ game, carom, frames, errorOf }) => {
      const stoppers = {
        overlap: (other, pair, stop) => other.carom.add.overlap(...pair, stop),
        listener: (other, pair, stop) => other.carom.world.on('enter', stop),
        beforeStep: (other, pair, stop) => other.carom.beforeStep(stop),
      };
      return Object.entries(stoppers).map(([key, stopFrom]) => {
        const other = game.scene.add(key, new Phaser.Scene(key), true);
        const { world } = other.carom;
        const pair = [0, 1].map(() => other.carom.add.sprite(0, 0, 'block', undefined, { sensor: true }));
        stopFrom(other, pair, () => game.scene.stop(key));
        frames(1, 100);
        const codes = [() => world.bodies, () => other.carom.world].map(
          (call) => errorOf(call).split(':')[0],
        );
        game.scene.remove(key);
        return [carom.world.bodies.length, ...codes].join();
      });
    });
    assert.deepEqual(result, Array(3).fill('0,DISPOSED,NOT_STARTED'));
  },
);

testInPhaser(
  'debug draws outlines and edited tiles in the colour of each kind, until it is turned off',
  async (inScene) => {
    const result = await inScene(
      ({ game, carom, frames, layerOf }) => {
        carom.add.image(50.5, 100.5, 'block').setVisible(false);
        carom.add.staticImage(100.5, 100.5, 'block', undefined, { sensor: true }).setVisible(false);
        carom.add
          .existing(
            layerOf([[0, 0, 1]])
              .setCollision(1)
              .setPosition(0.5, 0.5)
              .setVisible(false),
          )
          .putTileAt(1, 0, 0);
        const colorAt = ([x, y]) => [...game.context.getImageData(x, y, 1, 1).data.slice(0, 3)].join();
        const colors = () => (
          frames(),
          [
            [50, 95],
            [100, 95],
            [10, 20],
            [30, 20],
          ].map(colorAt)
        );
        return [colors(), ((carom.debug = false), colors())];
      },
      { debug: true },
    );
    assert.deepEqual(result, [['255,61,240', '255,210,61', '61,139,255', '0,0,0'], Array(4).fill('0,0,0')]);
  },
);

testInPhaser('bad input names its cause and cure, and leaves nothing behind', async (inScene) => {
  const [errors, left] = await inScene(({ game, scene, carom, errorOf, layerOf }) => {
    const plain = scene.add.image(0, 0, 'block');
    const [empty, diamonds] = [scene.add.container(), layerOf([[1]], 'isometric')];
    const [gone, layer] = [scene.add.image(0, 0, 'block'), layerOf([[1]])];
    gone.destroy();
    const count = scene.children.length;
    const sprite = (options) => () => carom.add.sprite(0, 0, 'block', undefined, options);
    const calls = [
      () => CaromPhaser.caromPlugin({ gravty: {} }),
      () => CaromPhaser.caromPlugin({ gravity: 300 }),
      () => CaromPhaser.caromPlugin({ fps: 0 }),
      () => game.scene.add('other', new Phaser.Scene({ key: 'other', physics: { carom: {} } })),
      sprite({ bonce: 1 }),
      sprite({ x: 1 }),
      sprite({ shape: 'disc' }),
      () => carom.add.sprite(0, 0, 'block', { sensor: true }),
      () => carom.add.existing(empty),
      () => carom.add.existing(gone),
      () => carom.add.existing(undefined),
      () => carom.add.existing(diamonds),
      () => carom.add.existing(layer, { tiles: { 1: { oneway: true } } }),
      () => carom.add.group({ allowGravity: false }),
      () => carom.add.group(null, { bonce: 1 }),
      () => carom.add.collider(layer, plain),
      () => carom.add.collider(layer, undefined, () => {}),
      () => carom.add.overlap(layer, 'coins'),
      () => carom.add.collider(layer, [], null, () => true),
      () => (carom.timeScale = -1),
    ];
    return [calls.map(errorOf), [scene.children.length - count, carom.world.bodies.length]];
  });
  const expected = [
    /^UNKNOWN_OPTION: .*did you mean "gravity"/,
    /^INVALID_ARGUMENT: gravity is 300/,
    /^INVALID_ARGUMENT: fps is 0/,
    /^INVALID_ARGUMENT: physics.carom .*caromPlugin\(\)/,
    /^UNKNOWN_OPTION: .*did you mean "bounce"/,
    /^INVALID_ARGUMENT: options.x .*set the x of the game object/,
    /^INVALID_ARGUMENT: options.shape is "disc".*"circle"/,
    /^INVALID_ARGUMENT: frame .*options come after it/,
    /^INVALID_ARGUMENT: .*Container is 0.*setSize/,
    /^INVALID_ARGUMENT: .*destroyed/,
    /^INVALID_ARGUMENT: object is undefined/,
    /^UNSUPPORTED: layer "ground" is not orthogonal.*carom\/levels/,
    /^UNKNOWN_OPTION: options.tiles\[1\].*"oneWay"/,
    /^UNKNOWN_OPTION: .*"allowGravity".*gravityScale/,
    /^UNKNOWN_OPTION: .*did you mean "bounce"/,
    /^INVALID_ARGUMENT: b .*no body.*add.existing/,
    /^INVALID_ARGUMENT: b is undefined/,
    /^INVALID_ARGUMENT: b is "coins"/,
    /^INVALID_ARGUMENT: process .*oneWay/,
    /^INVALID_ARGUMENT: timeScale is -1/,
  ];
  assert.equal(errors.length, expected.length);
  errors.forEach((error, i) => assert.match(error, expected[i]));
  assert.deepEqual(left, [0, 0]);
});
