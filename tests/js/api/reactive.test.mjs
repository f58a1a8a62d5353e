import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, circle, overlaps } from 'carom';

/** Wraps deeply, by the rule of Vue's `reactive`: whatever is extensible, and tagged as an object or an array. */
function reactive(value) {
  const isWrapped = /Object|Array/.test(Object.prototype.toString.call(value)) && Object.isExtensible(value);
  return isWrapped ? new Proxy(value, { get: (...args) => reactive(Reflect.get(...args)) }) : value;
}

test('worlds, bodies, shapes and bulk calls work from inside reactive state', () => {
  const world = new World();
  const game = reactive({ world, bulk: world.bulk, shape: circle(5), bodies: [], at: { x: 30 } });
  game.bodies.push(game.world.add(game.shape), game.world.add(game.shape, game.at));
  const [hero, wall] = game.bodies;

  assert.equal(hero.move(50, 0).hits[0].body, wall);
  game.bulk.setPositions([hero.index], [29, 0]);
  assert.ok(overlaps(game.bodies[0], reactive({ shape: game.shape, x: 30 })));
  assert.deepEqual(game.world.pick(30, 0, reactive({ except: game.bodies })), []);
});

test('a bulk call works when it is taken off its object', () => {
  const world = new World();
  const body = world.add(circle(5));
  const { move } = world.bulk;
  move([body.index], [3, 4]);
  assert.deepEqual([body.x, body.y], [3, 4]);
});
