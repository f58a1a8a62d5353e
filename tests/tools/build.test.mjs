import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { temporaryFolder } from './temporary-folder.mjs';

/** An empty folder to write files in and to run one of the project's scripts from. */
function scratch(script) {
  const cwd = temporaryFolder();
  return {
    write(path, text = '') {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    },
    passes: (...args) => spawnSync(process.execPath, [resolve(script), ...args], { cwd }).status === 0,
  };
}

test('a layer may include from earlier layers but not from later ones', () => {
  const { write, passes } = scratch('scripts/checks/layers.mjs');
  const isLayered = () => passes('src', 'core', 'low', 'high');
  write('src/core/low/low.h', '#include "public.h"');
  write('src/core/high/high.h', '#include "core/low/low.h"');
  write('src/core/top.c', '#include "core/high/high.h"');
  assert.ok(isLayered());
  for (const path of ['core/high/high.h', '../../high/high.h', 'core/top.h']) {
    write('src/core/low/nested/deep.h', `#include "${path}"`);
    assert.ok(!isLayered(), path);
  }
  write('src/core/low/nested/deep.h');
  assert.ok(isLayered());
  write('src/core/unlisted/a.c');
  assert.ok(!isLayered());
});

test('web/dist goes stale when a source changes, and only then', () => {
  const { write, passes } = scratch('scripts/source-hash.mjs');
  const sources = [
    'src/a.c',
    'web/a.js',
    'scripts/a.mk',
    'docs/api.md',
    'docs/playground.md',
    'LICENSE',
    'emsdk-version.txt',
    'package-lock.json',
    'tsconfig.json',
  ];
  for (const path of [...sources, 'web/dist/a.js']) write(path);
  assert.ok(!passes('check'));
  for (const path of sources) {
    assert.ok(passes('write'));
    write('docs/a.md', path);
    assert.ok(passes('check'));
    write(path, 'changed');
    assert.ok(!passes('check'), path);
  }
});
