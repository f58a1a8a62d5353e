import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { CaromError } from 'carom';
import { assertNear } from '../dynamics/helpers.mjs';

/** Asserts that `call` throws a CaromError with this code, whose message holds each of `words`. */
export function refuses(call, code, ...words) {
  assert.throws(
    call,
    (error) => {
      assert.ok(error instanceof CaromError, `${call} threw ${error.stack}`);
      if (code) assert.equal(error.code, code, `${call}: ${error.message}`);
      for (const word of words) assert.ok(error.message.includes(word), `"${error.message}" lacks "${word}"`);
      return true;
    },
    `${call} did not throw`,
  );
}

/** For results that are exact but for rounding. */
export const near = (actual, expected, tolerance = 1e-9) => assertNear(actual, expected, tolerance);

/** Bodies are compared by identity, which deepEqual does not do. */
export function same(actual, expected) {
  assert.equal(actual.length, expected.length);
  actual.forEach((item, i) => assert.equal(item, expected[i]));
}

/** An image from rows of text, in which # is opaque. */
export function image(...rows) {
  const data = Uint8ClampedArray.from(
    [...rows.join('')].flatMap((cell) => [0, 0, 0, cell === '#' ? 255 : 0]),
  );
  return { width: rows[0].length, height: rows.length, data };
}

/**
 * Runs `program(carom, wasmBytes)` in a process of its own, and gives what it returns. `wasmBytes()` is the
 * size of the core's memory, which the library itself never shows.
 */
export function isolated(program, flags = []) {
  const source = `
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) { super(...args); memory = this.exports.memory; }
    };
    console.log(JSON.stringify(await (${program})(await import('carom'), () => memory.buffer.byteLength)));`;
  const args = ['--conditions=carom-dev', '--expose-gc', ...flags, '--input-type=module', '--eval', source];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 120_000 }));
}
