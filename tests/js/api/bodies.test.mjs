import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Body, World, box, circle, containsPoint, pixels, rect, tilemap } from 'carom';
import { image, refuses, same } from './helpers.mjs';

// Each property's default, and another value that no other property has.
const PROPERTIES = {
  x: [0, 1e9],
  y: [0, -0.1],
  angle: [0, 7],
  scale: [1, 2],
  flipX: [false, true],
  layer: ['default', 'héros 🦸'],
  collidesWith: [null, ['default', 'wall']],
  sensor: [false, true],
  oneWay: [false, true],
  pushable: [false, true],
  life: [1, 3],
  platformer: [false, { maxSlope: 1, snap: 5, stepHeight: 6, cornerCorrection: 7 }],
  dynamic: [false, true],
  vx: [0, 11],
  vy: [0, 12],
  ax: [0, 13],
  ay: [0, 14],
  mass: [1, 15],
  bounce: [0, 0.25],
  friction: [null, 0.5],
  rollingFriction: [0, 0.125],
  surfaceSpeed: [0, -17],
  spin: [0, -18],
  torque: [0, 19],
  spinDrag: [0, 20],
  rotates: [false, true],
  kinematic: [false, true],
  drag: [0, 0.75],
  gravityScale: [1, -1],
  maxSpeed: [Infinity, 16],
  canSleep: [true, false],
  reportHits: [false, true],
};

const defaults = Object.fromEntries(Object.entries(PROPERTIES).map(([key, [value]]) => [key, value]));
const read = (body) => Object.fromEntries(Object.keys(PROPERTIES).map((key) => [key, body[key]]));

test('each option is a property, and setting one changes no other', () => {
  for (const [key, [usual, value]] of Object.entries(PROPERTIES)) {
    const [given, assigned] = [new World(), new World()];
    assert.deepEqual(read(given.add(circle(1), { [key]: value })), { ...defaults, [key]: value });
    const body = assigned.add(circle(1));
    body[key] = value;
    assert.deepEqual(read(body), { ...defaults, [key]: value });
    body[key] = usual;
    assert.deepEqual(read(body), defaults);
  }
});

test('inertia follows the shape and the mass until it is set, and again once it is null', () => {
  const body = new World().add(circle(2), { mass: 3 });
  const readings = [{}, { inertia: 1e12 }, { mass: 5 }, { inertia: null }].map(
    (change) => Object.assign(body, change).inertia,
  );
  assert.deepEqual(readings, [6, 1e12, 1e12, 10]);
  refuses(() => (body.inertia = 0), 'INVALID_ARGUMENT', 'inertia');
  refuses(() => (body.inertia = 1e30), 'LIMIT', 'inertia');
});

test('no body is both dynamic and kinematic', () => {
  const world = new World();
  refuses(
    () => world.add(circle(1), { dynamic: true, kinematic: true }),
    'INVALID_ARGUMENT',
    'kinematic',
    'dynamic',
  );
  const body = world.add(circle(1), { kinematic: true });
  refuses(() => (body.dynamic = true), 'INVALID_ARGUMENT', 'dynamic', 'kinematic');
});

test('options may be undefined, come from getters, or be a placed shape', () => {
  const world = new World();
  assert.deepEqual(
    read(world.add(circle(1), { x: undefined, layer: undefined, parent: undefined })),
    defaults,
  );
  class Spawn {
    get x() {
      return world.bodyAt(0).mass + 4;
    }
  }
  assert.equal(world.add(circle(1), new Spawn()).x, 5);
  const placed = { shape: circle(1), y: 3 };
  assert.equal(world.add(placed.shape, placed).y, 3);
});

test('the order of the options makes no difference', () => {
  const [a, b] = [new World(), new World()];
  a.add(circle(1), { layer: 'hero', collidesWith: ['wall'] });
  b.add(circle(1), { collidesWith: ['wall'], layer: 'hero' });
  assert.equal(a.hash(), b.hash());
});

test('platformer settings that are left out take their defaults', () => {
  const body = new World().add(circle(1), { platformer: { stepHeight: 3 } });
  assert.deepEqual(body.platformer, { maxSlope: Math.PI / 4, snap: 4, stepHeight: 3, cornerCorrection: 0 });
  body.platformer = true;
  assert.deepEqual(body.platformer, { maxSlope: Math.PI / 4, snap: 4, stepHeight: 0, cornerCorrection: 0 });
});

test('changing a copy that a property gave throws, since it would do nothing', () => {
  const world = new World({ bounds: { bottom: 9 } });
  const body = world.add(circle(1), { platformer: true, collidesWith: ['wall'] });
  assert.throws(() => (body.platformer.snap = 1), TypeError);
  assert.throws(() => body.collidesWith.push('door'), TypeError);
  assert.throws(() => (body.index = 5), TypeError);
  assert.throws(() => (world.gravity.y = 1), TypeError);
  assert.throws(() => (world.bounds.top = 1), TypeError);
});

