// Phaser's Arcade world, with no browser. Plain objects stand in for the sprites, groups and tile layer.
import Body from '../node_modules/phaser/src/physics/arcade/Body.js';
import World from '../node_modules/phaser/src/physics/arcade/World.js';
import TileToWorldXY from '../node_modules/phaser/src/tilemaps/components/TileToWorldXY.js';
import WorldToTileXY from '../node_modules/phaser/src/tilemaps/components/WorldToTileXY.js';
import { reachOf } from '../workloads/scenery.mjs';

const scene = { sys: { scale: {} }, cameras: { main: { scrollX: 0, scrollY: 0 } } };
const COLLIDING = { collisionCategory: 1, collisionMask: 1 };

function spriteOf(world, { x, y, form }) {
  const reach = reachOf(form);
  const sprite = {
    x,
    y,
    angle: 0,
    scaleX: 1,
    scaleY: 1,
    originX: 0.5,
    originY: 0.5,
    displayOriginX: reach.x,
    displayOriginY: reach.y,
    displayWidth: 2 * reach.x,
    displayHeight: 2 * reach.y,
    body: null,
  };
  const body = (sprite.body = new Body(world, sprite));
  body.allowRotation = false;
  if (form.radius) {
    body.setCircle(form.radius);
    body.halfWidth = body.halfHeight = form.radius; // setCircle rounds them down
  }
  world.add(body);
  return sprite;
}

function groupOf(sprites) {
  const children = new Set(sprites);
  return {
    ...COLLIDING,
    isParent: true,
    physicsType: sprites[0].body.physicsType,
    children,
    contains: (sprite) => children.has(sprite),
    getChildren: () => sprites,
    getLength: () => sprites.length,
  };
}

function tileLayerOf({ columns, size, cells }) {
  const rows = cells.length / columns;
  const layer = { width: columns, height: rows, callbacks: [], data: [] };
  layer.tileWidth = layer.tileHeight = layer.baseTileWidth = layer.baseTileHeight = size;
  const tilemapLayer = (layer.tilemapLayer = {
    ...COLLIDING,
    scaleX: 1,
    scaleY: 1,
    isTilemap: true,
    x: 0,
    y: 0,
    scrollFactorX: 1,
    scrollFactorY: 1,
    scene,
    layer,
    tilemap: { _convert: { WorldToTileXY } },
    tileToWorldXY: (column, row) => TileToWorldXY(column, row, undefined, undefined, layer),
  });
  cells.forEach((cell, i) => {
    const collides = cell > 0;
    const faces = [-1, 1, -columns, columns].map((step) => collides && !cells[i + step]);
    const y = Math.floor(i / columns);
    (layer.data[y] ??= []).push({
      x: i % columns,
      y,
      index: collides ? 1 : -1,
      width: size,
      height: size,
      layer,
      tilemapLayer,
      collides,
      collideLeft: collides,
      collideRight: collides,
      collideUp: collides,
      collideDown: collides,
      faceLeft: faces[0],
      faceRight: faces[1],
      faceTop: faces[2],
      faceBottom: faces[3],
      hasInterestingFace: faces.includes(true),
    });
  });
  return tilemapLayer;
}

function step(world, sprites, xy) {
  world.singleStep();
  for (let i = 0; i < sprites.length; i++) {
    xy[2 * i] = sprites[i].x;
    xy[2 * i + 1] = sprites[i].y;
  }
}

export function movers({ bodies, tiles }) {
  const world = new World(scene, { useTree: false });
  const sprites = bodies.map((body) => spriteOf(world, body));
  world.addCollider(groupOf(sprites), tileLayerOf(tiles));
  return {
    frame(steps, xy) {
      for (let i = 0; i < sprites.length; i++)
        sprites[i].body.setVelocity(60 * steps[2 * i], 60 * steps[2 * i + 1]);
      step(world, sprites, xy);
    },
  };
}

export function balls({ bodies, width, height, gravity, bounce }) {
  const world = new World(scene, { width, height, gravity: { y: gravity } });
  const sprites = bodies.map((ball) => {
    const sprite = spriteOf(world, ball);
    sprite.body
      .setCollideWorldBounds(true)
      .setBounce(bounce, bounce)
      .setVelocity(ball.velocity.x, ball.velocity.y);
    return sprite;
  });
  world.addCollider(groupOf(sprites));
  return {
    frame: (input, xy) => step(world, sprites, xy),
    velocities: () => sprites.map(({ body }) => body.velocity),
  };
}
