import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, containsPoint, raycast } from 'carom';
import { loadTiled } from 'carom/levels';
import { near } from '../api/helpers.mjs';
import {
  H,
  V,
  assertCovers,
  caromError,
  edges,
  loadObject,
  objects,
  properties,
  shapedTile,
  tileset,
  tmj,
  tmx,
} from './maps.mjs';

const SIZED = 'x="100" y="50" width="40" height="20"';

test('every kind of object turns clockwise about its own position, and exactly at right angles', async () => {
  for (const [kind, marker] of [
    ['rectangle', ''],
    ['ellipse', '<ellipse/>'],
    ['capsule', '<capsule/>'],
    ['polygon', '<polygon points="40,0 40,20 0,10"/>'],
    ['polyline', '<polyline points="0,0 40,20 40,0"/>'],
  ]) {
    for (const [degrees, expected] of [
      [0, [100, 50, 140, 70]],
      [90, [80, 50, 100, 90]],
      [-180, [60, 30, 100, 50]],
      [630, [100, 10, 120, 50]],
    ]) {
      const object = await loadObject(`<object ${SIZED} rotation="${degrees}">${marker}</object>`);
      assert.deepEqual([object.kind, object.x, object.y, edges(object.placed)], [kind, 100, 50, expected]);
    }
  }
  const { placed } = await loadObject(`<object ${SIZED} rotation="30"/>`);
  near(edges(placed), [90, 50, 100 + 20 * Math.sqrt(3), 70 + 10 * Math.sqrt(3)]);
});

test('ellipses and capsules have their own outlines', async () => {
  const round = async (marker, size = SIZED) =>
    (await loadObject(`<object ${size}><${marker}/></object>`)).placed;
  assertCovers(
    await round('ellipse'),
    [
      [120, 50.01],
      [100.01, 60],
    ],
    [[110, 50.5]],
  );
  assertCovers(
    await round('capsule'),
    [
      [110, 50.01],
      [103, 53],
    ],
    [[102.8, 52.8]],
  );
  for (const marker of ['ellipse', 'capsule']) {
    assert.equal((await round(marker, 'width="8" height="8"')).shape.kind, 'circle');
  }
});

test('a polyline is open, unless it ends where it began, and never filled', async () => {
  const line = async (points) => (await loadObject(`<object><polyline points="${points}"/></object>`)).placed;
  assert.equal(raycast(await line('0,0 10,0 10,0 10,10'), 0, 10, 7, -7), null);
  const loop = await line('0,0 10,0 10,10 0,0');
  near(raycast(loop, 0, 10, 10, -10).time, 0.5);
  assertCovers(loop, [], [[8, 2]]);
});

test('objects with no size are points, and those with one side are lines', async () => {
  for (const marker of ['', '<ellipse/>', '<capsule/>', '<point/>']) {
    const { kind, placed } = await loadObject(`<object x="3" y="4">${marker}</object>`);
    assert.deepEqual([kind, edges(placed)], ['point', [3, 4, 3, 4]]);
  }
  assert.deepEqual(edges((await loadObject('<object x="3" y="4" width="10"/>')).placed), [3, 4, 13, 4]);
  assert.deepEqual(edges((await loadObject('<object width="-10" height="5"/>')).placed), [-10, 0, 0, 5]);
});

test('a text is listed apart and never collides', async () => {
  const level = await loadTiled(
    tmx(objects(`<object ${SIZED}><text wrap="1">Go &lt;left&gt;</text></object>`)),
  );
  assert.deepEqual([level.objects, level.texts.map(({ text }) => text)], [[], ['Go <left>']]);
  assert.deepEqual(level.addTo(new World(), { solid: () => true }), []);
});

const loadPolygon = (points) =>
  loadTiled(tmx(objects(`<object id="7"><polygon points="${points}"/></object>`)));

test('a polygon may be concave, wound either way, and repeat its points', async () => {
  for (const points of ['0,0 20,0 20,20 10,5 0,20', '0,20 10,5 10,5 20,20 20,10 20,0 0,0 0,20']) {
    const { objects, warnings } = await loadPolygon(points);
    assertCovers(
      objects[0].placed,
      [
        [1, 15],
        [19, 15],
      ],
      [[10, 10]],
    );
    assert.deepEqual(warnings, []);
  }
});

