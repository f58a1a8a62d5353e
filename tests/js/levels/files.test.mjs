import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { loadLDtk, loadTiled } from 'carom/levels';
import { caromError, hashOf, layer, loadCave, objects, readCave, tileset, tmj, tmx } from './maps.mjs';

const CAVE_HASH = hashOf(await loadCave());
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

const RESAVED = {
  'a byte-order mark in text': (text) => `\uFEFF${text}`,
  'a byte-order mark in bytes': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'odd spacing': (text) =>
    `\n ${text.replace(/([\d"]),/g, '$1 ,\t ').replace(/="(-?[\d.]+)"(?! enc)/g, ' = " $1 "')}\n\n`,
  'no line breaks': (text) => text.replaceAll('\n', ''),
  'a comma after the last cell': (text) => text.replaceAll('\n</data>', ',\n</data>'),
  'other letter case in property names': (text) =>
    text.replace('oneWay', 'ONEWAY').replace('"solid"', '"Solid"'),
  'backslashes in paths': (text) =>
    text.replace(/(parts|templates|\.\.)\\?\//g, text[0] === '<' ? '$1\\' : '$1\\\\'),
  'unknown elements and comments': (text) =>
    text.replace(/<(layer|object|tile) /g, '<!-- a --><new b="c"/>$&'),
  'a Response': (text) => new Response(text),
  'a Blob': (text) => new Blob([text]),
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  'a view into a larger buffer': (text) => Buffer.from(`xx${text}x`).subarray(2, -1),
  'parsed JSON': (text) => (text[0] === '{' ? JSON.parse(text) : text),
};

for (const [name, resave] of Object.entries(RESAVED)) {
  test(`a map and its companions are the same with ${name}`, async () => {
    const read = async (path) => resave(readCave(path).toString());
    for (const map of ['cave.tmx', 'cave.tmj', 'cave-zstd.tmx']) {
      assert.equal(hashOf(await loadCave(await read(map), read)), CAVE_HASH);
    }
  });
}

test('bytes are read in the encoding that they state, and refused if that is wrong or missing', async () => {
  const cyrillic = (declaration) =>
    Buffer.from(declaration + tmx(layer('\xd1\xf2\xe5\xed\xfb', [[0]])), 'latin1');
  const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>`;
  const nameIn = async (bytes) => (await loadTiled(bytes, { path: 'a.tmx' })).tileLayers[0].name;
  assert.equal(await nameIn(cyrillic(declaring('windows-1251'))), 'Стены');
  assert.equal(await nameIn(Buffer.from(declaring('utf-16') + tmx(layer('Стены', [[0]])))), 'Стены');
  for (const [bytes, pattern] of [
    [cyrillic(''), /as UTF-8 text/],
    [cyrillic(declaring('UTF-8')), /as UTF-8 text/],
    [cyrillic(declaring('runes')), /as runes text/],
    [Buffer.from(tmx(''), 'utf16le'), /UTF-16/],
  ]) {
    await assert.rejects(nameIn(bytes), caromError('INVALID_LEVEL', /^a\.tmx: .*save it as UTF-8/, pattern));
  }
  const project = Buffer.from('{ "levels": [{ "identifier": "\xe9tang", "layerInstances": [] }] }', 'latin1');
  await assert.rejects(loadLDtk(project), caromError('INVALID_LEVEL', /as UTF-8 text/));
});

test('from a URL, companions are asked for by URL, whatever signs are in their names', async () => {
  const name = 'set #2/50% é?.tsx';
  const files = {
    '/my maps/cave.tmx': tmx(objects('<object template="set #2/a:b.tx"/>')),
    '/my maps/set #2/a:b.tx': `<template><tileset source="../${name}"/><object gid="1"/></template>`,
    [`/my maps/${name}`]: tileset(),
  };
  for (const origin of ['https://game.example', 'file://']) {
    const read = (url) => files[decodeURIComponent(new URL(url).pathname)];
    const path = `${origin}/my%20maps/cave.tmx#top`;
    assert.equal((await loadTiled(read(path), { path, read })).objects[0].width, 16);
  }
  const path = '/my maps/cave.tmx';
  assert.equal((await loadTiled(files[path], { path, read: (path) => files[path] })).objects[0].width, 16);
});

