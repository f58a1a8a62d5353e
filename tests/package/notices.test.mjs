import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => readFileSync(path, 'utf8');
const { packages } = JSON.parse(read('package-lock.json'));

/** The npm packages that the shipped sources import, and those that they depend on in turn. */
function bundledPackages() {
  const sources = ['src', 'web']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => /\.[jt]s$/.test(path) && !path.startsWith('web/dist/'));
  const imports = sources.flatMap((path) => [...read(path).matchAll(/ from '((?:@[\w-]+\/)?[\w-]+)/g)]);
  const names = new Set(imports.map(([, name]) => name).filter((name) => `node_modules/${name}` in packages));
  for (const name of names) {
    for (const needed in packages[`node_modules/${name}`].dependencies) names.add(needed);
  }
  return [...names];
}

test('LICENSE names every library that the built files contain', () => {
  const licence = read('LICENSE');
  const bundled = bundledPackages();
  assert.ok(bundled.length > 0);
  const isNamed = (name) => licence.includes(name) || licence.includes(`${name.split('/')[0]}/*`);
  assert.deepEqual(
    bundled.filter((name) => !isNamed(name)),
    [],
  );
});

test('the lock files hold no download addresses, so they work with any registry', () => {
  for (const path of ['package-lock.json', 'tests/bench/package-lock.json']) {
    assert.doesNotMatch(read(path), /"resolved":/, path);
  }
});
