import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, readdirSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { run } from '../tools/run.mjs';
import { copyCheckout, install, pack } from './project.mjs';

const tool = (name) => resolve('node_modules/.bin', name);
const { tarball, files } = pack();
const app = install(tarball);

const typeCheck = (lib, ...paths) =>
  run(tool('tsc'), ['--noEmit', '--strict', '--module', 'node16', '--lib', lib, ...paths], { cwd: app });

function assertRunsInNode(cwd) {
  for (const program of ['import.mjs', 'require.cjs']) {
    assert.equal(run(process.execPath, [program], { cwd }), 'depth 2', program);
  }
}

test('installed from `npm pack`, it loads by import and by require', () => assertRunsInNode(app));

test('installed from a git URL, it loads by import and by require, with no build', () => {
  const cwd = copyCheckout();
  const git = (...args) => run('git', args, { cwd, env: { GIT_CONFIG_GLOBAL: '/dev/null' } });
  git('init');
  git('add', '.');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
  assertRunsInNode(install(`git+${pathToFileURL(cwd)}`));
});

test('the package holds the library, its manual and its licence, and nothing of the playground or the sources', () => {
  const others = files.filter(
    (path) => !/^web\/dist\/(carom|carom-phaser|levels|outlines|precompiled)\./.test(path),
  );
  const manual = readdirSync('docs', { recursive: true }).filter((name) => extname(name));
  const expected = [
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'package.json',
    ...manual.map((name) => `docs/${name}`),
  ];
  assert.deepEqual(others.sort(), expected.sort());
});

test('the package has no dependencies, and Phaser is only an optional peer', () => {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /dependencies$/i.test(key)),
    ['peerDependencies', 'devDependencies'],
  );
  assert.deepEqual(Object.keys(manifest.peerDependencies), ['phaser']);
  assert.deepEqual(
    readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.')),
    ['carom'],
  );
});

test('carom.mjs, with the core inside, is under the 176 kB gzipped of Box2D v3', () => {
  const size = gzipSync(readFileSync(join(app, 'node_modules/carom/web/dist/carom.mjs'))).length;
  assert.ok(size < 176_000, `It is ${size} bytes.`);
});

test('publint finds no fault', () => run(tool('publint'), ['run', tarball, '--strict']));

test('arethetypeswrong finds no fault', () =>
  run(tool('attw'), [tarball, '--no-definitely-typed', '--exclude-entrypoints', './carom.wasm']));

test('the declarations serve strict TypeScript, as ES module and as CommonJS', () => {
  const programs = ['typed.mts', 'typed.cts'];
  for (const name of programs) copyFileSync(join(app, 'typed.ts'), join(app, name));
  typeCheck('es2022,dom', ...programs);
});

test('the declarations of the core need neither the DOM nor Node', () => {
  typeCheck('es2022', 'node_modules/carom/web/dist/carom.d.mts');
});
