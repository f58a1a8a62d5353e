// Usage: bundle.mjs ENTRY OUTFILE WASM. The extension of OUTFILE chooses the module format.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { deflateSync } from 'fflate';
import { bannerFor, componentsOf } from './notices/notices.mjs';

const [entry, outfile, wasm] = process.argv.slice(2);
const { dir, name, ext } = parse(outfile);
const format = { '.mjs': 'esm', '.cjs': 'cjs', '.js': 'iife' }[ext];
const globalNames = {
  carom: 'Carom',
  levels: 'CaromLevels',
  outlines: 'CaromOutlines',
  'carom-phaser': 'CaromPhaser',
};
const isCore = name === 'carom' || name === 'precompiled';

/**
 * Keeps 'carom' out of the other entries, so that they share one core, and one class of errors.
 * @param {import('esbuild').PluginBuild} bundler
 */
function shareCore(bundler) {
  if (isCore) return;
  bundler.onResolve({ filter: /^carom$|\/carom-error$/ }, () =>
    format === 'iife' ? { path: 'carom', namespace: 'global' } : { path: `./carom${ext}`, external: true },
  );
  bundler.onLoad({ filter: /./, namespace: 'global' }, () => ({
    contents: `module.exports = ${globalNames.carom};`,
  }));
}

/** @param {import('esbuild').PluginBuild} bundler */
function findWasm(bundler) {
  bundler.onResolve({ filter: /\/carom\.wasm$/ }, () => ({ path: resolve(wasm) }));
  // A server's gzip does badly on base64, so the core is deflated first.
  bundler.onLoad({ filter: /carom\.wasm$/ }, ({ path }) => ({
    contents: deflateSync(readFileSync(path), { level: 9 }),
    loader: 'binary',
  }));
  // Only the wasm of zstddec: its wrapper would fetch that as a data URL, which content policies forbid.
  const zstddec = fileURLToPath(import.meta.resolve('zstddec'));
  bundler.onResolve({ filter: /\/zstd\.wasm$/ }, () => ({ path: zstddec }));
  bundler.onLoad({ filter: /zstddec\.mjs$/ }, ({ path }) => ({
    contents: Buffer.from(/"(AGFzbQ[^"]+)"/.exec(readFileSync(path, 'utf8'))[1], 'base64'),
    loader: 'binary',
  }));
}

const { outputFiles, metafile } = await build({
  entryPoints: [entry],
  write: false,
  format,
  globalName: format === 'iife' ? globalNames[name] : undefined,
  bundle: true,
  target: 'es2022',
  minify: !process.env.READABLE,
  // Node prints the whole line that an uncaught error came from.
  lineLimit: 1000,
  // This embeds base64 with a decoder of its own, so it also works in hosts with no atob, such as worklets.
  loader: { '.wasm': 'binary' },
  metafile: true,
  plugins: [shareCore, findWasm].map((setup) => ({ name: setup.name, setup })),
}).catch(() => process.exit(1));

mkdirSync(dir, { recursive: true });
writeFileSync(outfile, bannerFor(componentsOf(metafile)) + outputFiles[0].text);
