import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, chain, circle, curve, distance, overlaps, rect, segment, tilemap } from 'carom';
import { FIGURES, GRAVITY, assertNear, grounded, list, randomFrom, run, walk } from './helpers.mjs';

/** A floor at y = 0 and a roof at y = -16, from x = -64 to 64, and a wall at x = -96. */
const TUNNELS = Object.entries({
  'thin roof': (world) =>
    [rect(-64, -18, 128, 2), rect(-112, 0, 400, 64), rect(-112, -64, 16, 64)].map((shape) =>
      world.add(shape),
    ),
  'thin floor': (world) =>
    [rect(-64, -80, 128, 64), rect(-112, 0, 400, 2), rect(-112, -64, 16, 64)].map((shape) =>
      world.add(shape),
    ),
  lines: (world) =>
    [segment(-64, -16, 64, -16), chain([-96, -64, -96, 0, 300, 0])].map((shape) => world.add(shape)),
  tiles: (world) =>
    world.add(
      tilemap({
        columns: 20,
        cells: [
          ...list(20, (i) => +(!i || (i > 2 && i < 11))),
          ...list(20, (i) => +!i),
          ...list(20, () => 1),
        ],
        tileWidth: 16,
        tileHeight: 16,
      }),
      { x: -112, y: -32 },
    ),
});

test('standing up in a tunnel crosses neither roof nor floor, and one can still walk out', () => {
  const changes = [
    (hero) => (hero.shape = rect(-6, -24, 12, 24)),
    (hero) => (hero.shape = rect(-5, -60, 10, 60)),
    (hero) => (hero.scale = 2),
  ];
  for (const [name, build] of TUNNELS)
    for (const change of changes) {
      const world = new World();
      build(world);
      const hero = world.add(rect(-6, -12, 12, 12), { platformer: true });
      hero.move(0, 1);
      change(hero);
      assert.ok(!hero.fits() && hero.move(0, 0.4).startedInside && hero.onFloor, name);
      hero.move(0, -5);
      assertNear([hero.x, hero.y], [0, 0], 0, name);
      run(world, 50, () => walk(hero, 1.7));
      assert.ok(
        hero.x >= 85 - 1e-6 && hero.y === 0 && hero.fits() && !walk(hero).startedInside,
        `${name}: at ${hero.x}, ${hero.y}`,
      );
    }
});

test('a centred shape may be changed and put back on its feet, in either order', () => {
  const edits = [(hero) => (hero.shape = box(12, 24)), (hero) => (hero.y -= 6)];
  for (const [name, build] of TUNNELS)
    for (const order of [edits, edits.toReversed()]) {
      const world = new World();
      build(world);
      const hero = world.add(box(12, 12), { y: -6, platformer: true });
      for (const edit of order) edit(hero);
      const copy = World.load(world.save());
      for (const body of [hero, copy.bodyAt(hero.index)])
        assertNear([body.move(1, 0.4).x, body.y], [1, -12], 0, name);
    }
});

test('a dynamic body that grows in a tunnel stays in it', () => {
  for (const [name, build] of TUNNELS) {
    const world = new World({ gravity: { y: GRAVITY } });
    build(world);
    const ball = world.add(circle(5), { y: -5, dynamic: true });
    run(world, 10);
    ball.scale = 3;
    run(world, 120);
    assert.ok(ball.y > -16 && ball.y < 0 && Math.abs(ball.x) < 1, `${name}: at ${ball.x}, ${ball.y}`);
  }
});

test('a body that grows stays on its one-way floor', () => {
  for (const [name, shape] of FIGURES)
    for (const dynamic of [false, true])
      for (const frames of [1, 50]) {
        const world = grounded({ oneWay: true });
        const body = world.add(shape, { y: -10, dynamic, platformer: !dynamic });
        run(world, 90, (i) => {
          body.scale = 1 + Math.min(i / frames, 1);
          if (!dynamic) body.move(0, 2);
        });
        assertNear([body.x, body.y], [0, -20], 0.01, name);
      }
});

