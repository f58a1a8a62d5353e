// Runs a test's function in a scene of each Phaser, loaded by classic scripts from the packed package.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PHASERS, openPage, projectWith } from './project.mjs';

const SCRIPTS = [
  'node_modules/phaser/dist/phaser.min.js',
  'node_modules/carom/web/dist/carom.js',
  'node_modules/carom/web/dist/carom-phaser.js',
  'stage.js',
];

export const FALLING = { gravity: { y: 600 } };

const stages = {};

/** The project for that Phaser, with ./app in it, and its page. */
export async function stageOf(version) {
  if (stages[version]) return stages[version];
  const folder = projectWith('phaser', PHASERS[version]);
  cpSync('tests/engines/app', folder, { recursive: true });
  const path = join(folder, 'stage.html');
  writeFileSync(
    path,
    `<!doctype html><body>${SCRIPTS.map((src) => `<script src="${src}"></script>`).join('')}`,
  );
  return (stages[version] = { folder, ...(await openPage(pathToFileURL(path).href)) });
}

/** `body` gets a function that sends `play` to the page, where it is given the tools of app/stage.js. */
export function testInPhaser(name, body) {
  for (const version of Object.keys(PHASERS)) {
    test(`${version}: ${name}`, async () => {
      const { page, checkErrors } = await stageOf(version);
      const inScene = (play, config = {}) => page.evaluate(`inScene(${JSON.stringify(config)}, ${play})`);
      await body(inScene);
      checkErrors();
    });
  }
}

/** `comparisons` are `count` results of the stage's `compare`. */
export function assertBodiesMatchPictures(comparisons, count) {
  assert.equal(comparisons.length, count);
  for (const [i, { drawn, wrong }] of comparisons.entries()) {
    assert.ok(drawn > 20, `picture ${i} is blank`);
    assert.equal(wrong, 0, `picture ${i} differs from its bodies`);
  }
}
