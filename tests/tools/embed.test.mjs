import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { renameExports } from '../../scripts/embed/exports.mjs';
import { packWasm } from '../../scripts/embed/pack.mjs';
import { unpackWasm } from '../../scripts/embed/unpack.mjs';

const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
const sized = (bytes) => [...number(bytes.length), ...bytes];
const section = (id, bytes) => [id, ...sized(bytes)];
const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];

/** A module of functions that take and give nothing, each with 200 locals. */
function moduleOf(bodies, ...otherSections) {
  const functions = bodies.flatMap((body) => sized([1, ...number(200), 0x7f, ...body, 0x0b]));
  return Uint8Array.from([
    ...HEADER,
    ...section(1, [1, 0x60, 0, 0]),
    ...section(3, [bodies.length, ...bodies.map(() => 0)]),
    ...section(10, [bodies.length, ...functions]),
    ...otherSections.flat(),
  ]);
}

const roundTrip = (wasm) => assert.deepEqual(unpackWasm(...packWasm(wasm)), new Uint8Array(wasm));
const core = readFileSync('build/wasm/carom.wasm');

test('the core survives packing, as ASCII that needs no escapes, also with no TextEncoder', (t) => {
  const packed = packWasm(core);
  assert.match(packed[0], /^[ #-[\]-~]+$/);
  assert.deepEqual(unpackWasm(...packed), new Uint8Array(core));

  const { TextEncoder } = globalThis;
  t.after(() => Object.assign(globalThis, { TextEncoder }));
  delete globalThis.TextEncoder;
  assert.deepEqual(unpackWasm(...packed), new Uint8Array(core));
});

test('functions of any size survive packing, with many locals and with branch tables', () => {
  const copies = (count) =>
    Array.from({ length: count }, (_, i) => [0x20, ...number((7 * i) % 200), 0x21, ...number(i % 3)]).flat();
  const branchTable = [0x02, 0x40, 0x20, 0, 0x0e, 32, ...Array(33).fill(0), 0x0b];
  const wasm = moduleOf([[], copies(20), copies(40), branchTable, copies(5000), copies(40)]);
  assert.ok(WebAssembly.validate(wasm));
  roundTrip(wasm);
  roundTrip(moduleOf([copies(40)]));
});

test('data of every byte value survives packing, with long runs and near repeats', () => {
  const varied = Array.from({ length: 2048 }, (_, i) => (i * (1 + 2 * (i >> 8))) % 256);
  const nearly = varied.map((byte, i) => (i % 50 ? byte : 7));
  roundTrip(moduleOf([[]], section(0, [0, ...varied, ...Array(1000).fill(0), ...nearly])));
});

test('exports can be renamed and dropped', () => {
  const names = { memory: 'memory', carom_cos: 'c' };
  const module = new WebAssembly.Module(renameExports(core, (name) => names[name]));
  const { exports } = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth() {} } });
  assert.deepEqual(Object.keys(exports).sort(), ['c', 'memory']);
  assert.equal(exports.c(Math.PI), -1);
});
