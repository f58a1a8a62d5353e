// Whatever a user can copy or publish carries the notices of the code in it, and no others.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { openPage, sourceOf } from '../browser/playground.mjs';

const DIST = 'build/web/dist';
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

const NOTICES = {
  Carom: read('LICENSE'),
  ...Object.fromEntries(
    ['Emscripten', 'musl', 'SDL2', 'zlib'].map((name) => [name, read(`scripts/notices/${name}.txt`)]),
  ),
  ...Object.fromEntries(bundledPackages().map((name) => [name, read(`node_modules/${name}/LICENSE`)])),
};

/** Goes by the full text of each notice, so packages that share one count as one. */
function assertCarries(text, expected) {
  const wanted = new Set(expected.map((name) => NOTICES[name]));
  const names = Object.keys(NOTICES);
  assert.deepEqual(
    names.filter((name) => text.includes(NOTICES[name].trim())),
    names.filter((name) => wanted.has(NOTICES[name])),
  );
}

const CORE = ['Carom', 'Emscripten', 'musl'];
const LEVELS = [...CORE, 'pako', 'zlib', 'zstddec', '@rgrove/parse-xml', 'base64-js', 'libtess'];
const OUTLINES = ['Carom', 'libtess', 'simplify-js', 'svgpath'];
const STAGE = [...CORE, 'SDL2'];
const LIBRARY = [...CORE, 'xz-decompress'];
const SANDBOX = [...LIBRARY, 'acorn'];
const EDITOR_PACKAGES = /^(@codemirror\/|@lezer\/|@marijn\/|crelt$|style-mod$|w3c-keyname$)/;
const CONTENTS = {
  carom: LIBRARY,
  precompiled: ['Carom'],
  levels: LEVELS,
  outlines: OUTLINES,
  'carom-phaser': ['Carom'],
  'playground-page': ['Carom'],
  'playground-stage': STAGE,
  'playground-sandbox': SANDBOX,
  'playground-levels': LEVELS,
  'playground-editor': ['Carom', ...bundledPackages().filter((name) => EDITOR_PACKAGES.test(name))],
  'playground-download': ['Carom'],
};

for (const file of readdirSync(DIST).filter((name) => /\.[cm]?js$/.test(name))) {
  test(`${file} starts with the notices of the code in it`, () => {
    const [banner] = /\/\*![^]*?\*\//.exec(read(`${DIST}/${file}`));
    assertCarries(banner, CONTENTS[file.split('.')[0]]);
  });
}

test('carom.wasm holds its notices in a custom section', () => {
  const module = new WebAssembly.Module(readFileSync(`${DIST}/carom.wasm`));
  const [section] = WebAssembly.Module.customSections(module, 'notices');
  assertCarries(Buffer.from(section).toString(), CORE);
});

test('the page links to a file inside its folder, with the notice of every library that the playground holds', async (t) => {
  const { page } = await openPage(t, '#scene=blank');
  await page.getByRole('link', { name: 'Licences' }).click();
  await page.waitForURL(/\/build\/web\/dist\/playground-notices\.txt$/);
  const onlyInOutlines = OUTLINES.filter((name) => !LEVELS.includes(name));
  assertCarries(
    await page.textContent('body'),
    Object.keys(NOTICES).filter((name) => !onlyInOutlines.includes(name)),
  );
});

test('a downloaded scene holds the notices of its own scripts, and no link to the site', async (t) => {
  const playground = await openPage(t, '#scene=blank');
  const { page } = playground;
  for (const [imports, expected] of [
    ['', [...STAGE, ...SANDBOX]],
    ["import 'carom/levels';", [...STAGE, ...SANDBOX, ...LEVELS]],
  ]) {
    await playground.edit(imports + sourceOf('blank'));
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const html = read(await download.path());
    assertCarries(html, expected);
    assert.ok(!html.includes('playground-notices.txt'));
  }
});
