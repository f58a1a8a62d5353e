/* global Carom */
import assert from 'node:assert/strict';
import { FALLING, assertBodiesMatchPictures, testInPhaser } from '../phaser.mjs';

testInPhaser(
  'a layer is one body that lies on its picture, with tile shapes in all eight flips',
  async (inScene) => {
    const [bodies, comparisons] = await inScene(({ carom, layerOf, compare }) => {
      const flips = (id) => Array.from({ length: 8 }, (_, bits) => id + bits * 2 ** 29);
      const layer = layerOf([flips(2), flips(3), [1, 0, 1, 1, 0, 0, 4, 5]]).setCollisionByExclusion([-1]);
      carom.add.existing(layer);
      const changes = [
        () => {},
        () => layer.setPosition(7, 30).setScale(1.2),
        () => layer.setScale(1, 2),
        () => layer.putTileAt(2, 1, 2),
        () => (layer.putTileAt(2, 4, 2).flipY = true),
      ];
      return [carom.world.bodies.length, changes.map((change) => (change(), compare()))];
    });
    assert.equal(bodies, 1);
    assertBodiesMatchPictures(comparisons, 5);
  },
);

testInPhaser('collision flags choose the tiles, and one that is open below is one-way', async (inScene) => {
  const result = await inScene(({ carom, layerOf }) => {
    const layer = layerOf([[1, 5, 1, 4]]).setCollision([1, 4]);
    layer.getTileAt(2, 0).setCollision(false, false, true, false);
    carom.add.existing(layer, { tiles: { 4: { oneWay: true } } });
    const stops = (y, dy) => [10, 30, 50, 70].map((x) => carom.world.raycast(x, y, 0, dy) !== null);
    return [stops(-10, 50), stops(40, -50)];
  });
  assert.deepEqual(result, [
    [true, false, true, true],
    [true, false, false, false],
  ]);
});

testInPhaser('every edit of a layer or its map reaches the body at once', async (inScene) => {
  const result = await inScene(({ carom, layerOf }) => {
    const edits = [
      (on) => on.putTileAt(1, 1, 0),
      (on) => on.putTileAt(-1, 0, 0),
      (on) => on.putTileAt(2, 0, 0),
      (on) => on.putTileAtWorldXY(1, 30, 30),
      (on) => on.removeTileAt(0, 0),
      (on) => on.removeTileAtWorldXY(5, 5),
      (on) =>
        on.putTilesAt(
          [
            [1, 1],
            [2, 1],
          ],
          1,
          0,
        ),
      (on) => on.putTilesAt([1, 1], 1, 1),
      (on) => on.fill(1, 1, 0, 2, 9),
      (on) => on.fill(1),
      (on) => on.copy(0, 0, 1, 2, 2, 0),
      (on) => on.replaceByIndex(1, 2),
      (on) => on.swapByIndex(1, 2, 0, 0, 1, 1),
      (on) => on.randomize(0, 0, 1, 1, [2]),
      (on) => on.weightedRandomize([{ index: 2, weight: 1 }], 0, 0, 1, 1),
      (on) => on.setCollision(5),
      (on) => on.setCollisionBetween(1, 2, false),
      (on) => on.setCollisionByExclusion([-1]),
      (on) => on.forEachTile((tile) => (tile.collideUp = tile.collideDown = tile.index > 0)),
      (on) => on.getTileAt(0, 0).resetCollision(),
      (on) => ((on.getTileAt(0, 0).index = 2), on.calculateFacesWithin()),
    ];
    const cellsOf = (isSolid) => [0, 1, 2, 3, 4, 5].map((i) => isSolid(i % 3, Math.floor(i / 3))).join();
    return edits.flatMap((edit) =>
      ['layer', 'map'].flatMap((owner) => {
        const layer = carom.add.existing(
          layerOf([
            [1, 0, 0],
            [1, 5, 0],
          ]).setCollision([1, 2]),
        );
        // The top left corner of a slope is empty.
        const inBody = () => cellsOf((x, y) => carom.world.pick(20 * x + 3, 20 * y + 3).length > 0);
        const before = inBody();
        edit(owner === 'map' ? layer.tilemap : layer);
        const inLayer = cellsOf(
          (x, y) => Boolean(layer.getTileAt(x, y)?.collides) && layer.getTileAt(x, y).index !== 2,
        );
        const after = inBody();
        layer.destroy();
        return after === inLayer && after !== before ? [] : `${owner}: ${edit}`;
      }),
    );
  });
  assert.deepEqual(result, []);
});

testInPhaser(
  'the properties of a tile are its material, and a flipped belt runs the other way',
  async (inScene) => {
    const result = await inScene(({ carom, layerOf, frames }) => {
      const back = 4 + 2 ** 31;
      carom.add.existing(layerOf([[4, 4, 4, 0, back, back, back]]).setCollision(4), { friction: 1 });
      const crates = [15, 125].map((x) => carom.add.image(x, -5, 'block'));
      frames(30);
      return crates.map((crate) => Math.round(crate.carom.vx));
    }, FALLING);
    assert.deepEqual(result, [30, -30]);
  },
);

testInPhaser('a sensor layer has all its tiles, and gives events for each', async (inScene) => {
  const result = await inScene(({ carom, layerOf, frames }) => {
    const tiles = { 5: { shape: Carom.rect(0, 0, 20, 2) } };
    carom.add.existing(layerOf([[1, 0, 5, 1]]), { sensor: true, tiles });
    carom.add.image(-30, 10, 'block', undefined, { vx: 9000 });
    const columns = [];
    carom.world.on('enter', ({ tile }) => columns.push(tile.column));
    frames();
    return columns;
  });
  assert.deepEqual(result, [0, 3]);
});
