// Serves an example as its `npm start` does, but with the packed package, and opens it.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { after, test } from 'node:test';
import { createServer } from 'vite';
import { openPage, projectWith } from './project.mjs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

export function testVersions(name, engine) {
  test(`examples/${name} installs the versions that are tested here`, () => {
    const { packages } = readJson(`examples/${name}/package-lock.json`);
    const { dependencies, devDependencies } = readJson(`examples/${name}/package.json`);
    for (const [module, project] of Object.entries({ [engine]: 'tests/engines', vite: '.' })) {
      const { version } = readJson(`${project}/node_modules/${module}/package.json`);
      assert.equal({ ...dependencies, ...devDependencies }[module], version);
      assert.equal(packages[`node_modules/${module}`].version, version);
    }
  });
}

export async function openExample(name, engine) {
  const root = projectWith(engine);
  const filter = (path) => !['node_modules', 'dist'].includes(basename(path));
  cpSync(`examples/${name}`, root, { recursive: true, filter });
  const server = await createServer({ root, logLevel: 'warn', server: { host: '127.0.0.1', watch: null } });
  after(() => server.close());
  await server.listen();
  return openPage(server.resolvedUrls.local[0]);
}

/** Gives `hold(keys, ...args)`, which presses real keys while `play(...args)` runs. */
export const keyHolder =
  (page, play) =>
  async (keys, ...args) => {
    for (const key of keys) await page.keyboard.down(key);
    const result = await play(...args);
    for (const key of keys) await page.keyboard.up(key);
    return result;
  };
