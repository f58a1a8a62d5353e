// Joint objects: what they refuse, what they read back, and what becomes of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Joint, World, box, circle } from 'carom';
import { near, refuses, same } from './helpers.mjs';

const AT = { x: 3, y: 4 };
const DRIVEN = {
  min: -1,
  max: 2,
  motor: { speed: 3, maxForce: 4 },
  spring: { frequency: 5, dampingRatio: 6 },
};
/** For each type, a value other than the default for each of its own properties. */
const SETTINGS = {
  hinge: DRIVEN,
  slider: DRIVEN,
  wheel: DRIVEN,
  weld: {},
  rod: { length: 7 },
  rope: { length: 7 },
  spring: { length: 7, frequency: 2, dampingRatio: 0.5 },
  drag: { target: AT, maxForce: 9 },
};
const NEEDED = { slider: { axis: AT }, spring: { frequency: 1 } };
const ALL_SETTINGS = Object.assign({}, ...Object.values(SETTINGS));

function scene() {
  const world = new World({ gravity: { y: 980 } });
  const [a, b] = [0, 30].map((x) => world.add(box(10, 10), { x, dynamic: true, rotates: true }));
  const join = (type, options) =>
    world.join(a, type === 'drag' ? null : b, { type, ...NEEDED[type], ...options });
  return { world, a, b, join };
}

const read = (joint, like) => Object.fromEntries(Object.keys(like).map((key) => [key, joint[key]]));

test('each property reads back as it was given or set, also from a snapshot', () => {
  for (const [type, own] of Object.entries(SETTINGS)) {
    const { world, join } = scene();
    const settings = { ...own, collide: true, breakForce: 1e12 };
    const joints = [join(type, settings), Object.assign(join(type), settings)];
    for (const joint of [...joints, ...World.load(world.save()).joints]) {
      assert.deepEqual(read(joint, { ...settings, type }), { ...settings, type });
    }
  }
});

test('the defaults are no limits, motor or spring, and the origins as far apart as they are', () => {
  const { join, a, b } = scene();
  const usual = {
    min: -Infinity,
    max: Infinity,
    motor: null,
    spring: null,
    collide: false,
    breakForce: Infinity,
  };
  const hinge = join('hinge');
  assert.deepEqual(read(hinge, usual), usual);
  same([hinge.a, hinge.b], [a, b]);
  const span = { length: 30, distance: 30, anchorA: { x: 0, y: 0 }, anchorB: { x: 30, y: 0 } };
  assert.deepEqual(read(join('rope'), span), span);
  const drag = join('drag', { at: AT });
  assert.deepEqual([drag.target, drag.maxForce, drag.b], [AT, Infinity, null]);
});

test('a join that makes no sense is refused by its cause, and nothing changes', () => {
  const { world, a, b, join } = scene();
  const [gone, foreign] = [world, new World()].map((each) => each.add(circle(1)));
  gone.remove();
  const hash = world.hash();
  const weld = { type: 'weld' };
  const mistakes = [
    [() => world.join(a, a, weld), 'INVALID_ARGUMENT', 'b is', 'another body than a'],
    [() => world.join(null, b, weld), 'INVALID_ARGUMENT', 'a is null'],
    [() => world.join(a, undefined, weld), 'INVALID_ARGUMENT', 'b is undefined'],
    [() => world.join(gone, b, weld), 'STALE_BODY', 'a is'],
    [() => world.join(a, gone, weld), 'STALE_BODY', 'b is'],
    [() => world.join(a, foreign, weld), 'WRONG_WORLD', 'b '],
    [() => world.join(a, b), 'INVALID_ARGUMENT', 'options is undefined'],
    [() => world.join(a, b, { type: 'drag' }), 'INVALID_ARGUMENT', 'null for a drag'],
    [() => world.join(a, null, { type: 'rod' }), 'INVALID_ARGUMENT', 'to is undefined'],
    [() => join('revolute'), 'INVALID_ARGUMENT', '"revolute"', '"hinge"'],
    [() => join('hinge', { min: 2, max: 1 }), 'INVALID_ARGUMENT', 'min is 2', 'at most max'],
    [() => join('hinge', { min: Infinity }), 'INVALID_ARGUMENT', 'min is Infinity'],
    [() => join('hinge', { length: 5 }), 'UNKNOWN_OPTION', 'a hinge', '"length"'],
    [() => join('hinge', { motor: { sped: 1 } }), 'UNKNOWN_OPTION', 'did you mean "speed"?'],
    [() => join('hinge', { motor: {} }), 'INVALID_ARGUMENT', 'motor.speed'],
    [() => join('hinge', { spring: { frequency: 0 } }), 'INVALID_ARGUMENT', 'spring.frequency is 0'],
    [() => join('slider', { axis: undefined }), 'INVALID_ARGUMENT', 'axis is undefined'],
    [() => join('wheel', { axis: { x: 0, y: 0 } }), 'INVALID_ARGUMENT', 'axis', 'some length'],
    [() => join('rod', { length: -1 }), 'INVALID_ARGUMENT', 'length is -1'],
    [() => join('spring', { frequency: undefined }), 'INVALID_ARGUMENT', 'frequency'],
    [() => join('weld', { breakForce: -1 }), 'INVALID_ARGUMENT', 'breakForce is -1'],
    [() => join('weld', { at: { x: -1e9, y: 0 } }), 'LIMIT', 'within 1e9 of its bodies'],
    [() => world.jointAt(0.5), 'INVALID_ARGUMENT', 'index is 0.5'],
    [() => new Joint(), 'INVALID_ARGUMENT', 'world.join'],
  ];
  for (const mistake of mistakes) refuses(...mistake);
  assert.deepEqual([world.hash(), world.joints], [hash, []]);
});

