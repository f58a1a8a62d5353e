import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as carom from 'carom';
import { image, refuses } from './helpers.mjs';
import { disc, grid, scene } from './scene.mjs';

const { Body, World, box, chain, circle, compound, halfPlane, overlaps, pixels, polygon, tilemap } = carom;

/** A good call of every public function, as its owner and name, and then its arguments. */
function goodCalls({ world, body, child, map, sprite }) {
  const placed = { shape: disc, x: 1, y: 1, angle: 1, scale: 1, flipX: false };
  const filter = { layers: ['wall'], except: [body], sensors: true, oneWay: 'skip' };
  const settings = {
    gravity: { x: 0, y: 1 },
    bounds: { left: 0, top: 0, right: 9, bottom: 9 },
    clampToBounds: true,
  };
  const driven = {
    at: { x: 1, y: 1 },
    motor: { speed: 1, maxForce: 1 },
    spring: { frequency: 1, dampingRatio: 1 },
  };
  const context = Object.fromEntries(
    ['beginPath', 'moveTo', 'lineTo', 'closePath', 'stroke'].map((name) => [name, () => {}]),
  );
  const of = (owner, calls) => Object.entries(calls).map(([name, args]) => ({ owner, name, args }));
  return [
    ...of(carom, {
      point: [],
      circle: [1],
      box: [4, 4, { radius: 1 }],
      ellipse: [1, 2],
      capsule: [1, 2],
      rect: [0, 0, 1, 1],
      segment: [0, 0, 1, 1],
      halfPlane: [0, 0, 1, 1],
      region: [[halfPlane(0, 0, 1, 0)]],
      chain: [[[0, 0], { x: 1, y: 1 }], { loop: false }],
      polygon: [[0, 0, 9, 0, 0, 9], { holes: [[1, 1, 2, 1, 1, 2]] }],
      sector: [1, 0, 1],
      curve: [(t) => [t, t], { tolerance: 1 }],
      pixels: [image('#'), { threshold: 9 }],
      compound: [[placed]],
      tilemap: [
        {
          ...grid,
          firstColumn: 1,
          firstRow: 1,
          tiles: { 1: { shape: disc, oneWay: true, bounce: 1, surfaceSpeed: 1 } },
        },
      ],
      overlaps: [placed, placed],
      distance: [placed, placed],
      closestPoints: [placed, placed],
      contact: [placed, placed, {}],
      containsPoint: [placed, 0, 0],
      raycast: [placed, 0, 0, 1, 1, {}],
      sweep: [placed, 1, 1, placed, {}],
      bounds: [placed],
      boundsOverlap: [placed, placed],
      toGlobal: [placed, 0, 0],
      toLocal: [placed, 0, 0],
      reachBox: [placed, 'up', { reach: 1, spread: 1 }],
      outlines: [placed, { tolerance: 1, within: settings.bounds }],
    }),
    ...of(carom.math, { sin: [1], cos: [1], atan2: [1, 1], exp: [1], log: [1] }),
    ...of(
      { World: (options) => new World(options), load: World.load },
      { World: [settings], load: [world.save()] },
    ),
    ...of(world, {
      add: [disc, { layer: 'new', collidesWith: ['newer'], parent: child, platformer: { snap: 1 }, x: 1 }],
      bodyAt: [0],
      join: [child, body, { type: 'wheel', ...driven, axis: { x: 0, y: 1 }, collide: true, breakForce: 1 }],
      jointAt: [0],
      pick: [0, 0, filter],
      query: [placed, filter],
      pairs: [],
      raycast: [0, 0, 1, 1, filter, {}],
      raycastAll: [0, 0, 1, 1, filter],
      sweep: [placed, 1, 1, filter, {}],
      sweepAll: [placed, 1, 1, filter],
      nearest: [placed, 1, filter],
      step: [1],
      advance: [1, 1, () => {}],
      on: ['enter', () => {}],
      save: [{ light: true }],
      hash: [],
      draw: [context],
    }),
    ...of(world.bulk, {
      setPositions: [[body.index], [1, 1]],
      getPositions: [[body.index], new Float64Array(2)],
      getPoses: [[body.index], new Float64Array(3)],
      setVelocities: [[body.index], [1, 1]],
      getVelocities: [[body.index], new Float64Array(2)],
      move: [[body.index], [1, 1]],
      pairs: [new Int32Array(2)],
      pick: [[0, 0], new Int32Array(1)],
      raycast: [[0, 0, 1, 1], new Float64Array(1), new Int32Array(1)],
    }),
    ...of(map, { getTile: [0, 0], setTile: [0, 0, 1] }),
    ...of(sprite, { getPixel: [0, 0], setPixel: [0, 0, true] }),
    ...of(body, {
      move: [1, 1, { response: 'stop', dryRun: false }],
      shove: [1, 1, 1],
      at: [0.5],
      dropThrough: [],
      fits: [{ x: 1, y: 1, angle: 1, scale: 1, flipX: true }],
      ignore: [map, true],
      impulse: [1, 1, { at: { x: 1, y: 1 } }],
      hurt: [1, { invincibleFor: 1 }],
      knockBack: [1, 1, 1],
      remove: [],
    }),
    ...of(world, { restore: [world.save()], dispose: [] }),
  ];
}

