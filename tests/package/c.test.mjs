import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from '../tools/run.mjs';
import { temporaryFolder } from '../tools/temporary-folder.mjs';

const prefix = temporaryFolder();
const env = { PKG_CONFIG_PATH: join(prefix, 'lib/pkgconfig'), MAKEFLAGS: '' };
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((path) => path.includes('.'));
const make = (...args) => run('make', ['--assume-old=build/native/libcarom.a', ...args], { env });

make('install', `PREFIX=${prefix}`);

test('`make install` gives a header, a static library and a pkg-config file of this version', () => {
  assert.deepEqual(filesIn(prefix).sort(), ['include/carom.h', 'lib/libcarom.a', 'lib/pkgconfig/carom.pc']);
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(run('pkg-config', ['--modversion', 'carom'], { env }), version);
});

test('the library defines no global name outside its prefix', () => {
  const symbols = run('nm', ['-g', '--defined-only', '--format=just-symbols', `${prefix}/lib/libcarom.a`]);
  assert.deepEqual(
    symbols.split('\n').filter((name) => !/^(_?carom_|$)|:$/.test(name)),
    [],
  );
});

test('the header compiles by itself as C11 and as C++', () => {
  const strict = ['-fsyntax-only', '-Wall', '-Wextra', '-Werror', '-include', `${prefix}/include/carom.h`];
  run('clang', [...strict, '-xc', '-std=c11', '/dev/null']);
  run('clang', [...strict, '-xc++', '-std=c++17', '/dev/null']);
});

test('the SDL2 example builds against the installed copy, and its hero lands on the floor', () => {
  const cwd = temporaryFolder();
  cpSync('examples/sdl2', cwd, { recursive: true });
  run('make', ['--always-make', 'CFLAGS=-Wall -Wextra -Werror'], { cwd, env });
  const printed = run('./platformer', ['120'], { cwd, env: { SDL_VIDEODRIVER: 'dummy' } });
  assert.equal(printed, 'The hero stands at 60, 344.');
});

test('a staged install can be taken away again', () => {
  const stage = temporaryFolder();
  make('install', `DESTDIR=${stage}`, 'PREFIX=/opt');
  assert.match(readFileSync(join(stage, 'opt/lib/pkgconfig/carom.pc'), 'utf8'), /^prefix=\/opt$/m);
  make('uninstall', `DESTDIR=${stage}`, 'PREFIX=/opt');
  assert.deepEqual(filesIn(stage), []);
});