test('text loads in a host that has nothing but the language itself', async () => {
  const scripts = ['carom', 'levels'].map((name) => readFileSync(`build/web/dist/${name}.js`, 'utf8'));
  const program = `${scripts.join(';\n')};
    CaromLevels.loadTiled(map, { read }).then((level) => {
      const world = new Carom.World();
      level.addTo(world);
      return world.hash();
    })`;
  const read = (path) => readCave(path).toString();
  for (const name of ['cave.tmx', 'cave-zstd.tmx']) {
    assert.equal(await runInNewContext(program, { map: read(name), read }), CAVE_HASH);
  }
});

test('each companion is read once, by a path from the folder of the main file, and no image is', async () => {
  for (const [path, folder] of [
    [undefined, ''],
    ['./maps/../cave.tmx', ''],
    ['../../maps/cave.tmx', '../../maps/'],
    ['/maps/cave.tmx', '/maps/'],
    ['C:\\maps\\cave.tmx', 'C:/maps/'],
    ['https://game.example/maps/cave.tmx?from=a/b', 'https://game.example/maps/'],
  ]) {
    const asked = [];
    const read = (wanted) => asked.push(wanted) && readCave(wanted.slice(folder.length));
    await loadTiled(readCave('cave.tmx'), { read, path });
    assert.deepEqual(asked, [`${folder}parts/rock.tsx`, `${folder}templates/crate.tx`]);
  }
});

test('a missing companion is named, with what needs it and why it failed', async () => {
  const without = (name, instead) => ({
    path: 'cave.tmx',
    read: (path) => (path.includes(name) ? instead() : readCave(path)),
  });
  const refuse = () => Promise.reject(new Error('no such file'));
  for (const [options, pattern] of [
    [{}, /^the map: .*"parts\/rock\.tsx".*`read`/],
    [without('rock', () => undefined), /^cave\.tmx: .*"parts\/rock\.tsx".*not supplied/],
    [without('rock', () => new Response('', { status: 404 })), /^parts\/rock\.tsx: .*404/],
    [
      without('crate', refuse),
      /^cave\.tmx, group "Upper", layer "Things", object 8: .*crate\.tx.*no such file/,
    ],
  ]) {
    await assert.rejects(loadTiled(readCave('cave.tmx'), options), caromError('MISSING_FILE', pattern));
  }
});

test('a companion of the wrong kind is refused', async () => {
  for (const wrong of [readCave('cave.tmx'), '<html></html>', '{}']) {
    for (const name of ['parts/rock.tsx', 'templates/crate.tx']) {
      const read = (path) => (path === name ? wrong : readCave(path));
      await assert.rejects(loadCave(undefined, read), caromError('INVALID_LEVEL', RegExp(`^${name}: `)));
    }
  }
});

test('a file that is cut off anywhere says so, and names the layer where it ends', async () => {
  const load = (path, length) => loadTiled(readCave(path).subarray(0, length), { read: readCave, path });
  for (const path of ['cave.tmx', 'cave.tmj']) {
    for (let length = 1; length < readCave(path).toString().trimEnd().length; length += 7) {
      await assert.rejects(load(path, length), caromError('INVALID_LEVEL', RegExp(`^${path}.*cut off`)));
    }
  }
  for (const [path, mark, pattern] of [
    ['cave.tmx', '1073741826', /layer "Ledges"/],
    ['cave.tmx', '<polyline', /layer "Things"/],
    ['cave.tmj', '"polyline"', /layer "Things"/],
    ['cave.tmj', '2147483650', /layer number 1/],
  ]) {
    await assert.rejects(load(path, readCave(path).indexOf(mark)), caromError('INVALID_LEVEL', pattern));
  }
  const read = (path) => readCave(path).subarray(0, 200);
  await assert.rejects(
    loadCave(undefined, read),
    caromError('INVALID_LEVEL', /^parts\/rock\.tsx: .*cut off/),
  );
});

