// Usage: bundle.mjs ENTRY OUTFILE WASM. The extension of OUTFILE chooses the module format.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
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
  // A server's gzip does badly on base64, so the core is compressed first.
  bundler.onLoad({ filter: /carom\.wasm$/ }, ({ path }) => ({
    contents: execFileSync('xz', [
      '--stdout',
      '--threads=1',
      '--check=none',
      '--lzma2=preset=9e,pb=0,dict=512KiB',
      path,
    ]),
    loader: 'binary',
  }));
  // Only the wasm of these two: their wrappers would fetch that as a data URL, which content policies forbid.
  bundler.onResolve({ filter: /\/(zstd|xz)\.wasm$/ }, ({ path }) => ({
    path: fileURLToPath(import.meta.resolve(path.endsWith('xz.wasm') ? 'xz-decompress' : 'zstddec')),
  }));
  bundler.onLoad({ filter: /(zstddec\.mjs|xz-decompress\.js)$/ }, ({ path }) => ({
    contents: Buffer.from(/AGFzbQ[^"]+/.exec(readFileSync(path, 'utf8'))[0], 'base64'),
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
  define: name === 'carom' ? { CORE_SIZE: String(statSync(wasm).size) } : {},
  metafile: true,
  plugins: [shareCore, findWasm].map((setup) => ({ name: setup.name, setup })),
}).catch(() => process.exit(1));

mkdirSync(dir, { recursive: true });
writeFileSync(outfile, bannerFor(componentsOf(metafile)) + outputFiles[0].text);
