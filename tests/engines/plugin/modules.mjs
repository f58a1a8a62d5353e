import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { run } from '../../tools/run.mjs';
import { stageOf } from '../phaser.mjs';
import { PHASERS, openPage } from '../project.mjs';

// One module format each, since Phaser's declarations take seconds to read.
const PROGRAMS = { 'Phaser 3': 'game.cts', 'Phaser 4': 'game.mts' };

for (const version of Object.keys(PHASERS)) {
  test(`${version}: a game in strict TypeScript compiles, as ${PROGRAMS[version]}`, async () => {
    const { folder } = await stageOf(version);
    copyFileSync(join(folder, 'game.ts'), join(folder, PROGRAMS[version]));
    // Phaser's own declarations need --skipLibCheck.
    const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'node16', '--lib', 'es2022,dom'];
    run(resolve('node_modules/.bin/tsc'), [...flags, PROGRAMS[version]], { cwd: folder });
  });

  test(`${version}: that game runs as a bundled module`, async () => {
    const { folder } = await stageOf(version);
    await build({ absWorkingDir: folder, entryPoints: ['game.ts'], bundle: true, outfile: 'game.js' });
    const listen =
      'const landing = new Promise((resolve) => (console.log = (text) => /^landed/.test(text) && resolve(text)))';
    writeFileSync(
      join(folder, 'game.html'),
      `<body><script>${listen}</script><script src="game.js"></script>`,
    );
    const { page, checkErrors } = await openPage(pathToFileURL(join(folder, 'game.html')).href);
    checkErrors();
    assert.equal(await (await page.waitForFunction('landing')).jsonValue(), 'landed 36 1 -1');
    await page.close();
  });
}