test('a property refuses wrong values, and any value if its type lacks it, and nothing changes', () => {
  for (const [type, own] of Object.entries(SETTINGS)) {
    const { world, join } = scene();
    const joint = join(type, own);
    const hash = world.hash();
    for (const key of [...Object.keys(own), 'collide', 'breakForce']) {
      for (const wrong of [NaN, '1', undefined, [], { x: NaN }])
        refuses(() => (joint[key] = wrong), null, key);
    }
    for (const [key, value] of Object.entries(ALL_SETTINGS)) {
      if (key in own) continue;
      assert.equal(joint[key], undefined);
      refuses(() => (joint[key] = value), 'UNKNOWN_OPTION', key, `a ${type} has only`);
    }
    if (own === DRIVEN) {
      refuses(() => (joint.min = 3), 'INVALID_ARGUMENT', 'min is 3', 'which is 2');
      refuses(() => (joint.max = -3), 'INVALID_ARGUMENT', 'max is -3', 'which is -1');
      assert.throws(() => (joint.motor.speed = 9), TypeError);
    }
    refuses(() => new Proxy(joint, {}).remove(), 'INVALID_ARGUMENT', 'Proxy');
    assert.equal(world.hash(), hash);
  }
});

test('a joint goes with either body, and is then refused, also once its index is used again', () => {
  for (const end of [
    ({ a }) => a.remove(),
    ({ b }) => b.remove(),
    ({ world }) => world.jointAt(0).remove(),
  ]) {
    const parts = scene();
    const { world } = parts;
    const joint = parts.join('hinge', { data: 'knee' });
    end(parts);
    assert.deepEqual([world.joints, world.jointAt(0), world.bodies[0].joints], [[], null, []]);
    const next = world.join(world.bodies[0], null, { type: 'weld' });
    assert.deepEqual([joint.removed, joint.data, joint.index, next.index], [true, 'knee', 0, 0]);
    for (const use of [() => joint.angle, () => joint.a, () => (joint.min = 0), () => joint.remove()]) {
      refuses(use, 'STALE_JOINT', 'joint.removed');
    }
    world.dispose();
    assert.ok(next.removed);
    refuses(() => next.force, 'DISPOSED');
  }
});

test('the lists of a world and of a body are in order of index', () => {
  const { world, a, b, join } = scene();
  const [first, drag, last] = ['rod', 'drag', 'rope'].map((type) => join(type));
  first.remove();
  const again = join('weld');
  same(world.joints, [again, drag, last]);
  same(a.joints, [again, drag, last]);
  same(b.joints, [again, last]);
  same(
    [1, 3, -1].map((index) => world.jointAt(index)),
    [drag, null, null],
  );
});

test('Joint objects survive a restore as Body objects do', () => {
  for (const isCopy of [false, true]) {
    const { world, join } = scene();
    const [kept, cut] = [join('hinge'), join('rope', { data: 'cut' })];
    const saved = world.save();
    kept.max = 1;
    cut.remove();
    const [reusing, later] = [join('rod'), join('weld')];
    world.restore(isCopy ? saved.slice() : saved);
    assert.deepEqual([kept.max, reusing.removed, later.removed, cut.removed], [Infinity, true, true, isCopy]);
    assert.deepEqual([world.jointAt(1).type, world.jointAt(1).data], ['rope', isCopy ? undefined : 'cut']);
    assert.notEqual(join('weld'), later);
    assert.ok(later.removed);
  }
});

test('a joint that broke comes back in a rollback, and breaks again alike', () => {
  const { world, a } = scene();
  const rope = world.join(a, null, { type: 'rope', to: { x: -40, y: 0 }, breakForce: 2000 });
  const play = () => {
    const breaks = Array.from({ length: 60 }, () => world.step(1 / 60)).flat();
    same(
      breaks.map(({ joint }) => joint),
      [rope],
    );
    return world.hash();
  };
  world.step(1 / 60);
  const saved = world.save({ light: true });
  const future = play();
  world.restore(saved);
  near(rope.distance, 40, 1e-3);
  assert.equal(play(), future);
});

test('the hash covers each setting of a joint', () => {
  for (const [type, own] of Object.entries(SETTINGS)) {
    const { world, join } = scene();
    const hashes = [world.hash()];
    const joint = join(type);
    for (const entry of Object.entries({ data: 0, ...own, collide: true, breakForce: 1 })) {
      Object.assign(joint, Object.fromEntries([entry]));
      hashes.push(world.hash());
    }
    assert.equal(new Set(hashes).size, hashes.length, type);
  }
});

test('world.draw marks both anchors of a joint, and the line between them', () => {
  const { world, join } = scene();
  function drawn() {
    const paths = [];
    const lineTo = (x, y) => paths.at(-1).push(x, y);
    world.draw({ beginPath() {}, closePath() {}, stroke() {}, lineTo, moveTo: (x, y) => paths.push([x, y]) });
    return paths;
  }
  const ofBodies = drawn().length;
  join('rope', { from: AT });
  assert.deepEqual(drawn().slice(ofBodies), [
    [1, 4, 3, 2, 5, 4, 3, 6],
    [28, 0, 30, -2, 32, 0, 30, 2],
    [3, 4, 30, 0],
  ]);
});
