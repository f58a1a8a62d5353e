// The API references leave nothing out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as carom from 'carom';

const read = (path) => readFileSync(path, 'utf8');
const header = read('src/carom.h').replace(/\/\/.*/g, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function assertListed(path, wanted, least) {
  const page = read(path);
  assert.ok(wanted.length >= least);
  assert.deepEqual(
    wanted.filter((item) => (typeof item === 'string' ? !page.includes(item) : !item.test(page))),
    [],
  );
}

test('the JavaScript reference has every export and member', () => {
  const owners = [
    carom,
    carom.math,
    carom.World,
    carom.World.prototype,
    carom.Body.prototype,
    carom.Joint.prototype,
  ];
  const names = [...owners, Object.getPrototypeOf(new carom.World().bulk)]
    .flatMap(Object.getOwnPropertyNames)
    .filter((name) => !['constructor', 'prototype', 'name', 'length'].includes(name));
  assertListed(
    'docs/api.md',
    names.map((name) => new RegExp(`[\`.]${name}[\`(.]|new ${name}\\(`)),
    100,
  );
});

test('the JavaScript reference has every error code', () => {
  const codes = captures(read('src/js/base/errors.ts'), /\| '(\w+)'/g);
  assertListed(
    'docs/api.md',
    codes.map((code) => `\`${code}\``),
    18,
  );
});

test('the C reference has every call, with its parameters', () => {
  const calls = [...header.matchAll(/\bcarom_(\w+)\(([^)]*\))/g)].map(([, name, parameters]) => {
    const names = captures(parameters, /(\w+)[,)]/g).filter((word) => word !== 'void');
    return `\`${name}(${names.join(', ')})\``;
  });
  assertListed('docs/c-api.md', calls, 80);
});

test('the C reference has every struct with its members, and every constant', () => {
  const structs = [...header.matchAll(/typedef struct (\w+) \{([^}]*)\}/g)].map(
    ([, name, members]) => `| \`${name}\` | \`${captures(members, /(\w+)[,;]/g).join('`, `')}\` |`,
  );
  const enumerators = captures(header, /typedef enum (?!carom_status)\w+ \{([^}]*)\}/g).join();
  const constants = [
    ...captures(enumerators, /CAROM_(\w+)/g),
    ...captures(header, /\bX\((\w+),/g),
    ...captures(header, /#define (CAROM_MAX_\w+)/g),
  ];
  assertListed('docs/c-api.md', [...structs, ...constants.map((name) => `\`${name}\``)], 60);
});
