/* global Carom, Phaser */
import assert from 'node:assert/strict';
import { FALLING, assertBodiesMatchPictures, testInPhaser } from '../phaser.mjs';

testInPhaser('a sprite has a real body, which falls on to a static one', async (inScene) => {
  const result = await inScene(({ carom, frames }) => {
    carom.add.staticImage(100, 150, 'block').setScale(5, 2);
    const hero = carom.add.sprite(100, 20, 'block');
    frames(90);
    const body = hero.carom;
    return [body instanceof Carom.Body, body.data === hero, carom.world.bodies.length, body.y, hero.y];
  }, FALLING);
  assert.deepEqual(result, [true, true, 2, 135, 135]);
});

testInPhaser(
  'a body lies where its picture is drawn, under any origin, scale, flip and turn',
  async (inScene) => {
    const comparisons = await inScene(({ scene, carom, compare }) => {
      const results = [];
      for (const key of ['block', 'wedge']) {
        const sprite = scene.add.sprite(100, 100, key).setOrigin(0.25, 1);
        const wedge = Carom.polygon([-10, -20, 30, 0, -10, 0]);
        carom.add.existing(sprite, { shape: key === 'wedge' ? wedge : undefined });
        const changes = [
          () => {},
          () => sprite.setScale(2),
          () => sprite.setFlipX(true),
          () => sprite.setScale(1.5, 3).setAngle(30),
          () => sprite.setFlipY(true),
          () => sprite.setScale(-2, 2).setFlipX(false),
          () => sprite.setScale(2, -1).setFlip(false, false).setPosition(80, 110),
          () => ((sprite.frame.customPivot = true), sprite.setFlip(true, true)),
        ];
        for (const change of changes) results.push((change(), compare()));
        sprite.destroy();
      }
      return results;
    });
    assertBodiesMatchPictures(comparisons, 16);
  },
);

testInPhaser('a fitted shape follows the origin and size, for zones and circles too', async (inScene) => {
  const result = await inScene(({ scene, carom, boundsOf }) => {
    const ball = carom.add.sprite(50, 50, 'block', undefined, { shape: 'circle' });
    const zone = carom.add.existing(scene.add.zone(0, 0, 10, 10), true);
    const pill = carom.add.existing(scene.add.rectangle(0, 0, 10, 30), { shape: 'capsule' });
    const kinds = [ball, zone, pill].map((object) => object.carom.shape.kind);
    return [kinds, boundsOf(ball.setOrigin(0)), boundsOf(zone.setSize(40, 20)), zone.carom.dynamic];
  });
  assert.deepEqual(result, [['circle', 'box', 'capsule'], [55, 50, 65, 60], [-20, -10, 20, 10], false]);
});

testInPhaser(
  'a shape that the game sets is scaled like the first, and the first can be put back',
  async (inScene) => {
    const result = await inScene(({ carom, boundsOf }) => {
      const hero = carom.add.sprite(0, 0, 'block').setScale(2, 3);
      const standing = hero.carom.shape;
      hero.carom.shape = Carom.rect(0, 0, 4, 4);
      const low = [boundsOf(hero), boundsOf(hero.setFlipX(true))];
      hero.carom.shape = standing;
      return [...low, boundsOf(hero), boundsOf(hero.setScale(0)).map(Math.round).map(Math.abs)];
    });
    assert.deepEqual(result, [
      [0, 0, 8, 12],
      [-8, 0, 0, 12],
      [-20, -15, 20, 15],
      [0, 0, 0, 0],
    ]);
  },
);

testInPhaser('setting the place of an object or of its body teleports both', async (inScene) => {
  const result = await inScene(({ carom, frames }) => {
    carom.add.staticImage(50, 0, 'block').setScale(1, 100);
    const hero = carom.add.sprite(0, 0, 'block');
    frames();
    const read = [hero.setX(100).carom.x];
    hero.carom.y = 70;
    frames();
    return [...read, hero.x, hero.y];
  });
  assert.deepEqual(result, [100, 100, 70]);
});

