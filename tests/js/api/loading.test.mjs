import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import * as embedded from 'carom';
import * as precompiled from 'carom/precompiled';

const built = (name) => readFileSync(new URL(name, import.meta.resolve('carom')));

test('the precompiled entry has the same exports, and asks for init before it works', () => {
  const { contact, init, rect } = precompiled;
  assert.deepEqual(Object.keys(precompiled), [...Object.keys(embedded), 'init'].sort());
  assert.throws(() => rect(0, 0, 1, 1), { name: 'CaromError', code: 'NOT_STARTED', message: /init/ });
  assert.throws(() => new precompiled.World(), { code: 'NOT_STARTED' });
  const empty = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  for (const wrong of [built('carom.wasm'), empty])
    assert.throws(() => init(wrong), { code: 'INVALID_ARGUMENT' });

  const module = new WebAssembly.Module(built('carom.wasm'));
  init(module);
  const square = rect(0, 0, 10, 10);
  init(module);
  assert.equal(contact(square, rect(8, 0, 10, 10)).depth, 2);
});

test('the classic script needs nothing but the language itself', () => {
  const program = `${built('carom.js')};
    const body = new Carom.World().add(Carom.box(2, 2), { layer: 'é' });
    body.layer + Carom.distance(body, Carom.rect(4, 0, 1, 1))`;
  assert.equal(runInNewContext(program), 'é3');
});

test('a console shows the classes by their names', () => {
  for (const name of ['Body', 'CaromError', 'Joint', 'Shape', 'World'])
    assert.equal(embedded[name].name, name);
  assert.equal(new embedded.World().bulk.constructor.name, 'Bulk');
});

test('where compiling is forbidden, the error names the cures', () => {
  const load = () => runInNewContext(`${built('carom.js')}`, {}, { contextCodeGeneration: { wasm: false } });
  assert.throws(load, { code: 'WASM_UNAVAILABLE', message: /'wasm-unsafe-eval'.*carom\/precompiled/ });
});

test('carom.wasm exports every function of carom.h under its own name', () => {
  const header = readFileSync(new URL('../../../src/carom.h', import.meta.url), 'utf8').replace(
    /\/\/.*/g,
    '',
  );
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(built('carom.wasm'))).map(
    ({ name }) => name,
  );
  const declared = header.match(/\bcarom_\w+(?=\()/g);
  assert.ok(declared.length > 50);
  assert.deepEqual(
    declared.filter((name) => !exported.includes(name)),
    [],
  );
});
