// Runs each trial on the main thread of a page, as a game would run.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../browser/launch.mjs';
import { CONTENDERS } from '../contenders/index.mjs';

const ROOT = new URL('../../..', import.meta.url);
const TYPES = { '': 'text/html', '.mjs': 'text/javascript', '.wasm': 'application/wasm' };
// Without these the clock is coarse, and Box2D falls back on a build with no SIMD.
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const fileAt = (path) => fileURLToPath(new URL(`.${path}`, ROOT));

/** Carom is served as it is shipped, and Box2D finds its wasm beside itself. The rest need bundling. */
async function bundle(path) {
  const { outputFiles } = await build({
    entryPoints: [fileAt(path)],
    bundle: true,
    format: 'esm',
    write: false,
    alias: { 'box2d3-wasm': '/tests/bench/node_modules/box2d3-wasm/build/dist/es/entry.mjs' },
    external: ['*/dist/carom.mjs', '*/dist/es/entry.mjs'],
    define: { global: 'globalThis' },
  });
  return outputFiles[0].contents;
}

function contentOf(path) {
  if (path === '/') return '<!doctype html><link rel="icon" href="data:,">';
  return path.startsWith('/tests/bench/contenders/') ? bundle(path) : readFile(fileAt(path));
}

async function serve(request, response) {
  const { pathname } = new URL(request.url, 'http://localhost');
  try {
    const content = await contentOf(pathname);
    response.writeHead(200, { ...ISOLATED, 'Content-Type': TYPES[extname(pathname)] }).end(content);
  } catch {
    response.writeHead(404).end();
  }
}

async function openInPage(trial) {
  if (!globalThis.crossOriginIsolated) throw new Error('The page is not cross-origin isolated.');
  const { openTrial } = await import('/tests/bench/trial.mjs');
  globalThis.takeTurn = openTrial(await import(`/tests/bench/contenders/${trial.contender}.mjs`), trial);
  return globalThis.takeTurn !== undefined;
}

export async function startChromium() {
  const browser = await launchChromium();
  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    label: `Chromium ${browser.version()}`,
    async open(trial) {
      if (CONTENDERS[trial.contender].needsNode) return { isAble: false, close() {} };
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return {
        isAble: await page.evaluate(openInPage, trial),
        takeTurn: (turn) => page.evaluate((given) => globalThis.takeTurn(given), turn),
        close: () => page.close(),
      };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
