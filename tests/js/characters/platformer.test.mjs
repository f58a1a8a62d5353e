import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, box, polygon, rect, tilemap } from 'carom';
import { FIGURES, GRAVITY, assertNear, grounded, run } from './helpers.mjs';

const WALKER = { dynamic: true, platformer: { stepHeight: 6 } };

test('a head that clips a corner is slid round it, by no more than it is allowed', () => {
  for (const [name, shape] of FIGURES)
    for (const side of [-1, 1]) {
      const endOf = (x, cornerCorrection) => {
        const world = new World();
        world.add(box(50, 10), { x: -25 * side, y: -5 });
        const hero = world.add(shape, { x: x * side, y: 30, platformer: { cornerCorrection } });
        return [side * hero.move(0, -60).x, hero.y];
      };
      assertNear([...endOf(3, 4), ...endOf(2, 4)], [6, -30, 6, -30], 1e-5, name);
      if (name === 'box') assert.deepEqual(endOf(1.9, 4), [1.9, 10]);
    }
});

test('a head finds a shaft of its own width, but not the seam between two tiles', () => {
  const world = new World();
  world.add(tilemap({ columns: 4, cells: [1, 1, 0, 1], tileWidth: 12, tileHeight: 12 }));
  const ends = [12, 27.5].map((x) =>
    world.add(box(12, 20), { x, y: 40, platformer: { cornerCorrection: 4 } }).move(0, -60),
  );
  assert.deepEqual(
    ends.map(({ x, y }) => [x, y]),
    [
      [12, 22],
      [30, -20],
    ],
  );
});

test('wallNormal is that of the wall, and of two the one that it is pushing against', () => {
  const world = new World();
  world.add(polygon([6, 0, 36, -40, 36, 0]));
  for (const x of [-122, -100]) world.add(rect(x, -50, 10, 100));
  const hero = world.add(box(12, 20), { x: -50, y: -14, platformer: true });
  assert.equal(hero.wallNormal, null);
  hero.move(100, 0);
  assertNear([hero.wallNormal.x, hero.wallNormal.y], [-0.8, -0.6]);
  hero.x = -106;
  assert.deepEqual(
    [1, -1].map((dx) => (hero.move(dx, 0), hero.wallNormal)),
    [
      { x: -1, y: 0 },
      { x: 1, y: 0 },
    ],
  );
});

test('a dynamic platformer body runs over steps and hills at its own speed, and never leaves the ground', () => {
  for (const [name, shape] of FIGURES)
    for (const speed of [37.3, 100, 217]) {
      const world = grounded();
      world.add(polygon([30, 0, 30, -4, 60, -4, 100, -40, 130, -40, 190, -4, 210, -4, 210, 0]));
      const hero = world.add(shape, { y: -10, ...WALKER });
      const frames = Math.ceil((260 / speed) * 60);
      run(world, frames, (i) => {
        assert.ok(
          i === 0 || (hero.onFloor && hero.vy === 0),
          `${name} at ${speed}: frame ${i}, x ${hero.x}, vy ${hero.vy}`,
        );
        hero.vx = speed;
      });
      assertNear([hero.x, hero.y, hero.vx], [(frames * speed) / 60, -10, speed], 0.01, `${name} at ${speed}`);
    }
});

test('a dynamic platformer body lands on a slope, does not creep, and sleeps', () => {
  for (const [name, shape] of FIGURES)
    for (const friction of [null, 0.8]) {
      const world = grounded();
      world.add(polygon([-50, 0, 50, -70, 50, 0]));
      const hero = world.add(shape, { y: -90, friction, ...WALKER });
      run(world, 120);
      assertNear([hero.x, +hero.onFloor, +hero.asleep], [0, 1, 1], 0.01, `${name}, friction ${friction}`);
    }
});

test('a dynamic platformer body does not climb a steep face, and jumps as high beside it', () => {
  for (const [name, shape] of FIGURES) {
    const world = grounded();
    world.add(polygon([20, 0, 70, -100, 70, 0]));
    const [hero, free] = [0, -300].map((x) => world.add(shape, { x, y: -10, ...WALKER }));
    const heights = [0, 0];
    const frame = () => {
      hero.vx = 150;
      [hero, free].forEach(({ y }, i) => (heights[i] = Math.max(heights[i], -10 - y)));
    };
    run(world, 60, frame);
    assertNear([heights[0], +hero.onWall, +hero.onFloor], [0, 1, 1], 1, name);
    hero.vy = free.vy = -300;
    run(world, 60, frame);
    assertNear(heights[0], heights[1], 1, name);
  }
});

test('a dynamic platformer body that presses on a wall falls freely, whatever their friction', () => {
  const heightAfterFall = (wall) => {
    const world = grounded();
    if (wall) world.add(rect(6, -300, 300, 300), wall);
    const hero = world.add(box(12, 20), { ...WALKER, y: -200 });
    run(world, 30, () => (hero.vx = 150));
    return hero.y;
  };
  for (const wall of [{ friction: 0.5 }, { dynamic: true, rotates: true, mass: 1000 }]) {
    assertNear(heightAfterFall(wall), heightAfterFall(null), 0.01);
  }
});

test('a dynamic platformer body rides lifts and conveyors, with a velocity that is its own', () => {
  const floors = [
    [{ kinematic: true, vx: 50, vy: -70 }, 50, -70],
    [{ kinematic: true, vx: -50, vy: 400 }, -50, 400],
    [{ surfaceSpeed: 45 }, 45, 0],
  ];
  for (const [options, x, y] of floors) {
    const world = new World({ gravity: { y: GRAVITY } });
    world.add(rect(-200, 0, 400, 10), options);
    const hero = world.add(box(12, 20), { y: -10, ...WALKER, vx: 20 });
    run(world, 60);
    assertNear([hero.x, hero.y, hero.vx, hero.vy], [x + 20, y - 10, 20, 0], 0.01);
  }
});

test('a dynamic platformer body shares its momentum with a crate, and bounces on a trampoline', () => {
  const world = grounded();
  const hero = world.add(box(12, 20), { y: -10, ...WALKER, vx: 90 });
  const crate = world.add(box(16, 16), { x: 30, y: -8, dynamic: true, mass: 2 });
  world.add(rect(-300, -10, 100, 10), { bounce: 1 });
  const jumper = world.add(box(12, 20), { x: -250, y: -100, ...WALKER });
  run(world, 48);
  assertNear([hero.vx, crate.vx], [30, 30], 0.01);
  assertNear(jumper.y, -100, 4);
});

test('a dynamic platformer body that lands on a rising lift, and crouches, does not sink into it', () => {
  for (let height = 20; height < 120; height += 3.7) {
    const world = new World({ gravity: { y: 1800 } });
    const lift = world.add(rect(0, 0, 96, 16), { kinematic: true, vy: -90, friction: 1 });
    const hero = world.add(rect(-11, -44, 22, 44), { x: 30, y: -height, ...WALKER });
    run(world, 40, () => {
      assert.ok(hero.y <= lift.y + 1e-6, `from ${height}`);
      if (hero.onFloor) hero.shape = rect(-11, -26, 22, 26);
      hero.vx = 30;
    });
  }
});