testInPhaser('a body turns its object, past a whole turn, unless that is upright', async (inScene) => {
  const [angle, rotation, upright] = await inScene(
    ({ carom, frames }) => {
      const wheel = carom.add.image(0, 0, 'block', undefined, { rotates: true, spin: 8 });
      const hero = carom.add.image(100, 0, 'block', undefined, { upright: true, vx: 10 }).setRotation(1);
      frames(60);
      return [wheel.carom.angle, wheel.rotation, [hero.carom.angle, Math.round(hero.rotation)]];
    },
    { interpolate: false },
  );
  assert.ok(
    Math.abs(angle - 8) < 1e-9 && Math.abs(rotation - (8 - 2 * Math.PI)) < 1e-9,
    `${angle} ${rotation}`,
  );
  assert.deepEqual(upright, [0, 1]);
});

testInPhaser(
  'bodies lie on their pictures inside containers, with or without bodies of their own',
  async (inScene) => {
    const comparisons = await inScene(({ scene, carom, compare }) => {
      const results = [];
      for (const hasBody of [false, true]) {
        const child = carom.add.staticImage(20, 10, 'block').setOrigin(0);
        const inner = scene.add.container(5, 5, [child]);
        const outer = scene.add.container(100, 100, [
          scene.add.image(0, 0, 'block').setVisible(hasBody),
          inner,
        ]);
        if (hasBody) carom.add.existing(outer.setSize(20, 10));
        const changes = [
          () => {},
          () => outer.setScale(-1, 2),
          () => (outer.setScale(1.5).setAngle(40), inner.setAngle(-70)),
          () => (outer.setScale(1.5, -1.5), child.setAngle(20)),
          () => (inner.remove(child), scene.add.existing(child)),
        ];
        for (const change of changes) results.push((change(), compare()));
        outer.destroy();
        child.destroy();
      }
      return results;
    });
    assertBodiesMatchPictures(comparisons, 10);
  },
);

testInPhaser(
  'a container carries the bodies in it, and a dynamic one in it moves in the world',
  async (inScene) => {
    const result = await inScene(
      ({ scene, carom, frames }) => {
        const blade = carom.add.staticImage(30, 0, 'block', undefined, { sensor: true });
        const spark = carom.add.image(0, 50, 'block', undefined, { vy: 60 });
        const hero = carom.add.existing(scene.add.container(0, 0, [blade, spark]).setSize(10, 10), {
          vx: 60,
        });
        hero.setScale(2);
        frames(30);
        const places = [hero.x, blade.x, blade.carom.at(1).x, spark.carom.x, spark.carom.y, spark.x, spark.y];
        return [blade.carom.parent === hero.carom, ...places.map((value) => Math.round(value) + 0)];
      },
      { interpolate: false },
    );
    assert.deepEqual(result, [true, 30, 30, 90, 0, 130, -15, 65]);
  },
);

testInPhaser(
  'an object keeps a body when that of its container is replaced or destroyed',
  async (inScene) => {
    const result = await inScene(({ scene, carom, frames }) => {
      const blade = carom.add.staticImage(30, 0, 'block');
      const hero = carom.add.existing(scene.add.container(100, 0, [blade]).setSize(10, 10));
      const look = () => (frames(), [carom.world.bodies.length, blade.carom.at(1).x]);
      const changes = [() => {}, () => carom.add.existing(hero, true), () => hero.removeAll().destroy()];
      return changes.map((change) => (change(), look()));
    });
    assert.deepEqual(result, [
      [2, 130],
      [2, 130],
      [1, 30],
    ]);
  },
);