test('a polygon that crosses itself is solid where the editor fills it, with a warning', async () => {
  const bowTie = await loadPolygon('0,0 20,20 20,0 0,20');
  assertCovers(
    bowTie.objects[0].placed,
    [
      [2, 10],
      [18, 10],
    ],
    [
      [10, 2],
      [10, 18],
    ],
  );
  assert.match(bowTie.warnings.join(), /object 7: the polygon crosses itself/);

  let seed = 1;
  const next = (size) => (seed = (seed * 48271) % 2147483647) % size;
  for (let round = 0; round < 200; round++) {
    const points = Array.from({ length: 5 + next(8) }, () => [10 * next(9), 10 * next(9)]);
    const { placed } = (await loadPolygon(points.join(' '))).objects[0];
    for (let probe = 0; probe < 50; probe++) {
      const [x, y] = [next(80) + Math.SQRT1_2, next(80) + Math.LN2];
      const passed = points.filter(([ax, ay], i) => {
        const [bx, by] = points.at(i - 1);
        return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
      });
      assert.equal(containsPoint(placed, x, y), passed.length % 2 === 1, `${points.join(' ')} at ${x}, ${y}`);
    }
  }
});

test('a polygon with no area is a line or a point', async () => {
  const edgesOf = async (points) => edges((await loadPolygon(points)).objects[0].placed);
  assert.deepEqual(await edgesOf('0,0 5,5 10,10'), [0, 0, 10, 10]);
  assert.deepEqual(await edgesOf('2,3 9,3'), [2, 3, 9, 3]);
  assert.deepEqual(await edgesOf('2,3'), [2, 3, 2, 3]);
  assert.deepEqual(await edgesOf(''), [0, 0, 0, 0]);
});

test('a great tangle keeps its outline, with a warning', async () => {
  const points = Array.from({ length: 301 }, (_, i) => [(i * 97) % 301, (i * i) % 301]);
  const { objects, warnings } = await loadPolygon(points.join(' '));
  assertCovers(objects[0].placed, points, []);
  assert.match(warnings.join(), /only its outline collides/);
});

test('a polygon of too many points names the object and the limit', async () => {
  const points = Array.from({ length: 10_001 }, (_, i) => [i, (i * i) / 1000]).join(' ');
  await assert.rejects(loadPolygon(points), caromError('LIMIT', /layer "Things", object 7/));
});

test('a tile object hangs from the anchor that its tileset gives', async () => {
  const anchors = {
    unspecified: [100, 30],
    topleft: [100, 50],
    top: [80, 50],
    topright: [60, 50],
    left: [100, 40],
    center: [80, 40],
    right: [60, 40],
    bottomleft: [100, 30],
    bottom: [80, 30],
    bottomright: [60, 30],
  };
  for (const [name, [left, top]] of Object.entries(anchors)) {
    const { placed } = await loadObject(
      `<object gid="1" ${SIZED}/>`,
      tileset('', `objectalignment="${name}"`),
    );
    assert.deepEqual(edges(placed), [left, top, left + 40, top + 20], name);
  }
});

test('a tile object takes each missing side from its tile', async () => {
  assert.deepEqual(
    edges((await loadObject('<object gid="1" width="40"/>', tileset())).placed),
    [0, -16, 40, 0],
  );
  assert.deepEqual(
    edges((await loadObject('<object gid="1" height="4"/>', tileset())).placed),
    [0, -4, 16, 0],
  );
});

test('the shapes of a tile object are scaled, flipped, offset and then turned', async () => {
  const tiles = tileset(`<tileoffset x="1" y="2"/>${shapedTile(0, '<object width="4" height="8"/>')}`);
  const at = async (flips, degrees) => {
    const object = `<object gid="${1 + flips}" x="100" y="50" width="32" height="48" rotation="${degrees}"/>`;
    return edges((await loadObject(object, tiles)).placed);
  };
  assert.deepEqual(await at(0, 0), [102, 8, 110, 32]);
  assert.deepEqual(await at(H + V, 0), [126, 32, 134, 56]);
  assert.deepEqual(await at(H, 90), [118, 76, 142, 84]);
});