test('a change of shape on the way through a ledge does not put the body on it', () => {
  const world = grounded({ oneWay: true });
  const hero = world.add(box(12, 20), { y: -8, platformer: true });
  hero.shape = box(12, 22);
  assert.equal(hero.move(0, 1).y, -7);
});

test('a stick that turns beside a thin wall stays on its side', () => {
  for (let angle = 0.1; angle < 3.1; angle += 0.1) {
    const world = new World();
    world.add(segment(4, -200, 4, 200));
    const stick = world.add(rect(-1, -50, 2, 50));
    stick.move(0, 0);
    stick.angle = angle;
    stick.move(0, 0);
    assert.ok(stick.x <= 0 && stick.y === 0 && stick.fits(), `${angle}`);
  }
});

test('fits tells whether a body would be free, and changes nothing', () => {
  const world = grounded();
  world.add(rect(-50, -40, 100, 10));
  world.add(rect(-50, -15, 100, 2), { oneWay: true });
  world.add(circle(50), { sensor: true });
  const hero = world.add(rect(-6, -12, 12, 12), { platformer: true });
  world.add(circle(3), { parent: hero });
  const hash = world.hash();
  const answers = [
    {},
    { shape: rect(-6, -30, 12, 30) },
    { shape: rect(-6, -31, 12, 31) },
    { y: 1 },
    { x: 70, scale: 3 },
    { scale: 3 },
    { angle: 1 },
  ].map((changes) => hero.fits(changes));
  assert.deepEqual([answers, world.hash()], [[true, true, false, false, true, false, false], hash]);
  assert.throws(() => hero.fits({ width: 3 }), /unknown key "width"/);
  assert.throws(() => hero.fits({ shape: 3 }), /changes\.shape/);
  assert.throws(() => hero.fits({ scale: 0 }), /changes\.scale/);
});

test('a hundred that are put on one spot all come free, near it and inside their room', () => {
  for (const pushable of [false, true]) {
    const world = new World();
    world.add(chain([-40, -400, -40, 400, 400, 400, 400, -400], { loop: true }));
    const crowd = list(100, (i) => world.add(i % 2 ? circle(6 + (i % 5)) : box(14, 14), { pushable }));
    for (const body of crowd) body.move(1, 0.3);
    assert.deepEqual(world.pairs(), []);
    assert.ok(crowd.every(({ x, y }) => x > -40 && Math.hypot(x, y) < 220));
  }
});

test('a body drops through a bridge that sags or arches', () => {
  for (const [name, shape] of FIGURES)
    for (const sag of [95.6, -95.6])
      for (let x = -30; x < 30; x += 2.77) {
        const world = new World();
        world.add(chain(curve((t) => ({ x: 200 * t - 100, y: sag * t * (1 - t) }))), { oneWay: true });
        const hero = world.add(shape, { x, y: -90, platformer: true });
        const { y } = hero.move(0, 200);
        hero.dropThrough();
        for (let i = 0; i < 300; i++) hero.move(0, 0.3);
        assertNear(hero.y - y, 90, 1e-6, `${name} at ${x}`);
      }
});

test('two bodies that touch get one answer from a query in either order', () => {
  const random = randomFrom(7);
  for (let trial = 0; trial < 3000; trial++) {
    const world = new World();
    const far = 10 ** random(0, 8);
    const [a, b] = [0, 40].map((y) =>
      world.add(FIGURES[Math.floor(random(0, 5))][1], {
        x: far + random(0, 5),
        y: far + y,
        angle: trial % 2 ? random(0, 6) : 0,
      }),
    );
    a.move(0, 40, { response: 'stop' });
    a.y += random(0, 3) * Number.EPSILON * far;
    assert.deepEqual(
      [overlaps(a, b), Math.sign(distance(a, b))],
      [overlaps(b, a), Math.sign(distance(b, a))],
      `trial ${trial}`,
    );
  }
});
