// The installed package, with no configuration, in each kind of page and through each bundler.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { launchChromium, launchFirefox } from '../browser/launch.mjs';
import { install, pack } from './project.mjs';
import { serve } from './serve.mjs';

const DIST = 'node_modules/carom/web/dist';
const OWN_SCRIPTS = "default-src 'none'; script-src 'self'";

const app = install(pack().tarball);
const origin = await serve(app);
const browsers = { Chromium: await launchChromium(), Firefox: await launchFirefox() };
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

const script = (path) => `<script src="${path}"></script>`;
const moduleScript = (path) => `<script type="module" src="${path}"></script>`;
const withPolicy = (address, policy) => `${address}?${new URLSearchParams({ policy })}`;

function writePage(name, body) {
  writeFileSync(join(app, name), `<!doctype html>${body}`);
  return `${origin}/${name}`;
}

/** Resolves to the depth that a page prints, or to the first error that it throws. */
async function outcome(browser, address) {
  const page = await browser.newPage();
  const result = new Promise((resolve) => {
    page.on('console', (message) => message.text().startsWith('depth') && resolve(message.text()));
    // Firefox reports its own complaints about the policy as errors too.
    page.on('pageerror', ({ message }) => message.startsWith('Content-Security-Policy:') || resolve(message));
    page.on('response', (response) => {
      if (response.status() === 404 && /js$/.test(response.url())) resolve(`${response.url()} is missing`);
    });
    setTimeout(resolve, 30_000, 'nothing was printed').unref();
  });
  await page.goto(address);
  return result.finally(() => page.close());
}

const workerPage = (name, setUp) =>
  writePage(
    name,
    `<script type="module">${setUp}; worker.onerror = (event) => reportError(new Error(event.message));</script>`,
  );

const precompiledPage = (name, workerAddress) =>
  workerPage(
    name,
    `const bytes = await (await fetch('${DIST}/carom.wasm')).arrayBuffer();
     const worker = new Worker('${workerAddress}', { type: 'module' });
     worker.postMessage(await WebAssembly.compile(bytes))`,
  );

const modulePage = writePage('module.html', moduleScript('by-path.mjs'));
const classicScripts = [
  `${DIST}/carom.js`,
  `${DIST}/levels.js`,
  `${DIST}/outlines.js`,
  'measure.js',
  'classic.js',
];
const classicPage = writePage('classic.html', classicScripts.map(script).join(''));

const pages = {
  'a module page': modulePage,
  'a classic script from disk': pathToFileURL(join(app, 'classic.html')).href,
  'a classic script with the wrong charset': classicPage,
  'a module worker': workerPage(
    'worker.html',
    "const worker = new Worker('by-path.mjs', { type: 'module' })",
  ),
  'a classic worker': workerPage('classic-worker.html', "const worker = new Worker('classic-worker.js')"),
  'a page whose policy allows only its own scripts and wasm-unsafe-eval': withPolicy(
    modulePage,
    `${OWN_SCRIPTS} 'wasm-unsafe-eval'`,
  ),
  'a worker that is given a module, fetched with the wrong type': precompiledPage(
    'given.html',
    'precompiled.mjs',
  ),
};

for (const [browserName, browser] of Object.entries(browsers)) {
  describe(`in ${browserName}`, () => {
    for (const [name, address] of Object.entries(pages)) {
      test(`it runs in ${name}`, async () => assert.equal(await outcome(browser, address), 'depth 2'));
    }

    test('a policy without wasm-unsafe-eval gives an error that names the keyword and the other entry', async () => {
      const message = await outcome(browser, withPolicy(modulePage, OWN_SCRIPTS));
      assert.match(message, /wasm-unsafe-eval/);
      assert.match(message, /carom\/precompiled/);
    });
  });
}

// Firefox delivers no module to such a worker.
test('it runs in a worker that may not compile, given a compiled module', async () => {
  const address = precompiledPage('forbidden.html', withPolicy('precompiled.mjs', OWN_SCRIPTS));
  assert.equal(await outcome(browsers.Chromium, address), 'depth 2');
});

describe('bundled', () => {
  const assertRuns = async (address) => assert.equal(await outcome(browsers.Chromium, address), 'depth 2');
  const viteOptions = { root: app, base: './', logLevel: 'warn' };
  writePage('index.html', moduleScript('./import.mjs'));

  test('it runs through a Vite build', async () => {
    await vite.build(viteOptions);
    await assertRuns(`${origin}/dist/index.html`);
  });

  test('it runs through the Vite development server', async (t) => {
    const optimizeDeps = { entries: 'index.html' };
    const server = await vite.createServer({ ...viteOptions, optimizeDeps, server: { host: '127.0.0.1' } });
    t.after(() => server.close());
    await server.listen();
    await assertRuns(server.resolvedUrls.local[0]);
  });

  test('it runs through webpack', async () => {
    const options = { mode: 'production', context: app, entry: './import.mjs', output: { path: app } };
    const stats = await new Promise((resolve, reject) => {
      webpack(options, (error, result) => (error ? reject(error) : resolve(result)));
    });
    assert.deepEqual(stats.toJson('errors-only').errors, []);
    await assertRuns(writePage('webpack.html', script('main.js')));
  });

  for (const entry of ['import.mjs', 'require.cjs']) {
    test(`it runs through esbuild, from ${entry}`, async () => {
      const outfile = `esbuild-${entry}.js`;
      await esbuild.build({ absWorkingDir: app, entryPoints: [entry], bundle: true, outfile });
      await assertRuns(writePage('esbuild.html', script(outfile)));
    });
  }
});