/** Values of another type than `good`, or that are no finite number. */
function wrongValues(good) {
  const always = [NaN, Symbol('odd'), 5n];
  if (typeof good === 'number') return [...always, '1', true, null, [], Object.create(null)];
  return [...always, Infinity, 7, ...(typeof good === 'boolean' ? ['true', null] : [''])];
}

/** Copies of `value` with one thing in it spoilt, at any depth, and the key under which that is. */
function* spoilt(value, key) {
  for (const wrong of wrongValues(value)) yield [wrong, key];
  if (typeof value === 'number') yield [key === 'left' || key === 'top' ? Infinity : -Infinity, key];
  if (Array.isArray(value) || value?.constructor === Object) {
    for (const [inner, item] of Object.entries(value)) {
      for (const [wrong, where] of spoilt(item, /^\d/.test(inner) ? key : inner)) {
        yield [Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [inner]: wrong }), where];
      }
    }
  }
}

const propertiesOf = (object) => Object.entries(Object.getOwnPropertyDescriptors(object));

const methodsOf = (object) =>
  propertiesOf(object)
    .filter(
      ([name, { value }]) => typeof value === 'function' && /^[a-z]/.test(name) && name !== 'constructor',
    )
    .map(([name]) => name);

test('the calls below cover every public function', () => {
  const parts = scene();
  const calls = goodCalls(parts);
  const covered = (test) =>
    calls
      .filter(({ owner }) => test(owner))
      .map(({ name }) => name)
      .sort();
  const { world } = parts;
  assert.deepEqual(
    covered((owner) => owner === carom),
    methodsOf(carom).sort(),
  );
  assert.deepEqual(
    covered((owner) => owner === world),
    methodsOf(World.prototype).sort(),
  );
  assert.deepEqual(
    covered((owner) => owner instanceof Body),
    methodsOf(Body.prototype).sort(),
  );
  assert.deepEqual(
    covered((owner) => owner === world.bulk),
    methodsOf(world.bulk).sort(),
  );
});

test('every argument and option refuses wrong types and non-finite numbers by name, and nothing changes', () => {
  const parts = scene();
  for (const { owner, name, args } of goodCalls(parts)) {
    const hash = parts.world.hash();
    args.forEach((arg, i) => {
      for (const [wrong, key] of spoilt(arg, ' is ')) {
        const call = () => owner[name](...args.with(i, wrong));
        call.toString = () => `argument ${i} of ${name}, under "${key}"`;
        refuses(call, 'INVALID_ARGUMENT', key, 'must be');
      }
    });
    assert.equal(parts.world.hash(), hash, name);
    owner[name](...args);
  }
});

test('every property refuses wrong types and non-finite numbers by name, and nothing changes', () => {
  const { world, body } = scene();
  body.friction = 1;
  const hash = world.hash();
  let count = 0;
  for (const owner of [body, world]) {
    for (const [name, { set }] of propertiesOf(Object.getPrototypeOf(owner))) {
      if (!set) continue;
      count++;
      const wrongs = [...wrongValues(owner[name]).filter((value) => value !== null), -Infinity, undefined];
      for (const wrong of wrongs) refuses(() => (owner[name] = wrong), 'INVALID_ARGUMENT', name);
    }
  }
  assert.deepEqual([count, world.hash()], [40, hash]);
});

