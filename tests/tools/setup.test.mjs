// Runs the system's set-up with a PATH of stand-ins, so that nothing is really installed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from './run.mjs';
import { temporaryFolder } from './temporary-folder.mjs';

const TOOLS = ['gcc', 'clang-format', 'clang-tidy', 'pkg-config', 'git', 'python3', 'xz'];

/** A system with `programs`, and a clang that has no libFuzzer. If its apt `offers` a package, it installs it. */
function system(programs, offers) {
  const bin = temporaryFolder();
  const add = (name, body = '') => writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  for (const name of ['bash', 'cp', 'dirname', 'env', 'mkdir', 'xargs', 'echo']) {
    symlinkSync(run('which', [name]), join(bin, name));
  }
  for (const name of programs) add(name);
  add('clang', 'exit 1');
  if (offers) {
    add('sudo', 'exec "$@"');
    add(
      'apt-cache',
      `case $2 in ${offers.join('|')}) echo 'Candidate: 1';; *) echo 'Candidate: (none)';; esac`,
    );
    add(
      'apt-get',
      `[ "$4" = install ] || exit 0
      shift 5
      for name; do case $name in ${offers.join('|')}) ;; *) exit 100;; esac; done
      for name; do cp "$PATH/gcc" "$PATH/$name"; done`,
    );
  }
  return (target, settings) =>
    spawnSync('scripts/setup/system.sh', [target], {
      env: { PATH: bin, XDG_CACHE_HOME: bin, ...settings },
      encoding: 'utf8',
    });
}

// On macOS the real browsers would be found, in /Applications.
const linuxOnly = { skip: process.platform === 'darwin' };

test('the tests need neither libFuzzer, gcovr, apt nor Debian’s names for the browsers', () => {
  const setUp = system([...TOOLS, 'google-chrome', 'firefox']);
  assert.equal(setUp('test').status, 0);
  for (const [target, cure] of Object.entries({ fuzz: /libFuzzer/, coverage: /gcovr/ })) {
    const { status, stderr } = setUp(target);
    assert.equal(status, 1);
    assert.match(stderr, cure);
  }
});

test('an apt that has the browsers installs them', linuxOnly, () => {
  const { status, stdout } = system(TOOLS, ['chromium', 'firefox-esr'])('test');
  assert.deepEqual([status, stdout], [0, 'Installing chromium firefox-esr\n']);
});

test('an apt without the browsers installs the rest, and the message names the cure', linuxOnly, () => {
  const withoutGit = TOOLS.filter((name) => name !== 'git');
  const setUp = system(withoutGit, ['git']);
  const { status, stdout, stderr } = setUp('test');
  assert.deepEqual([status, stdout], [1, 'Installing git\n']);
  assert.match(stderr, /CHROMIUM[^]*FIREFOX/);
  assert.equal(setUp('test', { CHROMIUM: 'gcc', FIREFOX: 'gcc' }).status, 0);
});
