import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

test('the lock files hold no download addresses, so they work with any registry', () => {
  for (const path of ['.', 'tests/bench', 'tests/engines', 'examples/phaser', 'examples/pixi']) {
    // The examples link to the checkout that they are in.
    assert.doesNotMatch(
      readFileSync(`${path}/package-lock.json`, 'utf8'),
      /"resolved":(?! "\.\.\/\.\.")/,
      path,
    );
  }
});
