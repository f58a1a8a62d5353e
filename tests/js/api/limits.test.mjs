import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as carom from 'carom';
import { refuses } from './helpers.mjs';
import { disc, grid, scene } from './scene.mjs';

const { World, chain, circle, compound, overlaps, pixels, polygon, tilemap } = carom;

test('each limit is refused by name, and nothing changes', () => {
  const { world, body } = scene();
  let deepest = world.add(disc);
  let nested = disc;
  const ring = (count) => Array.from({ length: count }, (_, i) => [i, i * i]);
  refuses(
    () => {
      for (let depth = 0; depth < 34; depth++) deepest = world.add(disc, { parent: deepest });
    },
    'LIMIT',
    '32',
  );
  refuses(
    () => {
      for (let depth = 0; depth < 34; depth++) nested = compound([nested]);
    },
    'LIMIT',
    '32',
  );
  body.collidesWith = Array.from({ length: 31 }, (_, i) => `layer ${i}`);
  const hash = world.hash();
  const limits = [
    [() => circle(1e9 + 1), 'radius', '1e9'],
    [() => (body.x = -2e9), 'x is', '1e9'],
    [() => (body.vy = 2e9), 'vy', '1e9'],
    [() => body.move(0, 2e9), 'dy', '1e9'],
    [() => carom.math.sin(1e300), 'angle', '1e9'],
    [() => (body.mass = 1e-10), 'mass', '1e-9'],
    [() => world.step(2e9), 'dt', '1e9'],
    [() => chain(ring(10_001)), 'points', '10000'],
    [() => polygon(ring(9999), { holes: [ring(3)] }), 'points', '10000'],
    [() => carom.curve((t) => [t, Math.sin(1e9 * t)]), 'tolerance', '10000'],
    [() => pixels({ width: 4097, height: 4096, data: [] }), 'width * height', '4096'],
    [() => tilemap({ ...grid, columns: 4096, cells: new Uint8Array(4096 * 4097) }), 'columns * rows', '4096'],
    [() => compound(new Array(1_000_001)), 'parts', '1000000'],
    [() => world.add(disc, { layer: 'one more' }), '"one more"', '32 layers'],
    [() => world.add(disc, { parent: deepest }), 'parent', '32'],
  ];
  for (const [call, ...words] of limits) refuses(call, 'LIMIT', ...words);
  assert.equal(world.hash(), hash);
});

test('a limit that is passed by values together names them, and the cure', () => {
  const { world, body } = scene();
  const giant = world.add(disc, { x: 1e9, scale: 1e5 });
  const far = world.add(disc, { parent: giant, x: 1 });
  const big = world.add(disc, { scale: 1e5 });
  body.mass = 1e-9;
  let nested = disc;
  for (let depth = 0; depth < 32; depth++) nested = compound([nested]);
  const holder = new World();
  holder.add(nested);
  const loaded = World.load(holder.save()).bodyAt(0).shape;
  const crowd = compound(Array(1001).fill(disc));
  const hash = world.hash();
  const limits = [
    [() => compound([disc, nested]), 'parts[1] is 33', '32'],
    [() => tilemap({ ...grid, tiles: { 7: { shape: nested } } }), 'tiles[7].shape is 33', '32'],
    [() => compound([loaded]), 'parts is an array of length 1', '32 deep'],
    [() => compound(Array(1000).fill(crowd)), 'parts is an array of length 1000', '1000000 parts'],
    [() => tilemap({ ...grid, tileWidth: 1e9 }), 'columns) * tileWidth is 2000000000', '1e9'],
    [() => tilemap({ ...grid, firstRow: -1e9 }), 'firstRow * tileHeight is -8000000000', '1e9'],
    [() => tilemap({ ...grid, firstRow: 1e9, tileHeight: 0.5 }), 'firstRow + rows is 1000000002', '1e9'],
    [() => polygon(Array(19_996).fill(0), { holes: [[0, 0, 1, 0, 0, 1]] }), 'holes[0] is 10001', '10000'],
    [() => overlaps(disc, far), 'global b.x is 1000100000', '1e9'],
    [() => world.query(far), 'global placed.x is 1000100000', '1e9'],
    [() => compound([disc, far]), 'global parts[1].x is 1000100000', '1e9'],
    [() => (far.scale = 1e5), 'scale is 100000', 'product of their scales'],
    [() => (big.parent = giant), `parent is body ${giant.index}`, 'product of their scales'],
    [() => world.add(disc, { parent: giant, scale: 1e5 }), `parent is body ${giant.index}, scale is 100000`],
    [() => body.impulse(5, 6), 'impulse(5, 6)', 'mass 1e-9', 'within 1e9'],
    [() => carom.reachBox(disc, 'up', { reach: 1, spread: 1e9 }), 'spread is 2000000004', '1e9'],
  ];
  for (const [call, ...words] of limits) refuses(call, 'LIMIT', ...words);
  assert.equal(world.hash(), hash);
});

test('a world takes a million bodies and no more', () => {
  const world = new World();
  for (let i = 0; i < 1_000_000; i++) world.add(disc, { x: i * 5 });
  refuses(() => world.add(disc), 'LIMIT', '1000000 bodies');
  world.bodyAt(7).remove();
  assert.equal(world.add(disc).index, 7);
  world.dispose();
});
