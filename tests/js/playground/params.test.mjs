import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readParams } from '../../../web/runtime/params.js';

test('a parameter that does not fit keeps its default, and is named', () => {
  const params = {
    speed: { value: 3, min: 1, max: 5 },
    seed: { value: 1, integer: true },
    mode: { value: 'a', choices: ['a', 'b'] },
    boxes: { value: false },
  };
  const defaults = { speed: 3, seed: 1, mode: 'a', boxes: false };
  assert.deepEqual(readParams(params, { speed: '4.5', seed: -7, mode: 'b', boxes: '1' }), {
    values: { speed: 4.5, seed: -7, mode: 'b', boxes: true },
    problems: [],
  });
  const bad = {
    speed: ['', '6', 'NaN', '0x2', '2px', null],
    seed: [0.5, Infinity],
    mode: ['c'],
    boxes: ['2'],
    constructor: [1],
  };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) {
      const read = readParams(params, { [name]: value });
      assert.deepEqual(read.values, defaults);
      assert.match(read.problems.join(), new RegExp(name));
    }
  }
});