test('a DOCTYPE is accepted, but nothing that it names is read or expanded', async () => {
  const asked = [];
  const read = (path) => asked.push(path) && 'secret';
  const doctype = '<!DOCTYPE map SYSTEM "map.dtd" [<!ENTITY leak SYSTEM "secret.txt">]>';
  assert.equal(
    (await loadTiled(doctype + tmx(layer('A &amp; &#66;', [[0]])), { read })).tileLayers[0].name,
    'A & B',
  );
  await assert.rejects(
    loadTiled(doctype + tmx(objects('&leak;')), { read }),
    caromError('INVALID_LEVEL', /&leak;/),
  );
  assert.deepEqual(asked, []);
});

test('a field of the wrong kind is named with its value', async () => {
  for (const [source, pattern] of [
    [tmx(objects('<object id="3" name="door" x="1,5"/>')), /layer "Things", object 3 "door": "x" is "1,5"/],
    [tmx('').replace('tilewidth="16"', 'tilewidth="0"'), /"tilewidth" is "0"/],
    [tmj([{ type: 'tilelayer', name: 'L' }]), /layer "L": "data" is missing/],
    [tmj(7), /"layers" is 7/],
    [tileset(), /"tileset" file/],
    ['maps/cave.tmx', /contents, not the name/],
    [' ', /empty/],
  ]) {
    await assert.rejects(loadTiled(source), caromError('INVALID_LEVEL', pattern));
  }
});

test('bad arguments are refused by name', async () => {
  for (const load of [loadTiled, loadLDtk]) {
    await assert.rejects(load('{}', { reed() {} }), caromError('UNKNOWN_OPTION', /"reed"/));
    for (const [pattern, ...args] of [
      [/source .* undefined/],
      [/source .* 7/, 7],
      [/promise/, Promise.resolve('{}')],
      [/options\.read/, '{}', { read: {} }],
      [/options\.path/, '{}', { path: 1 }],
      [/options is a function/, '{}', () => {}],
    ]) {
      await assert.rejects(load(...args), caromError('INVALID_ARGUMENT', pattern));
    }
  }
});

test('a file may be 64 MB and no more', async () => {
  const limit = 64 * 1024 * 1024;
  const full = Buffer.alloc(limit, ' ');
  full.write(tmx(layer('L', [[0]])));
  assert.equal((await loadTiled(full)).tileLayers.length, 1);
  const tooLarge = caromError('LIMIT', /has 6710886\d bytes.*64 MB/);
  for (const source of [new Uint8Array(limit + 1), ' '.repeat(limit + 1), 'é'.repeat(limit / 2 + 1)]) {
    await assert.rejects(loadTiled(source), tooLarge);
    await assert.rejects(loadLDtk(source), tooLarge);
    await assert.rejects(
      loadCave(undefined, () => source),
      tooLarge,
    );
  }
});

test('bytes that were transferred away are an empty file', async () => {
  const bytes = new TextEncoder().encode(tmx(layer('L', [[0]])));
  structuredClone(bytes, { transfer: [bytes.buffer] });
  for (const source of [bytes, bytes.buffer]) {
    await assert.rejects(loadTiled(source), caromError('INVALID_LEVEL', /empty/));
  }
});

test('sizes, depths and coordinates past the limits are refused before any cells are read', async () => {
  const huge = (width, height) => ({ type: 'tilelayer', name: 'L', width, height, data: 'not read' });
  const nest = (open, close, depth) => open.repeat(depth) + close.repeat(depth);
  const groups = (depth) => (depth ? [{ type: 'group', layers: groups(depth - 1) }] : []);
  const list = `<properties><property type="list">${nest('<item type="list">', '</item>', 40)}</property></properties>`;
  for (const [source, pattern] of [
    [tmj([huge(4097, 4096)]), /4097 x 4096 .* 4096 x 4096/],
    [tmj(Array(5).fill(huge(4096, 4096))), /67108864 cells/],
    [tmj(groups(33)), /32 deep/],
    [tmx(nest('<group>', '</group>', 33)), /32 deep/],
    [tmx(nest('<a>', '</a>', 100_000)), /32 deep/],
    [tmx(list), /32 deep/],
    [tmx(objects('<object x="1e10"/>')), /1e9/],
  ]) {
    await assert.rejects(loadTiled(source), caromError('LIMIT', pattern));
  }
  for (const source of [tmj(groups(32)), tmx(nest('<group>', '</group>', 32))]) await loadTiled(source);
});
