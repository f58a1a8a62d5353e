// What a game's author has: the packed package installed beside an engine, and a browser.
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { launchChromium } from '../browser/launch.mjs';
import { install, pack } from '../package/project.mjs';

/** The folder in tests/engines/node_modules of each Phaser. */
export const PHASERS = { 'Phaser 3': 'phaser3', 'Phaser 4': 'phaser' };

let packed;
let launching;
after(async () => (await launching)?.close());

/** Makes a project with `engine` installed under `name`, and gives its folder. */
export function projectWith(name, engine = name) {
  const folder = install((packed ??= pack()).tarball);
  symlinkSync(resolve('tests/engines/node_modules', engine), join(folder, 'node_modules', name));
  return folder;
}

/** Opens a page. `checkErrors` fails if it has thrown anything since the last check. */
export async function openPage(address) {
  const browser = await (launching ??= launchChromium({ args: ['--enable-unsafe-swiftshader'] }));
  const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(address);
  return { page, checkErrors: () => assert.deepEqual(errors.splice(0), []) };
}
