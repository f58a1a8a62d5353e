// Runs the scene of tests/c/determinism, built with the release flags, everywhere, and compares what it prints.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { launchChromium, launchFirefox } from '../browser/launch.mjs';
import { run } from '../tools/run.mjs';

const WASM_PROGRAM = resolve('build/wasm/determinism.cjs');

const runNative = (variant) => run(`build/${variant}/determinism`);

async function runWasm(runScene = globalThis.runScene) {
  const lines = [];
  await runScene({ print: (line) => lines.push(line) });
  return lines.join('\n').trim();
}

async function runInBrowser(launch) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: WASM_PROGRAM });
    return await page.evaluate(runWasm);
  } finally {
    await browser.close();
  }
}

const expected = runNative('native');

test('the native build (cc, which is GCC on Linux) prints a hash', (t) => {
  assert.match(expected, /[0-9a-f]{16}/);
  t.diagnostic(expected);
});

const others = {
  "GCC with all of this processor's instructions": () => runNative('tuned'),
  'native Clang': () => runNative('clang'),
  'wasm in Node': () => runWasm(createRequire(import.meta.url)(WASM_PROGRAM)),
  'wasm in Chromium': () => runInBrowser(launchChromium),
  'wasm in Firefox': () => runInBrowser(launchFirefox),
};
for (const [name, runThere] of Object.entries(others)) {
  test(`${name} prints the same hash`, async () => assert.equal(await runThere(), expected));
}