testInPhaser('Arcade physics goes on working in the same scene', async (inScene) => {
  const result = await inScene(({ game, frames }) => {
    const both = game.scene.add('both', new Phaser.Scene({ key: 'both', physics: { arcade: {} } }), true);
    const old = both.physics.add.image(0, 0, 'block').setVelocityX(60);
    const young = both.carom.add.image(0, 0, 'block', undefined, { vx: 60 });
    frames(30);
    return [old.x, young.x];
  });
  for (const x of result) assert.ok(Math.abs(x - 30) < 1.01, `${result}`);
});

testInPhaser('a group gives a body to each member, before its createCallback', async (inScene) => {
  const result = await inScene(({ scene, carom }) => {
    const seen = [];
    const createCallback = (star) => seen.push(star.carom.bounce);
    const stars = carom.add.group(
      { key: 'block', repeat: 2, setXY: { x: 12, stepX: 70 }, createCallback },
      { bounce: 0.5 },
    );
    stars.create(5, 5, 'block');
    stars.add(scene.add.image(7, 7, 'block'));
    stars.add(carom.add.image(9, 9, 'block', undefined, { bounce: 1 }));
    const walls = carom.add.staticGroup([scene.add.image(0, 0, 'block')]);
    walls.create(0, 50, 'block');
    const xs = stars.getChildren().map((star) => star.carom.x);
    return [seen, xs, walls.getChildren().map((wall) => wall.carom.dynamic)];
  });
  assert.deepEqual(result, [
    [0.5, 0.5, 0.5, 0.5, 0.5, 1],
    [12, 82, 152, 5, 7, 9],
    [false, false],
  ]);
});

testInPhaser('a pooled object has a body only while it is active', async (inScene) => {
  const result = await inScene(({ scene, carom, frames }) => {
    const count = () => (frames(), carom.world.bodies.length);
    const shots = carom.add.group({ defaultKey: 'block' }, { vx: 60 });
    const shot = shots.get(0, 0);
    const counts = [count()];
    shots.killAndHide(shot);
    counts.push(count());
    shots.get(100, 50).carom.vy = 60;
    shot.setActive(true);
    counts.push(count());
    const place = [shot.carom.x, shot.carom.y];
    shot.destroy();

    const hero = scene.add.container(0, 0, [carom.add.staticImage(0, 0, 'block')]).setSize(5, 5);
    carom.add.existing(hero);
    for (const active of [true, false, true]) counts.push((hero.setActive(active), count()));
    return [counts, place];
  });
  assert.deepEqual(result, [
    [1, 0, 1, 2, 0, 2],
    [101, 51],
  ]);
});

testInPhaser(
  'moving the object of a kinematic body carries its cargo evenly, at any frame rate',
  async (inScene) => {
    for (const hertz of [24, 60, 144]) {
      const play = `({ scene, carom, frames }) => {
      const lift = carom.add.image(0, 100, 'block', undefined, { kinematic: true }).setScale(4, 1);
      const rider = carom.add.staticImage(-20, 90, 'block', undefined, { platformer: true });
      const crate = carom.add.image(20, 90, 'block');
      carom.beforeStep(() => rider.carom.move(0, 1));
      frames(10);
      const speeds = [];
      scene.events.on('update', (time, delta) => (lift.y -= 0.06 * delta));
      frames(${hertz / 2}, ${1000 / hertz});
      carom.beforeStep(() => speeds.push(crate.carom.vy));
      frames(${hertz / 2}, ${1000 / hertz});
      return { speeds, gaps: [lift.y - rider.y, lift.y - crate.y], y: lift.carom.y };
    }`;
      const { speeds, gaps, y } = await inScene(play, FALLING);
      assert.equal(speeds.length, 30);
      for (const speed of speeds) assert.ok(Math.abs(speed + 60) < 0.01, `${hertz} Hz: ${speeds}`);
      for (const gap of gaps) assert.ok(Math.abs(gap - 10) < 0.05, `${hertz} Hz: ${gaps}`);
      assert.ok(Math.abs(y - 40) < 1e-6, `${hertz} Hz: ${y}`);
    }
  },
);