test('a misspelt option gets a suggestion, and a strange one gets the list', () => {
  const { world, body } = scene();
  const slips = [
    [() => world.add(disc, { sensr: true }), 'sensor'],
    [() => world.add(disc, { oneway: true }), 'oneWay'],
    [() => world.add(disc, { speed: 1 }), null],
    [() => world.add(disc, { w: 1 }), null],
    [() => world.add(disc, { platformer: { maxslop: 1 } }), 'maxSlope'],
    [() => world.pick(0, 0, { layer: ['wall'] }), 'layers'],
    [() => world.save({ lite: true }), null],
    [() => body.move(0, 0, { dryrun: true }), 'dryRun'],
    [() => body.hurt(1, { invincibelFor: 1 }), 'invincibleFor'],
    [() => new World({ gravty: {} }), 'gravity'],
    [() => new World({ bounds: { rigth: 1 } }), 'right'],
    [() => box(1, 1, { raduis: 0 }), 'radius'],
    [() => chain([0, 0, 1, 1], { closed: true }), null],
    [() => polygon([0, 0], { hole: [] }), 'holes'],
    [() => carom.curve((t) => [t, t], { tolerence: 1 }), 'tolerance'],
    [() => carom.outlines(disc, { witin: {} }), 'within'],
    [() => carom.reachBox(disc, 'up', { reach: 1, spred: 1 }), 'spread'],
    [() => pixels(image('#'), { treshold: 1 }), 'threshold'],
    [() => tilemap({ ...grid, tilewidth: 1 }), 'tileWidth'],
    [() => tilemap({ ...grid, tiles: { 1: { one_way: true } } }), 'oneWay'],
  ];
  for (const [call, meant] of slips)
    refuses(call, 'UNKNOWN_OPTION', meant ? `did you mean "${meant}"?` : 'it takes');
  refuses(() => body.move(0, 0, { response: 'slid' }), 'INVALID_ARGUMENT', '"slid"', '"slide"');
  refuses(() => world.on('collide', () => {}), 'INVALID_ARGUMENT', '"collide"', '"hit"');
});

test('a removed body is refused everywhere but in a filter', () => {
  const parts = scene();
  const { world, child, gone } = parts;
  const hash = world.hash();
  for (const { owner, name, args } of goodCalls(parts)) {
    if (owner instanceof Body) refuses(() => gone[name](...args), 'STALE_BODY');
    if (args[0]?.shape) refuses(() => owner[name](...args.with(0, gone)), 'STALE_BODY');
  }
  for (const [name, { get, set }] of propertiesOf(Body.prototype)) {
    if (get && name !== 'removed') refuses(() => gone[name], 'STALE_BODY');
    if (set) refuses(() => (gone[name] = child[name]), 'STALE_BODY');
  }
  refuses(() => compound([gone]), 'STALE_BODY', 'parts[0]');
  refuses(() => world.add(disc, { parent: gone }), 'STALE_BODY', 'parent');
  refuses(() => child.ignore(gone), 'STALE_BODY', 'other');
  assert.deepEqual(world.pick(0, 0, { except: gone }), world.pick(0, 0));
  assert.equal(world.hash(), hash);
});

test('a method that is called unbound, or on a Proxy, says what to do, and nothing changes', () => {
  const parts = scene();
  const { world, body } = parts;
  const hash = world.hash();
  for (const { owner, name, args } of goodCalls(parts)) {
    if (!(owner instanceof World || owner instanceof Body)) continue;
    for (const self of [undefined, {}, 5, new Proxy(owner, {}), owner === world ? body : world]) {
      refuses(() => owner[name].call(self, ...args), 'INVALID_ARGUMENT', 'this is', 'Proxy', 'bind');
    }
  }
  for (const owner of [world, body]) {
    const proxy = new Proxy(owner, {});
    for (const [name, { get, set }] of propertiesOf(Object.getPrototypeOf(owner))) {
      if (get) refuses(() => proxy[name], 'INVALID_ARGUMENT', 'Proxy');
      if (set) refuses(() => (proxy[name] = owner[name]), 'INVALID_ARGUMENT', 'Proxy');
    }
  }
  assert.equal(world.hash(), hash);
});