test('a game may put keys of its own on a body or a world, however short', () => {
  const world = new World();
  const body = world.add(circle(1));
  const letters = [...'abcdefghijklmnopqrstuvwzABCDEFGHIJKLMNOPQRSTUVWXYZ_$'];
  for (const key of letters) body[key] = world[key] = 16;
  assert.deepEqual([body.move(3, 0).x, containsPoint(body, 3, 0), world.query(body)], [3, true, []]);
});

test('shape and parent give back the very objects', () => {
  const world = new World();
  const [small, large, alike] = [circle(1), circle(9), circle(1)];
  const [parent, body] = [world.add(small, { x: 100 }), world.add(alike, { x: 20 })];
  assert.ok(body instanceof Body && body.shape === alike && body.parent === null);
  Object.assign(body, { shape: large, parent });
  assert.ok(body.shape === large && body.parent === parent);
  same(world.pick(128, 0), [body]);
  body.parent = null;
  same(world.pick(28, 0), [body]);
});

test('removing a body removes its children, whose data stays readable', () => {
  const world = new World();
  const root = world.add(circle(1));
  const child = world.add(circle(1), { parent: root });
  const grandchild = world.add(circle(1), { parent: child, data: 'hat' });
  const other = world.add(circle(1));
  root.remove();
  assert.deepEqual(
    [root, child, grandchild, other].map((body) => body.removed),
    [true, true, true, false],
  );
  assert.equal(grandchild.data, 'hat');
  same(world.bodies, [other]);
  assert.equal(world.bodyAt(child.index), null);
});

test('a removed body never comes to mean the one that takes its index', () => {
  const world = new World();
  const circles = [10, 30, 90].map((x) => world.add(circle(5), { x }));
  const found = world.query(circle(40));
  for (const body of found) body.remove();
  assert.equal(found.length, 2);
  same(world.bodies, [circles[2]]);
  const added = world.add(circle(5), { x: 7 });
  const old = found.find(({ index }) => index === added.index);
  refuses(() => (old.x = 0), 'STALE_BODY');
  refuses(() => old.remove(), 'STALE_BODY');
  assert.equal(added.x, 7);
  assert.deepEqual(world.step(1), []);
});

test('a move gives the new position and its hits, and a platformer knows its floor', () => {
  const world = new World();
  const floor = world.add(rect(0, 200, 100, 4));
  const hero = world.add(box(10, 10), { x: 25, y: 45, platformer: true });
  assert.deepEqual([hero.onFloor, hero.floor, hero.floorNormal], [false, null, null]);
  assert.equal(hero.move(0, 400, { dryRun: true }).y, 195);
  assert.equal(hero.move(0, 400, { response: 'undo' }).y, 45);
  const { hits, ...result } = hero.move(0, 400);
  assert.deepEqual(result, { x: 25, y: 195, startedInside: false });
  assert.deepEqual(
    hits.map(({ time, body }) => [time, body === floor]),
    [[0.375, true]],
  );
  assert.deepEqual(
    [hero.onFloor, hero.onWall, hero.onCeiling, hero.floor === floor],
    [true, false, false, true],
  );
  assert.deepEqual(hero.floorNormal, { x: 0, y: -1 });
  floor.shove(3, -2);
  assert.deepEqual([hero.x, hero.y], [28, 193]);
  floor.oneWay = true;
  hero.dropThrough();
  assert.equal(hero.move(0, 50).y, 243);
});

test('an impulse changes velocity by its share of the mass', () => {
  const ball = new World().add(circle(1), { dynamic: true, mass: 2, vx: 1 });
  ball.impulse(4, -6);
  assert.deepEqual([ball.vx, ball.vy, ball.asleep], [3, -3, false]);
});

test('hurt and knockBack run on the steps of the world', () => {
  const world = new World();
  const hero = world.add(box(2, 2), { life: 3 });
  assert.deepEqual([hero.hurt(1, { invincibleFor: 2 }), hero.hurt(1), hero.life], [true, false, 2]);
  hero.knockBack(10, 0, 3);
  world.step(1);
  assert.deepEqual([hero.x, hero.invincible, hero.invincibleFor, hero.knockedBackFor], [10, true, 1, 2]);
  world.step(1);
  assert.equal(hero.invincible, false);
});

test('editing a cell changes that body alone, and not its shape', () => {
  const world = new World();
  const map = tilemap({ columns: 2, tileWidth: 10, tileHeight: 10, cells: [1, 1] });
  const [edited, twin, sprite] = [world.add(map), world.add(map), world.add(pixels(image('#.')))];
  edited.setTile(0, 0, 0);
  edited.setTile(1, 0, 2 ** 32 - 1);
  sprite.setPixel(1, 0, true);
  assert.deepEqual([edited.getTile(1, 0), twin.getTile(1, 0), sprite.getPixel(1, 0)], [2 ** 32 - 1, 1, true]);
  assert.deepEqual(
    [edited, twin, map].map((a) => containsPoint(a, 5, 5)),
    [false, true, true],
  );
  assert.equal(edited.shape, map);
});