test('stretching a tile object stretches and shears its round and turned shapes exactly', async () => {
  const isInside = {
    '': (u, v) => Math.abs(u) < 5 && Math.abs(v) < 2,
    '<ellipse/>': (u, v) => (u / 5) ** 2 + (v / 2) ** 2 < 1,
    '<capsule/>': (u, v) => Math.hypot(Math.max(Math.abs(u) - 3, 0), v) < 2,
  };
  for (const [marker, contains] of Object.entries(isInside)) {
    for (const [degrees, width, flips] of [
      [0, 48, 0],
      [35, 48, 0],
      [35, 48, H],
      [35, 16, H],
      [90, 16, 0],
    ]) {
      const shape = `<object x="5" y="3" width="10" height="4" rotation="${degrees}">${marker}</object>`;
      const object = `<object gid="${1 + flips}" y="16" width="${width}" height="16"/>`;
      const { placed } = await loadObject(object, tileset(shapedTile(0, shape)));
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
      for (let x = 0.13; x < width; x += 0.5) {
        for (let y = 0.17; y < 16; y += 0.5) {
          const [dx, dy] = [((flips ? width - x : x) * 16) / width - 5, y - 3];
          const expected = contains(dx * cos + dy * sin - 5, dy * cos - dx * sin - 2);
          assert.equal(containsPoint(placed, x, y), expected, `${shape} ${object} at ${x}, ${y}`);
        }
      }
    }
  }
});

const TEMPLATES = {
  'kit/door.tx': `<template><object name="door" type="gate" width="10" height="30" rotation="90" visible="0">
    ${properties({ Locked: true, key: 'red' })}<ellipse/></object></template>`,
  'kit/coin.tj': {
    type: 'template',
    tileset: { firstgid: 50, source: '../art/items.tsx' },
    object: { gid: 51 },
  },
  'art/items.tsx': `<tileset tilewidth="8" tileheight="8"><tile id="1" type="coin">${properties({ worth: 5 })}</tile></tileset>`,
};

test('an instance takes from its template whatever it does not set', async () => {
  const instance = (more, inside = '') =>
    loadObject(`<object template="kit/door.tx" x="5" y="6" ${more}>${inside}</object>`, '', TEMPLATES);
  const summary = ({ name, class: type, kind, visible, placed }) => [
    name,
    type,
    kind,
    visible,
    edges(placed),
  ];
  assert.deepEqual(summary(await instance('name="" width="99"')), [
    'door',
    'gate',
    'ellipse',
    false,
    [-25, 6, 5, 16],
  ]);
  const own = await instance(
    'name="back" class="hatch" width="2" height="4" rotation="0" visible="1"',
    `${properties({ locked: false })}<capsule/>`,
  );
  assert.deepEqual(summary(own), ['back', 'hatch', 'capsule', true, [5, 6, 7, 10]]);
  assert.deepEqual(own.properties, { locked: false, key: 'red' });
});

test("a template's tile comes from its own tileset, and an instance's from the map's", async () => {
  const tiles = tileset(`<tile id="50" type="gem">${properties({ worth: 9 })}</tile>`);
  const coin = await loadObject('<object template="kit/coin.tj"/>', tiles, TEMPLATES);
  assert.deepEqual([coin.class, coin.properties, edges(coin.placed)], ['coin', { worth: 5 }, [0, -8, 8, 0]]);
  const gem = await loadObject('<object template="kit/coin.tj" gid="51"/>', tiles, TEMPLATES);
  assert.deepEqual([gem.class, gem.tile.class, gem.properties.worth, gem.width], ['coin', 'gem', 9, 16]);
});

test('a collision shape may come from a template', async () => {
  const tiles = tileset(shapedTile(0, '<object template="kit/door.tx" x="30"/>'));
  assert.deepEqual(
    edges((await loadObject('<object gid="1" y="16"/>', tiles, TEMPLATES)).placed),
    [0, 0, 30, 10],
  );
});

test('JSON markers that are false mark nothing', async () => {
  const object = { width: 4, height: 4, ellipse: false, point: false, gid: 0 };
  assert.equal(
    (await loadTiled(tmj([{ type: 'objectgroup', objects: [object] }]))).objects[0].kind,
    'rectangle',
  );
});