test('a Proxy of a body or shape is refused as an argument, and nothing changes', () => {
  const parts = scene();
  const { world, body, child } = parts;
  const hash = world.hash();
  const [wrappedBody, wrappedShape] = [child, disc].map((value) => new Proxy(value, {}));
  const calls = [
    () => world.add(wrappedShape, { layer: 'new' }),
    () => world.add(disc, { parent: wrappedBody }),
    () => world.pick(0, 0, { except: [wrappedBody] }),
    () => (body.shape = wrappedShape),
    () => (body.parent = wrappedBody),
    () => body.ignore(wrappedBody),
    () => world.join(wrappedBody, null, { type: 'weld' }),
    () => world.join(body, wrappedBody, { type: 'weld' }),
    () => carom.region([new Proxy(halfPlane(0, 0, 1, 0), {})]),
    () => tilemap({ ...grid, tiles: { 1: { shape: wrappedShape } } }),
  ];
  for (const placed of [wrappedBody, wrappedShape, { shape: wrappedShape }]) {
    calls.push(() => compound([placed]));
    for (const { owner, name, args } of goodCalls(parts)) {
      if (name === 'ignore' || name === 'join') continue;
      args.forEach((arg, i) => arg.shape && calls.push(() => owner[name](...args.with(i, placed))));
    }
  }
  for (const call of calls) refuses(call, 'INVALID_ARGUMENT', 'Proxy');
  assert.equal(world.hash(), hash);
});

test('values out of range, wrong families and wrong shapes are refused, and nothing changes', () => {
  const { world, body, child, map, sprite, foreign } = scene();
  const hash = world.hash();
  const ground = halfPlane(0, 0, 1, 0);
  const mistakes = [
    [() => circle(-1), 'INVALID_ARGUMENT', 'radius is -1', '0 or more'],
    [() => box(4, 2, { radius: 2 }), 'INVALID_ARGUMENT', 'radius is 2', 'to 1'],
    [() => halfPlane(1, 2, 1, 2), 'INVALID_ARGUMENT', 'differ'],
    [() => halfPlane(0, 0, 1e-200, 0), 'INVALID_ARGUMENT', '1e-200', 'differ'],
    [
      () => tilemap({ ...grid, tiles: { 3: { shape: ground } } }),
      'OBSTACLE_ONLY',
      'tiles[3].shape is a halfPlane',
    ],
    [() => world.sweep(map, 1, 1), 'OBSTACLE_ONLY', 'placed is the tilemap'],
    [
      () => world.bulk.move([body.index, map.index], [1, 1, 1, 1]),
      'OBSTACLE_ONLY',
      `indices[1] is ${map.index}`,
    ],
    [() => carom.region([disc]), 'INVALID_ARGUMENT', 'halfPlanes[0]'],
    [() => carom.region([ground, halfPlane(1, -5, 0, -5)]), 'EMPTY_SHAPE', 'halfPlanes'],
    [() => polygon([]), 'INVALID_ARGUMENT', 'points'],
    [() => polygon([0, 0, 1]), 'INVALID_ARGUMENT', 'even length'],
    [() => pixels({ width: 2, height: 2, data: [0, 0, 0, 0] }), 'INVALID_ARGUMENT', 'data', '16'],
    [() => tilemap({ ...grid, cells: [1, 1, 1] }), 'INVALID_ARGUMENT', 'cells', 'whole rows'],
    [() => tilemap({ ...grid, cells: [1, -1] }), 'INVALID_ARGUMENT', 'cells[1] is -1'],
    [() => tilemap({ ...grid, tiles: { grass: {} } }), 'INVALID_ARGUMENT', '"grass"'],
    [() => overlaps({ shape: disc, scale: 0 }, disc), 'INVALID_ARGUMENT', 'a.scale is 0'],
    [() => overlaps(disc, { x: 1 }), 'INVALID_ARGUMENT', 'b.shape is undefined'],
    [() => overlaps(map, ground), 'OBSTACLE_ONLY', 'tilemap', 'halfPlane', 'only be obstacles'],
    [() => map.move(1, 1), 'OBSTACLE_ONLY', 'tilemap', 'only be obstacles'],
    [() => world.add(ground, { dynamic: true, layer: 'new' }), 'OBSTACLE_ONLY', 'halfPlane'],
    [() => world.add(disc, { shape: circle(9) }), 'INVALID_ARGUMENT', 'options.shape'],
    [() => world.add(disc, { mass: 0 }), 'INVALID_ARGUMENT', 'mass is 0'],
    [() => world.add(disc, { parent: child, dynamic: true, layer: 'new' }), 'BAD_PARENT', 'dynamic is true'],
    [() => world.add(disc, { parent: foreign }), 'WRONG_WORLD', 'parent'],
    [() => world.raycast(0, 0, 1, 1, { except: [foreign] }), 'WRONG_WORLD', 'except'],
    [() => world.step(-1), 'INVALID_ARGUMENT', 'dt is -1'],
    [() => world.advance(1, 0), 'INVALID_ARGUMENT', 'dt is 0'],
    [() => (world.bounds = { left: 5, right: 1 }), 'INVALID_ARGUMENT', 'bounds.right is 1'],
    [() => (child.parent.parent = child), 'BAD_PARENT', 'ancestor'],
    [() => (child.parent = child), 'BAD_PARENT', 'ancestor'],
    [() => (body.collidesWith = ['new', 5]), 'INVALID_ARGUMENT', 'collidesWith'],
    [() => body.setTile(0, 0, 1), 'WRONG_SHAPE', 'circle', 'tilemap()'],
    [() => map.setPixel(0, 0, true), 'WRONG_SHAPE', 'pixels()'],
    [() => map.setTile(0.5, 0, 1), 'INVALID_ARGUMENT', 'column is 0.5'],
    [() => sprite.setPixel(2, 0, true), 'INVALID_ARGUMENT', '2, 0'],
    [() => child.impulse(1, 0), 'INVALID_ARGUMENT', 'body.dynamic is false', 'knockBack'],
    [() => new Body(), 'INVALID_ARGUMENT', 'world.add'],
    [() => new carom.Shape(), 'INVALID_ARGUMENT', 'box()'],
  ];
  for (const mistake of mistakes) refuses(...mistake);
  // This commits any layer name that a refused call left pending, so that the hash would show it.
  body.layer = 'default';
  assert.equal(world.hash(), hash);
});

