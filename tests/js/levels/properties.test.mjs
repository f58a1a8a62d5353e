import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadTiled } from 'carom/levels';
import {
  caromError,
  layer,
  loadObject,
  objects,
  properties,
  rolesAlong,
  tileset,
  tmj,
  tmx,
} from './maps.mjs';

test('properties of every type read the same from XML and JSON', async () => {
  const xml = `<properties>
    <property name="plain" value="7"/><property name="lines">one\r\ntwo</property>
    <property name="count" type="int" value="-3"/><property name="speed" type="float" value="1.5e2"/>
    <property name="open" type="bool" value="false"/><property name="tint" type="color" value="#ff102030"/>
    <property name="script" type="file" value="a.lua"/><property name="target" type="object" value="12"/>
    <property name="stats" type="class" propertytype="Stats"><properties>
      <property name="life" type="int" value="9"/>
      <property name="drops" type="list"><item value="key"/></property>
    </properties></property>
    <property name="route" type="list"><item type="int" value="1"/><item type="list"><item type="bool" value="true"/></item></property>
  </properties>`;
  const json = [
    ['plain', 'string', '7'],
    ['lines', 'string', 'one\ntwo'],
    ['count', 'int', -3],
    ['speed', 'float', 150],
    ['open', 'bool', false],
    ['tint', 'color', '#ff102030'],
    ['script', 'file', 'a.lua'],
    ['target', 'object', 12],
    ['stats', 'class', { life: 9, drops: [{ type: 'string', value: 'key' }] }],
    [
      'route',
      'list',
      [
        { type: 'int', value: 1 },
        { type: 'list', value: [{ type: 'bool', value: true }] },
      ],
    ],
  ].map(([name, type, value]) => ({ name, type, value }));
  const expected = {
    ...Object.fromEntries(json.map(({ name, value }) => [name, value])),
    stats: { life: 9, drops: ['key'] },
    route: [1, [true]],
  };
  assert.deepEqual((await loadTiled(tmx(xml))).properties, expected);
  assert.deepEqual((await loadTiled(tmj([], { properties: json }))).properties, expected);
});

test('a property keeps its spelling, and is found in any letter case', async () => {
  const { properties: found } = await loadObject(`<object>${properties({ MaxSpeed: 4 })}</object>`);
  assert.deepEqual(
    [found.maxSpeed, found.MAXSPEED, 'maxspeed' in found, found.other],
    [4, 4, true, undefined],
  );
  assert.equal(JSON.stringify(found), '{"MaxSpeed":4}');
});

test('a property called __proto__ is only a property', async () => {
  const map = tmj([], { properties: [{ name: '__proto__', type: 'class', value: { solid: true } }] });
  const found = (await loadTiled(map)).properties;
  assert.deepEqual([Object.keys(found), found.solid], [['__proto__'], undefined]);
});

test('an object comes before its template, its tile and the defaults of its class', async () => {
  const members = [...'abcd'].map((name) => ({ name, type: 'string', value: 'class' }));
  const files = {
    't.tx': `<template><object>${properties({ A: 'template', b: 'template' })}</object></template>`,
    'game.tiled-project': JSON.stringify({
      propertyTypes: [
        {
          name: 'Foe',
          type: 'class',
          members: [...members, { name: 'e', type: 'class', propertyType: 'Loot', value: { gold: 2 } }],
        },
        {
          name: 'Loot',
          type: 'class',
          members: [
            { name: 'gold', type: 'int', value: 0 },
            { name: 'gems', type: 'int', value: 1 },
          ],
        },
      ],
    }),
  };
  const map = tmx(
    tileset(`<tile id="0" type="Foe">${properties({ a: 'tile', b: 'tile', c: 'tile' })}</tile>`) +
      objects(`<object template="t.tx" gid="1">${properties({ a: 'object' })}</object>`),
  );
  const level = await loadTiled(map, { read: (path) => files[path], project: 'game.tiled-project' });
  const expected = { a: 'object', b: 'template', c: 'tile', d: 'class', e: { gold: 2, gems: 1 } };
  assert.deepEqual(level.objects[0].properties, expected);
});

test('a class that contains itself is refused', async () => {
  const read = () => ({
    propertyTypes: [{ name: 'A', members: [{ name: 'a', type: 'class', propertyType: 'A', value: {} }] }],
  });
  await assert.rejects(
    loadTiled(tmx('', 'class="A"'), { read, project: 'p' }),
    caromError('LIMIT', /class "A"/),
  );
});

test('JSON from before Tiled 1.2 gives its tiles and properties', async () => {
  const old = {
    firstgid: 1,
    tilewidth: 16,
    tileheight: 16,
    tiles: { 2: { objectgroup: { properties: { sensor: 'true' }, objects: [{ width: 16, height: 16 }] } } },
    tileproperties: { 0: { collides: 'true', cost: '2' }, 1: { collides: 'false' } },
    tilepropertytypes: { 0: { cost: 'int' } },
  };
  const cells = { type: 'tilelayer', width: 3, height: 1, data: [1, 2, 3] };
  const level = await loadTiled(tmj([cells], { version: 1, tilesets: [old], properties: { music: 'none' } }));
  assert.deepEqual(level.properties, { music: 'none' });
  assert.deepEqual(level.tileLayers[0].tiles.get(1).properties, { collides: 'true', cost: 2 });
  assert.equal(rolesAlong(level, {}, 3), 'S.s');
  assert.equal(rolesAlong(level, { solid: { property: 'collides' } }, 3), 'S..');
});

test("a layer has its class and properties, and JSON's type is no class", async () => {
  const [xml] = (await loadTiled(tmx(layer('L', [[0]], 'class="ice"', properties({ slip: 2 }))))).tileLayers;
  assert.deepEqual([xml.class, xml.properties], ['ice', { slip: 2 }]);
  const json = await loadTiled(tmj([{ type: 'tilelayer', data: [0] }]));
  assert.deepEqual([json.class, json.tileLayers[0].class], ['', '']);
});