test('an out object that cannot be filled is refused, and a frozen one by a miss too', () => {
  const { world } = scene();
  const frozenVec = () => Object.freeze({ x: 0, y: 0 });
  const calls = [
    (y, out) => carom.contact({ shape: disc, x: -49, y }, { shape: disc, x: -50 }, out),
    (y, out) => carom.raycast(disc, -9, y, 20, 0, out),
    (y, out) => carom.sweep({ shape: disc, x: -9, y }, 20, 0, disc, out),
    (y, out) => world.raycast(-9, y + 1, 20, 0, null, out),
    (y, out) => world.sweep({ shape: disc, x: -9, y }, 20, 0, null, out),
  ];
  for (const call of calls) {
    const frozen = [Object.freeze({}), Object.freeze(call(0)), disc];
    const unwritable = [
      Object.seal({ other: 1 }),
      { normal: frozenVec() },
      { point: frozenVec() },
      Object.defineProperty({}, 'point', { get: () => ({}) }),
    ];
    assert.equal(call(-500, {}), null);
    for (const out of frozen) refuses(() => call(-500, out), 'INVALID_ARGUMENT', 'out is', 'writable');
    for (const out of [...frozen, ...unwritable]) refuses(() => call(0, out), 'INVALID_ARGUMENT', 'out is');

    const shared = { x: 0, y: 0 };
    for (const out of [{ normal: shared, point: shared }, { normal: 5, point: null }, Object.seal(call(0))]) {
      assert.deepEqual(call(0, out), call(0));
    }
  }
});

test('bytes that were transferred away count as empty', () => {
  const { world } = scene();
  const transferred = (array) => (structuredClone(array, { transfer: [array.buffer] }), array);
  const hash = world.hash();
  const saved = transferred(world.save());
  for (const bytes of [saved, saved.buffer]) {
    refuses(() => world.restore(bytes), 'BAD_SNAPSHOT', 'length 0');
    refuses(() => World.load(bytes), 'BAD_SNAPSHOT', 'length 0');
  }
  world.bulk.move(transferred(Int32Array.of(0)), transferred(Float64Array.of(1, 1)));
  assert.equal(world.hash(), hash);
});
